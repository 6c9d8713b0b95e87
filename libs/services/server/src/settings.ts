/** `name` owns what the key stores. Two keys may share one, so that the older can be retired. */
export type Key = {
  readonly name: string;
  readonly key: string;
  readonly scopes?: readonly string[];
  readonly perMinute?: number;
};

export const DEFAULT_LIMITS = {
  /** Requests that one route works on at once. */
  maxInFlight: 512,
  keyPerMinute: 120_000,
  passengerPerMinute: 60,
  /** New conversations from one address, without a key. */
  addressPerMinute: 600,
  /** How long a caller may stall. */
  patienceSeconds: 20,
};

export type ServerSettings = Partial<typeof DEFAULT_LIMITS> & {
  readonly host: string;
  readonly port: number;
  readonly apiKey?: string;
  /** Without it, staff routes stay shut. */
  readonly staffKey?: string;
  readonly keys?: readonly Key[];
  /** Where rate limits are counted, for several servers. */
  readonly redisUrl?: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  readonly proxies?: number;
  /** Host names that requests may be addressed to, besides loopback's. */
  readonly allowedHosts: readonly string[];
  /** Origins of other sites whose pages may call the server. */
  readonly corsOrigins: readonly string[];
  readonly maxBodyBytes: number;
  /** The built web app. */
  readonly pages?: string;
};

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
