// Messages that name a value without choosing it. Each gets a remark, and leaves the journey as it was.
import { addDays, localDate } from '@bolchal/railway';
import type { Listening, ValuesHeard } from '../../dialogue/skill';
import { readStance } from '../../understanding/consent';
import { tatkalRules } from '../actions/book';
import type { WorkingSlots } from '../slots';

const LAST_QUESTIONS = ['class', 'travellers', 'confirmation'];

/** The way back must not take the place of a ticket that is nearly booked. */
export function putOffReturn({ asked = '', means }: Listening, said: WorkingSlots): ValuesHeard | undefined {
  if (!means('return') || said.dayBack || !LAST_QUESTIONS.includes(asked)) return undefined;
  return { commands: [], remarks: [{ reply: 'return_later' }], answer: 'partial' };
}

/** To ask about Tatkal is not to choose it, in the middle of another request or for a day that it is not yet sold for. */
export function answerOnTatkal(listening: Listening, said: WorkingSlots): ValuesHeard | undefined {
  const { message, dialogue, world, means } = listening;
  const { about } = world.directory;
  const { date = '' } = dialogue.memory as WorkingSlots;
  const hasJourney = dialogue.stack.length > 0 || date > addDays(localDate(world.now), 1);
  const isOnlyTatkal = means('tatkal_booking') && Object.keys(said).every((slot) => slot === 'quota');
  if (!about || !hasJourney || !isOnlyTatkal || means('seat_availability') || means('fare_enquiry')) return undefined;
  if (readStance(message.typed, 'book', world.config.vocabulary.consent) !== 'wonders') return undefined;
  return { commands: [], remarks: [{ reply: 'tatkal_rules', values: () => tatkalRules(about) }], answer: 'bare' };
}
