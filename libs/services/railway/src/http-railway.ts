import ky from 'ky';
import { z } from 'zod';
import { keepToAbilities } from './abilities';
import { OPERATIONS, OPTIONAL_OPERATIONS, REASONS, Refusal, type Railway } from './railway';

export type HttpRailwaySettings = { readonly url: string; readonly key?: string; readonly timeoutSeconds: number };

const REFUSED = 422;
const refusal = z.object({ reason: z.enum(REASONS) });

/** An operator's own system. Anything but a valid answer in time is the refusal `railway_down`. */
export function httpRailway({ url, key, timeoutSeconds }: HttpRailwaySettings): Railway {
  const client = ky.create({
    prefixUrl: url,
    headers: { Authorization: key && `Bearer ${key}` },
    redirect: 'error',
    timeout: false,
    throwHttpErrors: (status) => status !== REFUSED,
    // Safe, since every operation that changes something carries an idempotency key.
    retry: { limit: 1, methods: ['post'] },
  });

  async function call(name: string, output: z.ZodType, input: { idempotencyKey?: string }): Promise<unknown> {
    try {
      const response = await client.post(name, {
        json: input,
        headers: { 'Idempotency-Key': input.idempotencyKey },
        signal: AbortSignal.timeout(timeoutSeconds * 1000),
      });
      const body = await response.json();
      if (response.status === REFUSED) throw new Refusal(refusal.parse(body).reason);
      return output.parse(body);
    } catch (cause) {
      throw cause instanceof Refusal ? cause : new Refusal('railway_down', { cause });
    }
  }

  const calls = Object.entries(OPERATIONS).map(([name, { output }]) => [name, call.bind(undefined, name, output)]);
  return keepToAbilities(Object.fromEntries(calls));
}

/** The OpenAPI description of the system that `httpRailway` calls. */
export function railwayOpenApi(): object {
  const json = (schema: z.ZodType): object => ({
    'application/json': { schema: z.toJSONSchema(schema, { io: 'input' }) },
  });
  const keyHeader = { name: 'Idempotency-Key', in: 'header', required: true, schema: { type: 'string' } };
  const paths = Object.entries(OPERATIONS).map(([name, { summary, input, output }]) => {
    const post = {
      operationId: name,
      summary,
      description: name in OPTIONAL_OPERATIONS ? 'Optional: it is called only if `about` lists it.' : undefined,
      parameters: 'idempotencyKey' in input.shape ? [keyHeader] : [],
      requestBody: { required: true, content: json(input) },
      responses: {
        200: { description: 'The result.', content: json(output) },
        [REFUSED]: { description: 'A refusal, which the assistant explains to the passenger.', content: json(refusal) },
      },
    };
    return [`/${name}`, { post }];
  });
  return {
    openapi: '3.1.0',
    info: { title: 'A railway behind the Bolchal assistant', version: '1' },
    paths: Object.fromEntries(paths),
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    security: [{ key: [] }],
  };
}
