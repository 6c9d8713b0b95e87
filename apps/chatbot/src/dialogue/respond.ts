import { randomUUID } from 'node:crypto';
import type { Asked } from '../understanding/slots';
import type { Understood } from '../understanding/understand';
import { ONE_OFF_ACTIONS } from './actions';
import { remember } from './remember';
import { runTask } from './run-task';
import type { Task } from './state';
import type { Turn } from './turn';

export type EscalationReason = 'emergency' | 'asked' | 'unsure';

const GUESSES_OFFERED = 2;

function showMenu(turn: Turn, reply: string): void {
  turn.say(reply);
  turn.offer(turn.world.config.flows.greeting?.next ?? []);
}

async function begin(turn: Turn, intent: string): Promise<void> {
  const flow = turn.world.config.flows[intent];
  if (!flow?.enabled) return showMenu(turn, 'switched_off');
  if (flow.say) turn.say(flow.say);
  // Small talk leaves the task under way where it is.
  if (!flow.action && !flow.ask.length) return turn.offer(flow.next);
  Object.assign(turn.state.slots, flow.set);
  turn.state.task = { intent, opening: turn.heard.text, key: randomUUID() };
  await runTask(turn);
}

/** "Haan, cancel kar do" is a yes, although the model hears the request again. "Haan, par ruko" is not. */
function agrees({ heard, world }: Turn, task: Task, label?: string): boolean {
  const { agreement, negation } = world.config.vocabulary;
  const { words } = heard.message;
  if (label === 'affirm') return true;
  const isQualified = negation.within(words) || words.some(({ key }) => key === '?');
  return (
    (label === task.intent || label === undefined) && !!agreement.from(words, 0) && !isQualified && words.length <= 6
  );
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
  const label = heard.intent.score >= leastConfidence ? heard.intent.label : undefined;
  const urgent = heard.intent.label === 'emergency' ? 'emergency' : label === 'human' ? 'asked' : undefined;
  const isFreeAnswer = answersFreely(heard, asked, label);
  const newTopic = label !== undefined && label in flows && label !== open?.intent && !isFreeAnswer ? label : undefined;

  const flow = flows[newTopic ?? state.task?.intent ?? ''];
  const isOffTopic = newTopic === 'out_of_scope';
  const changed = !isOffTopic && remember(turn, flow?.aboutStation ?? false, open !== undefined && !newTopic);
  const hasMistakes = heard.message.mistakes.size > 0 && !isOffTopic;
  state.buttons = [];
  // A yes counts only straight after the question.
  if (open && asked === 'confirmation') open.asked = undefined;

  if (urgent) {
    if (urgent === 'emergency') turn.say('emergency');
    return urgent;
  }
  if (flow?.action !== 'complain' && flow?.action !== 'answer' && hasMistakes) {
    for (const mistake of heard.message.mistakes) turn.say(`mistake.${mistake}`);
  }

  const isPlain = !changed && !hasMistakes;
  const callsOffBooking = newTopic === 'ticket_cancel' && asked === 'confirmation' && !turn.given.has('pnr');
  if (open && isPlain && (callsOffBooking || (label === 'deny' && !open.hasAskedOptional))) {
    state.task = undefined;
    showMenu(turn, asked === 'confirmation' ? 'called_off' : 'dropped');
  } else if (newTopic) await begin(turn, newTopic);
  else if (open && asked === 'confirmation' && isPlain && agrees(turn, open, label)) await runTask(turn, true);
  else if (open && (label || isFreeAnswer || heard.answers || heard.isBare || (asked === 'confirmation' && changed))) {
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
