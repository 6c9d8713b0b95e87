import { z } from 'zod';
import type { Route, Upload } from './route';

const json = (schema: object): object => ({ 'application/json': { schema } });

const BEARER = { type: 'http', scheme: 'bearer' };
const ERROR_REPLY = {
  description: 'An error whose message names the cause and the remedy.',
  content: json(z.toJSONSchema(z.object({ error: z.object({ code: z.string(), message: z.string() }) }))),
};

function contentOf(input: z.core.JSONSchema.BaseSchema, upload?: Upload): object {
  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  if (upload?.as !== 'form') return upload ? { 'application/octet-stream': { schema: file } } : json(input);
  const schema = { ...input, properties: { file, ...input.properties }, required: ['file', ...(input.required ?? [])] };
  return { 'multipart/form-data': { schema } };
}

function operationOf({ method, path, summary, schema, upload, access, errorBody }: Route): object {
  const input = z.toJSONSchema(schema, { io: 'input' });
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(input.properties ?? {}).map(([name, schema]) => ({ name, in: 'query', schema }));
  return {
    summary,
    ...(access === 'staff' && { security: [{ staffKey: [] }] }),
    parameters: method === 'post' && upload?.as !== 'bytes' ? inPath : [...inPath, ...inQuery],
    ...(method === 'post' && { requestBody: { required: true, content: contentOf(input, upload) } }),
    responses: {
      200: { description: 'The result.', content: json({}) },
      default: errorBody ? { description: "An error in the client's own shape." } : ERROR_REPLY,
    },
  };
}

/** Describes the routes from the schemas that check their requests, so that the two cannot differ. */
export function openApiOf(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = operationOf(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Bolchal', version: '1' },
    paths,
    components: { securitySchemes: { apiKey: BEARER, staffKey: BEARER } },
    security: [{}, { apiKey: [] }],
  };
}
