import { isDeepStrictEqual } from 'node:util';
import { commandsOfType, type Command, type Heard } from './commands';
import { CONFIRMATION, omit, withTop, type Dialogue, type Frame } from './dialogue';
import { changeSlots, findChanges, isEmpty, newFrame, NO_NEWS, tell, type Changes } from './frames';
import { isFresh } from './freshness';
import type { Note, Setting, Step } from './setting';
import { goOn } from './settle';

type Start = Extract<Command, { type: 'start' }>;
type Yes = Extract<Command, { type: 'confirm' }>;

/** What can be answered at once goes before what will ask questions. */
const RUNNING_ORDER = ['urgent', 'aside', 'enquiry', 'task'];

/** The only way to a `commit`. */
function takeYes(dialogue: Dialogue, yes: Yes, { now }: Setting): Step {
  const open = dialogue.stack.at(-1)!;
  const heard = withTop(dialogue, { ...open, news: NO_NEWS, at: now.toISOString(), detours: 0 });
  const showAgain = (type: Note['type']): Step => ({ dialogue: heard, notes: [{ type }], move: 'run' });
  if (!open.proposal || !isFresh(open.proposal, now)) return showAgain('lapsed');
  if (yes.proposal !== open.proposal.id) return showAgain('superseded');
  if (dialogue.isResumed && !yes.isFirm) return showAgain('unconfirmed');
  return { dialogue: heard, notes: [], move: 'commit' };
}

/** Puts the flows on top. One that is on the stack already comes up with all that it knows. */
function begin(dialogue: Dialogue, starts: Start[], text: string, changes: Changes, setting: Setting): Dialogue {
  const flowOf = ({ flow }: { flow: string }) => setting.flows.get(flow)!;
  const isSame = (frame: { flow: string }, start: Start): boolean =>
    frame.flow === start.flow || (!!flowOf(start).change && flowOf(frame).change === flowOf(start).change);
  const kinds = starts.map((start) => flowOf(start).kind);
  const stays = (frame: Frame): boolean =>
    !kinds.includes('urgent') &&
    !starts.some((start) => isSame(frame, start)) &&
    (flowOf(frame).kind === 'task' || kinds.every((kind) => kind === 'aside'));

  const rank = (start: Start): number => RUNNING_ORDER.indexOf(flowOf(start).kind) + (flowOf(start).change ? 0.5 : 0);
  const distinct = starts.filter((start, at) => starts.findIndex((other) => isSame(other, start)) === at);
  const frames = distinct
    .toSorted((left, right) => rank(left) - rank(right))
    .map((start) => {
      const frame =
        dialogue.stack.find((each) => isSame(each, start)) ?? newFrame(start.flow, text, dialogue.memory, setting);
      const given = { ...flowOf(start).implies, ...changes.given };
      const isAskedFor = frame.isAskedFor || start.isAskedFor;
      return tell({ ...frame, flow: start.flow, isAskedFor }, text, { ...changes, given }, setting.now);
    });
  return { ...dialogue, stack: [...dialogue.stack.filter(stays), ...frames.reverse()] };
}

/** Moves the top frame under the one whose change it follows, if that is on the stack. */
function letGoFirst(dialogue: Dialogue, notes: Note[], { flows }: Setting): Step {
  const top = dialogue.stack.at(-1)!;
  const { follows } = flows.get(top.flow)!;
  const at = follows ? dialogue.stack.findIndex(({ flow }) => flows.get(flow)!.change === follows) : -1;
  if (at < 0) return { dialogue, notes, move: 'run' };
  const stack = dialogue.stack.slice(0, -1).toSpliced(at, 0, top);
  return { dialogue: { ...dialogue, stack }, notes: [...notes, { type: 'queued', flow: top.flow }], move: 'run' };
}

/** Gives the message to the open flow, or else to the last one if it brings that a value. */
function carryOn(dialogue: Dialogue, { text, commands }: Heard, changes: Changes, setting: Setting): Step {
  const { stack, last, asked } = dialogue;
  const isFollowUp = last && !isEmpty(changes) && setting.flows.get(last.flow)?.isRepeatable;
  const open = stack.at(-1) ?? (isFollowUp ? last : undefined);
  const notes = (['wait', 'language'] as const)
    .filter((type) => commands.some((command) => command.type === type))
    .map((type): Note => ({ type: type === 'wait' ? 'waiting' : type }));
  if (!open) return { dialogue, notes: notes.length ? notes : [{ type: isEmpty(changes) ? 'nothing_open' : 'noted' }] };

  const isAskedFor = commandsOfType(commands, 'request')[0]?.isAskedFor ?? open.isAskedFor;
  const told = tell({ ...open, isAskedFor }, text, changes, setting.now);
  const isUnmoved = asked === CONFIRMATION && !notes.length && isDeepStrictEqual(told.slots, open.slots);
  return { dialogue: withTop(dialogue, told), notes: isUnmoved ? [{ type: 'unconfirmed' }] : notes, move: 'run' };
}

/** The policy: takes the state and a message's commands to the next state and move. */
export function decide(before: Dialogue, heard: Heard, setting: Setting): Step {
  const { commands, text } = heard;
  // An operator may have switched a flow off since the last message.
  const stack = before.stack.filter(({ flow }) => setting.flows.has(flow));
  const open = stack.at(-1);
  const asked = open === before.stack.at(-1) ? before.asked : undefined;
  const [yes] = commandsOfType(commands, 'confirm');
  if (yes && commands.length === 1 && open && asked === CONFIRMATION)
    return takeYes({ ...before, stack }, yes, setting);

  const changes = findChanges(commands, before.choices);
  const fitting = omit(before.memory, setting.outdated(before.memory, changes.given));
  const language = commandsOfType(commands, 'language')[0]?.language ?? before.language;
  const declines = open !== undefined && commands.some(({ type }) => type === 'decline');
  const notes: Note[] = declines ? [{ type: asked === CONFIRMATION ? 'called_off' : 'dropped' }] : [];
  const dialogue = {
    ...before,
    stack: declines ? stack.slice(0, -1) : stack,
    memory: changeSlots(fitting, changes),
    asked,
    language,
  };

  const starts = commandsOfType(commands, 'start').filter(({ flow }) => setting.flows.has(flow));
  if (starts.length) return letGoFirst(begin(dialogue, starts, text, changes, setting), notes, setting);
  if (declines) return goOn({ ...dialogue, last: undefined, asked: undefined, choices: [] }, notes, setting);
  if (!commands.some(({ type }) => type === 'person')) return carryOn(dialogue, heard, changes, setting);
  // A yes counts only straight after its question.
  return { dialogue: { ...dialogue, asked: asked === CONFIRMATION ? undefined : asked }, notes };
}
