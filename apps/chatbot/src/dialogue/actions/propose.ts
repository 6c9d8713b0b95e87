import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Input } from '@bolchal/railway';
import type { Change } from '../../understanding/consent';
import { show } from '../confirmation';
import type { Proposal } from '../state';
import { Question, type Turn } from '../turn';

/**
 * Asks the passenger to confirm a request. The same request keeps its key until the railway has answered it. One who
 * has not asked for it is only told how to.
 */
export function propose<Name extends Change>(
  turn: Turn,
  operation: Name,
  request: Omit<Input<Name>, 'passenger' | 'idempotencyKey'>,
): never {
  const { state, world, task } = turn;
  if (!task.isAskedFor) {
    throw new Question('request', [turn.button(task.intent, `button.${operation}`)], `unasked.${operation}`);
  }
  const withKey = (idempotencyKey?: string): Proposal =>
    JSON.parse(JSON.stringify({ operation, input: { ...request, passenger: world.passenger, idempotencyKey } }));
  const isRepeat = isDeepStrictEqual(withKey(state.proposal?.input.idempotencyKey), state.proposal);
  if (!isRepeat) state.proposal = withKey(randomUUID());
  task.showing = show(world.now, isRepeat ? task.showing : undefined);
  throw new Question('confirmation', [turn.yesButton(), turn.button('deny')], `confirm.${operation}`);
}
