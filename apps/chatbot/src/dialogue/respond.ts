import { randomUUID } from 'node:crypto';
import { beginsWithYes, readStance, type Change, type Stance } from '../understanding/consent';
import type { Asked } from '../understanding/slots';
import type { Understood } from '../understanding/understand';
import { ACTION_CHANGES, ONE_OFF_ACTIONS } from './actions';
import { judgeYes } from './confirmation';
import { remember } from './remember';
import { runTask } from './run-task';
import type { Turn } from './turn';

export const ESCALATION_REASONS = ['emergency', 'asked', 'unsure'] as const;
export type EscalationReason = (typeof ESCALATION_REASONS)[number];

const GUESSES_OFFERED = 2;

function showMenu(turn: Turn, reply: string): void {
  turn.say(reply);
  turn.offer(turn.world.config.flows.greeting?.next ?? []);
}

function findChange({ world }: Turn, intent = ''): Change | undefined {
  const action = world.config.flows[intent]?.action;
  return action && ACTION_CHANGES[action];
}

/** What the message says of the change that `intent` would bring about, if it would bring any. */
function findStance(turn: Turn, intent?: string): Stance {
  const { heard, world } = turn;
  const change = findChange(turn, intent);
  if (heard.pressed) return heard.intent.label === intent ? 'asks' : 'silent';
  return change ? readStance(heard.text, change, world.config.vocabulary.consent) : 'silent';
}

async function begin(turn: Turn, intent: string): Promise<void> {
  const flow = turn.world.config.flows[intent];
  if (!flow?.enabled) return showMenu(turn, 'switched_off');
  if (flow.say) turn.say(flow.say);
  // Small talk leaves the task under way where it is.
  if (!flow.action && !flow.ask.length) return turn.offer(flow.next);
  Object.assign(turn.state.slots, flow.set);
  turn.state.task = {
    intent,
    opening: turn.heard.text,
    key: randomUUID(),
    isAskedFor: findStance(turn, intent) === 'asks',
  };
  await runTask(turn);
}

/** The only way to a booking, a cancellation or an order. */
async function takeYes(turn: Turn, meant?: string): Promise<void> {
  const verdict = judgeYes(turn.task.showing, meant, turn.world.now);
  if (verdict !== 'agreed') turn.say(`proposal.${verdict}`);
  await runTask(turn, verdict === 'agreed');
}

/** "Haan, par ruko" is about the proposal, whatever topic the model hears in it. */
function isQualifiedYes(turn: Turn): boolean {
  const { heard, world, task } = turn;
  const change = findChange(turn, task.intent);
  return (
    !!change && !heard.message.mentions.length && beginsWithYes(heard.text, change, world.config.vocabulary.consent)
  );
}

/** To name the travellers or the dishes is to ask for them. To name a PNR is not to ask for its cancellation. */
function noteStance({ task, heard }: Turn, stance: Stance, asked?: Asked): void {
  const givesOrder = heard.travellers.length > 0 ? asked === 'travellers' : asked === 'dishes' && stance === 'silent';
  if (stance === 'withdraws') task.isAskedFor = false;
  else if (stance === 'asks' || givesOrder) task.isAskedFor = true;
}

/** The model has no use for a complaint's details, or for "paani" as the answer to "what shall I order?". */
function answersFreely({ pressed, message }: Understood, asked?: Asked, label?: string): boolean {
  if (pressed || label === 'deny') return false;
  const couldBeDish =
    label === undefined || (message.words.length <= 4 && ['out_of_scope', 'complaint'].includes(label));
  return asked === 'details' || (asked === 'dishes' && couldBeDish);
}

/** Decides what a message means for the conversation and replies to it. Returns why a person is needed, if one is. */
export async function respond(turn: Turn, leastConfidence: number): Promise<EscalationReason | undefined> {
  const { state, heard, world } = turn;
  const { flows } = world.config;
  // An operator may have switched the task off since the last message.
  if (state.task && !flows[state.task.intent]?.enabled) state.task = undefined;
  const open = state.task?.done ? undefined : state.task;
  const asked = open?.asked;
  const isConfirming = open !== undefined && asked === 'confirmation';
  state.buttons = [];
  if (isConfirming && heard.yes) return void (await takeYes(turn, heard.yes.proposal));

  const label = heard.intent.score >= leastConfidence ? heard.intent.label : undefined;
  const urgent = heard.intent.label === 'emergency' ? 'emergency' : label === 'human' ? 'asked' : undefined;
  const isFreeAnswer = answersFreely(heard, asked, label);
  const stance = findStance(turn, open?.intent);
  const isHesitant = isConfirming && isQualifiedYes(turn);
  // "Order karo" is too short for the model, but it is just what the passenger was told to say.
  const staysOnTask =
    isFreeAnswer || isHesitant || (asked === 'request' && stance === 'asks' && !findChange(turn, label));
  const newTopic = label !== undefined && label in flows && label !== open?.intent && !staysOnTask ? label : undefined;

  const flow = flows[newTopic ?? state.task?.intent ?? ''];
  const isOffTopic = newTopic === 'out_of_scope';
  const changed = !isOffTopic && remember(turn, flow?.aboutStation ?? false, open !== undefined && !newTopic);
  const hasMistakes = heard.message.mistakes.size > 0 && !isOffTopic;
  // A yes counts only straight after the question.
  if (isConfirming) open.asked = undefined;
  if (open && (!newTopic || stance === 'withdraws')) noteStance(turn, stance, asked);

  if (urgent) {
    if (urgent === 'emergency') turn.say('emergency');
    return urgent;
  }
  if (flow?.action !== 'complain' && flow?.action !== 'answer' && hasMistakes) {
    for (const mistake of heard.message.mistakes) turn.say(`mistake.${mistake}`);
  }

  const isPlain = !changed && !hasMistakes;
  const callsOffBooking = label === 'ticket_cancel' && label !== open?.intent && isConfirming && !turn.given.has('pnr');
  const isNo = label === 'deny' && !open?.hasAskedOptional && !staysOnTask;
  const isWithdrawn = stance === 'withdraws' && !(newTopic && flow?.action);
  if (open && isPlain && (callsOffBooking || isNo || isWithdrawn)) {
    state.task = undefined;
    showMenu(turn, isConfirming ? 'called_off' : 'dropped');
  } else if (newTopic) await begin(turn, newTopic);
  else if (open && (label || staysOnTask || heard.answers || heard.isBare || isConfirming)) {
    if (isConfirming && isPlain) turn.say('proposal.unconfirmed');
    await runTask(turn);
  } else if (label || heard.isBare) await followUp(turn, label);
  else {
    turn.say('unsure');
    const ranked = Object.entries(heard.intent.scores).sort((left, right) => right[1] - left[1]);
    turn.offer(ranked.map(([intent]) => intent).slice(0, heard.intent.score ? GUESSES_OFFERED : 0));
    return 'unsure';
  }
  return undefined;
}

/** A yes, a no or a value when no question is open: "aur kal?" asks the last enquiry again for another day. */
async function followUp(turn: Turn, label?: string): Promise<void> {
  const last = turn.state.task;
  const flow = last && turn.world.config.flows[last.intent];
  if (!turn.given.size) return showMenu(turn, label === 'inform' ? 'noted' : 'anything_else');
  if (flow?.action && !ONE_OFF_ACTIONS.includes(flow.action)) return begin(turn, last!.intent);
  const isRoute = turn.given.has('origin') && turn.given.has('destination');
  return isRoute ? begin(turn, 'train_schedule') : showMenu(turn, 'noted');
}
