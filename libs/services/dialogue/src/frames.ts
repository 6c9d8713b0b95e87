import { isDeepStrictEqual } from 'node:util';
import { commandsOfType, type Command } from './commands';
import { omit, type Dialogue, type Frame, type Slots } from './dialogue';
import type { Setting } from './setting';

/** What a message does to slots. */
export type Changes = {
  readonly given: Slots;
  readonly cleared: readonly string[];
  readonly ruledOut: readonly { readonly slot: string; readonly value: unknown }[];
};

export const NO_NEWS: Frame['news'] = { text: '', given: [], carried: [] };

export function findChanges(commands: readonly Command[], choices: Dialogue['choices']): Changes {
  const chosen = commandsOfType(commands, 'choose').map(({ item }) => choices.at(item));
  const set = commandsOfType(commands, 'set').map(({ slot, value }) => ({ [slot]: value }));
  return {
    given: Object.assign({}, ...chosen, ...set),
    cleared: commandsOfType(commands, 'clear').map(({ slot }) => slot),
    ruledOut: commandsOfType(commands, 'rule_out'),
  };
}

export const isEmpty = ({ given, cleared, ruledOut }: Changes): boolean =>
  Object.keys(given).length + cleared.length + ruledOut.length === 0;

export function changeSlots(slots: Slots, { given, cleared, ruledOut }: Changes): Slots {
  const refused = ruledOut.filter(({ slot, value }) => isDeepStrictEqual(slots[slot], value)).map(({ slot }) => slot);
  return { ...omit(slots, [...cleared, ...refused]), ...given };
}

/** A value that is asked for by name is no longer ruled out. */
function changeRuledOut(before: Frame['ruledOut'], { given, ruledOut }: Changes): Frame['ruledOut'] {
  const lists = new Map(Object.entries(before));
  for (const { slot, value } of ruledOut) lists.set(slot, [value, ...(lists.get(slot) ?? [])]);
  const isKept = (slot: string, value: unknown, at: number, all: readonly unknown[]): boolean =>
    !isDeepStrictEqual(given[slot], value) && all.findIndex((each) => isDeepStrictEqual(each, value)) === at;
  return Object.fromEntries([...lists].map(([slot, all]) => [slot, all.filter((...item) => isKept(slot, ...item))]));
}

/** The frame once it has heard a message. */
export function tell(frame: Frame, text: string, changes: Changes, now: Date): Frame {
  const slots = changeSlots(frame.slots, changes);
  const given = Object.keys(changes.given);
  const carried = frame.news.carried.filter((slot) => slot in slots && !given.includes(slot));
  const ruledOut = changeRuledOut(frame.ruledOut, changes);
  return { ...frame, slots, ruledOut, news: { text, given, carried }, at: now.toISOString(), detours: 0 };
}

export function newFrame(flow: string, opening: string, memory: Slots, { flows, key, now }: Setting): Frame {
  const carried = flows.get(flow)!.carries.filter((slot) => memory[slot] !== undefined);
  return {
    flow,
    key: `${key}-${flow}`,
    opening,
    slots: Object.fromEntries(carried.map((slot) => [slot, memory[slot]])),
    ruledOut: {},
    news: { ...NO_NEWS, carried },
    isAskedFor: false,
    hasRun: false,
    at: now.toISOString(),
    detours: 0,
  };
}
