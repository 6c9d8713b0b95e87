import { isDeepStrictEqual } from 'node:util';
import { CONFIRMATION, omit, REQUEST, withTop, type Dialogue, type Frame, type Slots } from './dialogue';
import { NO_NEWS } from './frames';
import { isAbandoned, isFresh } from './freshness';
import type { Note, Setting, Step } from './setting';

/** How a flow's run ended. */
export type Ending =
  | { readonly type: 'ask'; readonly slot: string; readonly choices?: readonly Slots[] }
  | { readonly type: 'propose'; readonly request: unknown }
  /** It may have shown a list, or invited more about a `slot`, and needs no answer. */
  | { readonly type: 'done'; readonly slot?: string; readonly choices?: readonly Slots[] }
  /** A backend did not answer. The flow keeps its place, and a request that was agreed to can be sent again. */
  | { readonly type: 'stalled' }
  /** What was agreed to is no longer on offer, so the flow runs again. */
  | { readonly type: 'changed' };

/** With the frame's slots as the flow left them. */
export type Outcome = { readonly slots: Slots; readonly ending: Ending };

/** Turns to the frame that is now on top: a second request, or a flow that was left for a side question. */
export function goOn(dialogue: Dialogue, notes: readonly Note[], { now, flows }: Setting): Step {
  const stack = dialogue.stack.filter((frame) => !isAbandoned(frame, flows.get(frame.flow)!.kind, now));
  const next = stack.at(-1);
  if (!next) return { dialogue: { ...dialogue, stack }, notes };
  if (!next.hasRun)
    return { dialogue: { ...dialogue, stack }, notes: [...notes, { type: 'next', flow: next.flow }], move: 'run' };
  return {
    dialogue: withTop({ ...dialogue, stack }, { ...next, detours: next.detours + 1 }),
    notes: [...notes, { type: 'resumed', flow: next.flow }],
    move: 'resume',
  };
}

/** An unchanged request keeps its key, and while it is fresh its id, so that its earlier buttons go on working. */
function propose(frame: Frame, written: unknown, { unanswered }: Dialogue, { now, key, proposalId }: Setting): Frame {
  const request: unknown = JSON.parse(JSON.stringify(written));
  const same = [frame.proposal, unanswered].find((each) => each && isDeepStrictEqual(each.request, request));
  const id = same && isFresh(same, now) ? same.id : proposalId;
  return { ...frame, proposal: { id, at: now.toISOString(), key: same?.key ?? key, request } };
}

/** The other half of the policy: takes the outcome of a step's move to the next step. */
export function settle({ dialogue: before, move }: Step, { slots, ending }: Outcome, setting: Setting): Step {
  const ran = before.stack.at(-1)!;
  const frame = { ...ran, slots, news: NO_NEWS, hasRun: true };
  const dropped = Object.keys(ran.slots).filter((slot) => !(slot in slots));
  // Returning to a flow says nothing new, so the side question stays the latest topic.
  const memory = move === 'resume' ? before.memory : { ...omit(before.memory, dropped), ...slots };
  const isAnswered = move === 'commit' && before.unanswered?.key === ran.proposal?.key;
  const unanswered = isAnswered ? undefined : before.unanswered;
  const { stack, last, language } = before;
  const dialogue: Dialogue = withTop({ stack, last, language, memory, unanswered, choices: [] }, frame);
  const below = stack.at(-2);
  const queued: Note[] = below && !below.hasRun && !ran.hasRun ? [{ type: 'queued', flow: below.flow }] : [];

  switch (ending.type) {
    case 'ask':
      return { dialogue: { ...dialogue, asked: ending.slot, choices: ending.choices ?? [] }, notes: queued };
    case 'propose': {
      const { flow, isAskedFor } = frame;
      if (!isAskedFor) return { dialogue: { ...dialogue, asked: REQUEST }, notes: [{ type: 'unasked', flow }] };
      const proposed = withTop(dialogue, propose(frame, ending.request, before, setting));
      const notes: Note[] = [...queued, { type: 'proposed', flow }];
      return { dialogue: { ...proposed, asked: CONFIRMATION, isResumed: move === 'resume' }, notes };
    }
    case 'stalled': {
      const isSent = move === 'commit';
      return {
        dialogue: isSent ? { ...dialogue, asked: CONFIRMATION, unanswered: ran.proposal } : dialogue,
        notes: [],
      };
    }
    case 'changed':
      return { dialogue, notes: [], move: 'run' };
    case 'done': {
      const isAside = setting.flows.get(frame.flow)!.kind === 'aside';
      // After an aside, the last list can still be chosen from.
      const after = isAside
        ? { last, asked: stack.length > 1 ? undefined : before.asked, choices: before.choices }
        : { last: frame, asked: ending.slot, choices: ending.choices ?? [] };
      return goOn({ ...dialogue, ...after, stack: stack.slice(0, -1) }, [], setting);
    }
  }
}
