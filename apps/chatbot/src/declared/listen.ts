import { findValues, type Command, type DeclaredFlow, type FoundValue } from '@bolchal/dialogue';
import type { Listening, ValuesHeard } from '../dialogue/skill';
import { isWithdrawn } from '../understanding/withdrawn';

/** Where two slots could take the same words, the surer kind has them. */
const SUREST_FIRST = ['phone', 'date', 'amount', 'pattern', 'choice', 'number', 'text'];
// More words than these around a value may be a request of their own.
const MOST_OTHER_WORDS = 2;

/** Reads a message for the slots of a declared flow. Two values for one slot set neither, and it is asked for. */
export function listenForValues({ slots }: DeclaredFlow, { message, asked, known, world }: Listening): ValuesHeard {
  const { withdrawn, filler, negation } = world.config.vocabulary;
  const rank = (name: string): number =>
    name === asked && slots[name]!.type !== 'text' ? -1 : SUREST_FIRST.indexOf(slots[name]!.type);
  const commands: Command[] = [];
  const taken: FoundValue[] = [];
  let isUnusable = false;

  for (const name of Object.keys(slots).sort((left, right) => rank(left) - rank(right))) {
    const slot = slots[name]!;
    const twins = Object.keys(slots).filter((other) => slots[other]!.type === slot.type);
    // Of two dates, say, only the question tells which is meant.
    if (name !== asked && twins.length > 1 && !['pattern', 'choice'].includes(slot.type)) continue;
    // "500 nahi 700" corrects an amount, though neither number says that it is one.
    const isCorrection = (found: FoundValue): boolean =>
      found.value === known[name] && isWithdrawn(message, message.fold(found), withdrawn);
    const isAsked =
      name === asked || (slot.type !== 'text' && findValues(slot, message.typed, true, world.now).some(isCorrection));
    const found = findValues(slot, message.typed, isAsked, world.now).filter(
      ({ start, end }) => slot.type === 'text' || !taken.some((other) => start < other.end && other.start < end),
    );
    taken.push(...found);
    const refused = found.filter((each) => slot.type !== 'text' && isWithdrawn(message, message.fold(each), withdrawn));
    const values = [...new Set(found.filter((each) => !refused.includes(each)).map(({ value }) => value))];
    for (const { value } of refused) if (value !== undefined) commands.push({ type: 'rule_out', slot: name, value });
    if (values.length === 1 && values[0] !== undefined) commands.push({ type: 'set', slot: name, value: values[0] });
    else if (values.length > 1) commands.push({ type: 'clear', slot: name });
    isUnusable ||= values.includes(undefined) || (name === asked && values.length > 1);
  }

  const remarks = isUnusable ? [{ reply: 'mistake.value' }] : [];
  const isRequest = commands.some((command) => command.type === 'set' && command.slot === asked);
  if (asked && slots[asked]?.type === 'text') return { commands, remarks, answer: 'free', isRequest };
  const folded = taken.map((each) => message.fold(each));
  const others = message
    .telling(filler, negation)
    .filter((word) => !folded.some(({ start, end }) => word.start < end && start < word.end));
  const answer = others.length <= MOST_OTHER_WORDS ? 'bare' : 'partial';
  return { commands, remarks, answer: asked && taken.length ? answer : undefined, isRequest };
}
