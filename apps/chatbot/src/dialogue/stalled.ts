import type { Frame } from '@bolchal/dialogue';
import type { Reply } from './reply';

/** A request that was `agreed` to may have got through. Sending the very same one again is what makes a retry safe. */
export function sayStalled(reply: Reply, cause: string, agreed?: Frame): void {
  reply.say(cause);
  if (agreed) reply.say('outcome_unknown');
  const proposal = agreed?.proposal?.id;
  reply.buttons = [reply.button(proposal ? 'affirm' : 'inform', 'button.retry', proposal ? { proposal } : undefined)];
}
