import { addDays, localDate, Refusal, type Reason } from '@bolchal/railway';
import { log } from '@bolchal/server';
import type { Asked } from '../understanding/slots';
import { ACTIONS } from './actions';
import { commit } from './actions/commit';
import type { Button } from './state';
import { choice, Question, type Turn } from './turn';

/** What to ask for again after a refusal. The others end the task. */
const ASK_AGAIN: Partial<Record<Reason, Asked>> = {
  unknown_train: 'train',
  not_on_route: 'train',
  not_reservable: 'train',
  unknown_pnr: 'pnr',
  no_such_class: 'class',
  not_running: 'date',
  too_early: 'date',
  tatkal_not_open: 'date',
  full: 'date',
};

function usualButtons(turn: Turn, asked: Asked): Button[] {
  if (asked !== 'date') return [];
  const days = [0, 1, 2].map((ahead) => addDays(localDate(turn.world.now), ahead));
  return days.map((date) => choice(turn.wording.date(date), { date }));
}

function ask(turn: Turn, { asked, buttons, reply, values }: Question): void {
  turn.task.asked = asked;
  turn.say(reply, values);
  turn.state.buttons = buttons.length ? buttons : usualButtons(turn, asked);
}

function explain(turn: Turn, { reason, cause }: Refusal, wasAgreed: boolean): void {
  const { task, state } = turn;
  turn.say(`refused.${reason}`, { train: state.slots.train ?? '', pnr: state.slots.pnr ?? '' });
  if (reason === 'railway_down') {
    log.warn({ cause: (cause as Error | undefined)?.name }, 'The railway did not answer');
    // The request may have got through. Sending the very same one again is what makes a retry safe.
    task.asked = wasAgreed ? 'confirmation' : undefined;
    if (wasAgreed) turn.say('outcome_unknown');
    state.buttons = [wasAgreed ? turn.yesButton('button.retry') : turn.button('inform', 'button.retry')];
    return;
  }
  const asked = ASK_AGAIN[reason];
  if (asked) ask(turn, new Question(asked));
  else Object.assign(task, { asked: undefined, done: true });
}

/** Takes the conversation's task as far as it will go: to a question, a refusal or its end. */
export async function runTask(turn: Turn, isAgreed = false): Promise<void> {
  const { task } = turn;
  const flow = turn.world.config.flows[task.intent]!;
  try {
    if (isAgreed) await commit(turn);
    else {
      for (const slot of flow.ask) turn.need(slot);
      if (flow.action) await ACTIONS[flow.action](turn);
    }
    Object.assign(task, { asked: undefined, done: true });
    if (!turn.state.buttons.length) turn.offer(flow.next);
  } catch (stop) {
    if (stop instanceof Question) return ask(turn, stop);
    if (!(stop instanceof Refusal)) throw stop;
    explain(turn, stop, isAgreed);
    if (stop.reason === 'offer_changed' && isAgreed) {
      task.done = false;
      await runTask(turn);
    }
  }
}
