import { createHash } from 'node:crypto';
import { omit, type Frame, type Slots } from '../dialogue';
import type { Ending, Outcome } from '../settle';
import { holds } from './conditions';
import { PROGRESS, type DeclaredFlow, type DeclaredStep } from './declared-flow';
import { writeValue } from './slot-types';
import { fillIn, type Form, type Texts } from './texts';

/** What a declared flow can do in the world. */
export type Stage = {
  readonly form: Form;
  say(text: string): void;
  handOver(): void;
  /** Gives the named fields of the backend's answer, or nothing if it failed. */
  call(path: string, key: string, values: Slots, gives: readonly string[]): Promise<Slots | undefined>;
};

/** What each step that is done last did it with, by its place, and what a call got. */
type Progress = Record<number, { readonly input: string; readonly answer?: Slots }>;

/** What a yes agrees to: these values, and the steps from this one on. */
type Request = { readonly values: Slots; readonly from: number };

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);

/**
 * Takes a flow from its top, so that a correction needs no special case, or from its confirmation once that is agreed.
 * A step that is done is done again only if its words or its values have changed.
 */
export async function runSteps(flow: DeclaredFlow, frame: Frame, stage: Stage, isAgreed = false): Promise<Outcome> {
  const agreed = isAgreed ? (frame.proposal!.request as Request) : undefined;
  const progress: Progress = { ...(frame.slots[PROGRESS] as Progress | undefined) };
  // Only the slots that the steps ask for are sent, and so none that a correction has made beside the point.
  const values: Record<string, unknown> = { ...agreed?.values };
  const write = (texts: Texts): string =>
    fillIn(texts[stage.form], (name) => writeValue(flow.slots[name], values[name], stage.form));

  function ask(name: string): Ending | undefined {
    const slot = flow.slots[name]!;
    values[name] = frame.slots[name];
    if (values[name] !== undefined) return undefined;
    stage.say(slot.ask[stage.form]);
    const choices = slot.type === 'choice' ? Object.keys(slot.choices).map((value) => ({ [name]: value })) : [];
    return { type: 'ask', slot: name, choices };
  }

  async function call({ call: path, gives }: DeclaredStep, at: number): Promise<Ending | undefined> {
    const input = digest(values);
    const key = `${isAgreed ? frame.proposal!.key : frame.key}-${at}-${input}`;
    const answer = progress[at]?.input === input ? progress[at].answer : await stage.call(path!, key, values, gives);
    if (!answer) return { type: 'stalled' };
    progress[at] = { input, answer };
    Object.assign(values, answer);
    return undefined;
  }

  async function take(step: DeclaredStep, at: number): Promise<Ending | undefined> {
    if (step.ask) return ask(step.ask);
    if (step.call) return call(step, at);
    const texts = step.say ?? step.confirm ?? step.end ?? step.handOver!;
    const input = digest(write(texts));
    if (!step.say || progress[at]?.input !== input) stage.say(write(texts));
    progress[at] = { input };
    if (step.handOver) stage.handOver();
    if (step.confirm) return { type: 'propose', request: { values, from: at + 1 } satisfies Request };
    return step.say ? undefined : { type: 'done' };
  }

  for (const [at, step] of flow.steps.entries()) {
    const ending = at >= (agreed?.from ?? 0) && holds(step.if, values) ? await take(step, at) : undefined;
    if (ending?.type === 'done') break;
    if (ending) return { slots: { ...frame.slots, [PROGRESS]: progress }, ending };
  }
  return { slots: omit(frame.slots, [PROGRESS]), ending: { type: 'done' } };
}
