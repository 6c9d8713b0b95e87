import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import type { Route } from './route';

export const deletedSchema = z.object({ deleted: z.boolean() });

/** What a route may answer with: JSON of a schema, and other content types. */
export function declaredReplies({ reply, otherReplies = [] }: Route): { json?: z.ZodType; others: readonly string[] } {
  return reply instanceof z.ZodType ? { json: reply, others: otherReplies } : { others: reply };
}

/** The paths of the fields that parsing has dropped. */
function undeclaredFields(sent: unknown, parsed: unknown, path: readonly string[] = []): string[] {
  if (typeof sent !== 'object' || sent === null) return [];
  const kept = new Map(Object.entries(parsed as object));
  // A user's label or column may be called `__proto__`, which zod leaves out of every record.
  const fields = Object.entries(sent).filter(([name]) => name !== '__proto__');
  return fields.flatMap(([name, value]) =>
    kept.has(name) ? undeclaredFields(value, kept.get(name), [...path, name]) : [...path, name].join('.'),
  );
}

function mismatch({ method, path }: Route, problem: string): BolchalError {
  return new BolchalError('unavailable', `${method.toUpperCase()} ${path} differs from its "reply": ${problem}`);
}

/** Fails unless the reply, as the caller would read it, has the declared fields and no others. */
export function checkJsonReply(route: Route, reply: unknown): void {
  const sent: unknown = JSON.parse(JSON.stringify(reply));
  const parsed = (declaredReplies(route).json ?? z.never()).safeParse(sent);
  if (!parsed.success) throw mismatch(route, z.prettifyError(parsed.error));
  const undeclared = undeclaredFields(sent, parsed.data);
  if (undeclared.length) throw mismatch(route, `it does not declare ${undeclared.join(', ')}.`);
}

export function checkContentType(route: Route, header = ''): void {
  const contentType = header.split(';')[0]!;
  if (!declaredReplies(route).others.includes(contentType))
    throw mismatch(route, `it does not declare ${contentType}.`);
}
