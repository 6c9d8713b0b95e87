import { Message } from '../../understanding/message';
import type { Slots } from '../../understanding/slots';
import { Question, type Turn } from '../turn';
import { isNumber } from './journeys';

const LEAST_TELLING_WORDS = 2;

/** What the complaint is filed against. One about a station leaves out the train of an earlier topic. */
function findSubject({ state, task, given, world }: Turn): Pick<Slots, 'pnr' | 'train' | 'coach'> {
  const { stationWords, platformWords } = world.config.vocabulary;
  const said = `${task.opening}\n${task.details}`;
  const { words } = new Message(said);
  const isStation = stationWords.within(words) || platformWords.within(words);
  function kept(slot: 'pnr' | 'train' | 'coach'): string | undefined {
    const value = state.slots[slot];
    return !isStation || given.has(slot) || (value && said.toUpperCase().includes(value.toUpperCase()))
      ? value
      : undefined;
  }
  return { pnr: kept('pnr'), train: kept('train'), coach: kept('coach') };
}

export async function complain(turn: Turn): Promise<void> {
  const { task, heard, world } = turn;
  const { filler, complaining, negation } = world.config.vocabulary;
  const telling = heard.message.telling(filler, complaining, negation);
  if (telling.length >= (task.asked === 'details' ? 1 : LEAST_TELLING_WORDS)) {
    task.details = [task.details, heard.text].filter(Boolean).join('\n');
  }
  if (!task.details) throw new Question('details');

  const { pnr, train, coach } = findSubject(turn);
  if (!pnr && !train && !task.hasAskedOptional) {
    task.hasAskedOptional = true;
    throw new Question('train', [turn.button('deny', 'button.skip')], 'ask.where');
  }
  const number = train && isNumber(train) ? train : undefined;
  const details = train && !number && !task.details.includes(train) ? `${task.details}\n${train}` : task.details;
  const request = { passenger: world.passenger, idempotencyKey: task.key, details, pnr, train: number, coach };
  const { reference } = await world.railway.complain(request);
  turn.done.push('complained');
  turn.say('complained', {
    reference,
    about: [pnr && `PNR ${pnr}`, train, coach].filter(Boolean).join(' · ') || 'none',
  });
  turn.noteSandbox('note.sandbox_complaint');
}
