import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Input } from '@bolchal/railway';
import type { Change, Proposal } from '../state';
import { Question, type Turn } from '../turn';

/** Asks the passenger to confirm a request. The same request keeps its key until the railway has answered it. */
export function propose<Name extends Change>(
  { state, world }: Turn,
  operation: Name,
  request: Omit<Input<Name>, 'passenger' | 'idempotencyKey'>,
): never {
  const withKey = (idempotencyKey?: string): Proposal =>
    JSON.parse(JSON.stringify({ operation, input: { ...request, passenger: world.passenger, idempotencyKey } }));
  const isRepeat = isDeepStrictEqual(withKey(state.proposal?.input.idempotencyKey), state.proposal);
  if (!isRepeat) state.proposal = withKey(randomUUID());
  throw new Question('confirmation', [], `confirm.${operation}`);
}
