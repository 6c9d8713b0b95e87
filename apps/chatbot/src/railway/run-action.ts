import type { Ending } from '@bolchal/dialogue';
import { addDays, localDate, Refusal, type Reason } from '@bolchal/railway';
import { log } from '@bolchal/server';
import { sayStalled } from '../dialogue/stalled';
import { ACTIONS } from './actions';
import { commit } from './actions/commit';
import { describeSlots } from './describe-slots';
import type { Flow } from './flows';
import type { Slot } from './slots';
import { Question, toButton, type Choice, type Turn } from './turn';

/** What to ask for again after a refusal. The others end the flow. */
const ASK_AGAIN: Partial<Record<Reason, Slot>> = {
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

function nextDays({ world, wording }: Turn): Choice[] {
  const days = [0, 1, 2].map((ahead) => addDays(localDate(world.now), ahead));
  return days.map((date) => ({ title: wording.date(date), slots: { date } }));
}

function ask(turn: Turn, { asked, choices, reply, values }: Question): Ending {
  turn.say(reply, values);
  turn.reply.buttons.unshift(...(asked === 'date' ? nextDays(turn) : choices).map(toButton));
  return { type: 'ask', slot: asked, choices: choices.map(({ slots }) => slots) };
}

function explain(turn: Turn, { reason, cause }: Refusal, wasAgreed: boolean): Ending {
  if (reason === 'railway_down') {
    log.warn({ cause: (cause as Error | undefined)?.name }, 'The railway did not answer');
    sayStalled(turn.reply, 'refused.railway_down', wasAgreed ? turn.frame : undefined);
    return { type: 'stalled' };
  }
  turn.say(`refused.${reason}`, { train: turn.slots.train ?? '', pnr: turn.slots.pnr ?? '' });
  if (reason === 'offer_changed' && wasAgreed) return { type: 'changed' };
  const asked = ASK_AGAIN[reason];
  return asked ? ask(turn, new Question(asked)) : { type: 'done' };
}

async function act(turn: Turn, flow: Flow, isAgreed: boolean): Promise<Ending> {
  const action = flow.action && ACTIONS[flow.action];
  try {
    if (isAgreed) await commit(turn);
    else {
      if (flow.say && !turn.frame.hasRun) turn.say(flow.say);
      await action?.prepare?.(turn);
      for (const slot of flow.ask) turn.need(slot);
      await action?.run(turn);
    }
  } catch (stop) {
    if (stop instanceof Question) return ask(turn, stop);
    if (stop instanceof Refusal) return explain(turn, stop, isAgreed);
    throw stop;
  }
  const own = turn.reply.buttons;
  turn.reply.offer(flow.next);
  turn.reply.buttons.unshift(...own);
  return turn.ending;
}

/** Takes a flow as far as it will go: to a question, a proposal, a refusal or its end. */
export async function runAction(turn: Turn, flow: Flow, isAgreed: boolean): Promise<Ending> {
  const ending = await act(turn, flow, isAgreed);
  const values = describeSlots(turn, [...turn.carried]);
  if (values) turn.reply.note('carried', { values });
  return ending;
}
