import { z } from 'zod';
import { declaredReplies } from './replies';
import type { Route, Upload } from './route';

const json = (schema: object): object => ({ 'application/json': { schema } });

const BEARER = { type: 'http', scheme: 'bearer' };
const ERROR_REPLY = {
  description: 'An error whose message names the cause and the remedy.',
  content: json(z.toJSONSchema(z.object({ error: z.object({ code: z.string(), message: z.string() }) }))),
};

function requestContent(input: z.core.JSONSchema.BaseSchema, upload?: Upload): object {
  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  if (upload?.as !== 'form') return upload ? { 'application/octet-stream': { schema: file } } : json(input);
  const schema = { ...input, properties: { file, ...input.properties }, required: ['file', ...(input.required ?? [])] };
  return { 'multipart/form-data': { schema } };
}

function replyContent(route: Route): object {
  const { json: schema, others } = declaredReplies(route);
  const streams = others.map((type) => [type, { schema: { type: 'string', contentMediaType: type } }]);
  // As an input, an object is left open, so that a generated client survives a field that is added later.
  return { ...(schema && json(z.toJSONSchema(schema, { io: 'input' }))), ...Object.fromEntries(streams) };
}

function describeOperation(route: Route): object {
  const { method, path, summary, schema, upload, access, errorBody, isSocket } = route;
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
    ...(method === 'post' && { requestBody: { required: true, content: requestContent(input, upload) } }),
    responses: {
      [isSocket ? 101 : 200]: {
        description: isSocket ? "A WebSocket's messages." : 'The result.',
        content: replyContent(route),
      },
      default: errorBody ? { description: "An error in the client's own shape." } : ERROR_REPLY,
    },
  };
}

/** Describes the routes from the schemas of their requests and replies, so that the two cannot differ. */
export function describeApi(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = describeOperation(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Bolchal', version: '1' },
    paths,
    components: { securitySchemes: { apiKey: BEARER, staffKey: BEARER } },
    security: [{}, { apiKey: [] }],
  };
}
