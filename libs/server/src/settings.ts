export type ServerSettings = {
  readonly host: string;
  readonly port: number;
  readonly apiKey?: string;
  /** Without it, staff routes stay shut. */
  readonly staffKey?: string;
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
