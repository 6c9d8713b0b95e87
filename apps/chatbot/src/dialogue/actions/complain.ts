import { Question, type Turn } from '../turn';
import { isNumber } from './journeys';

const LEAST_TELLING_WORDS = 2;

export async function complain(turn: Turn): Promise<void> {
  const { task, heard, world } = turn;
  const { filler, complaining, negation } = world.config.vocabulary;
  const telling = heard.message.telling(filler, complaining, negation);
  if (telling.length >= (task.asked === 'details' ? 1 : LEAST_TELLING_WORDS)) {
    task.details = [task.details, heard.text].filter(Boolean).join('\n');
  }
  if (!task.details) throw new Question('details');

  const { pnr, train, coach } = turn.state.slots;
  if (!pnr && !train && !task.hasAskedOptional) {
    task.hasAskedOptional = true;
    throw new Question('train', [{ ...turn.button('deny'), title: turn.wording.text('button.skip') }], 'ask.where');
  }
  const number = train && isNumber(train) ? train : undefined;
  const details = train && !number && !task.details.includes(train) ? `${task.details}\n${train}` : task.details;
  const request = { passenger: world.passenger, idempotencyKey: task.key, details, pnr, train: number, coach };
  const { reference } = await world.railway.complain(request);
  turn.say('complained', {
    reference,
    about: [pnr && `PNR ${pnr}`, train, coach].filter(Boolean).join(' · ') || 'none',
  });
  turn.noteSandbox('note.sandbox_complaint');
}
