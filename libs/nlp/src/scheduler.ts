import { Backlog, closedError } from '@bolchal/runtime';
import { checkText } from './check-text';
import { textCost, mapInTurns } from './in-turns';
import { watchForOverrun } from './overrun';

export type Texts = string | readonly string[];
/** One result for a text, and an array of them for an array. */
export type OneEach<Input, Result> = Input extends string ? Result : Result[];
export type Scheduling = {
  /** Stops work that has not started yet. */
  readonly signal?: AbortSignal;
  /** Runs on what the other calls leave of the cores, and is never refused as `busy`. */
  readonly background?: boolean;
};

const CHARACTERS_IN_TURN = 24_000;
// A list that fits the deadline at this speed is not too large, however slow a busy moment makes it look.
const SLOWEST_CHARACTERS_A_SECOND = 10_000;

/** Admits calls, gives them turns, and knows which are under way. */
export class Scheduler {
  private readonly backlog: Backlog;
  private readonly calls = new Set<Promise<unknown>>();
  private closed = false;

  constructor(
    private readonly deadlineSeconds: number,
    private readonly maxCharacters: number,
  ) {
    this.backlog = new Backlog(deadlineSeconds, CHARACTERS_IN_TURN);
  }

  async track<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.closed) throw closedError();
    const call = start();
    this.calls.add(call);
    return call.finally(() => this.calls.delete(call));
  }

  /** Runs a call of a known size, which reports what it has `done`. Background work counts against no deadline. */
  async run<Result>(
    characters: number,
    { background }: Scheduling,
    start: (done: (characters: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const ticket = background ? undefined : this.backlog.admit(characters);
    return this.track(() => start((finished) => ticket?.done(finished))).finally(ticket?.leave);
  }

  async map<Input extends Texts, Result>(
    input: Input,
    how: Scheduling = {},
    work: (text: string) => Promise<Result>,
  ): Promise<OneEach<Input, Result>> {
    const isList = Array.isArray(input);
    const texts: readonly string[] = isList ? [...input] : [input as string];
    texts.forEach((text, index) =>
      checkText(text, this.maxCharacters, isList ? `The text at index ${index}` : undefined),
    );
    const cost = texts.reduce((total, text) => total + textCost(text), 0);
    const mayOverrun = !how.background && cost > this.deadlineSeconds * SLOWEST_CHARACTERS_A_SECOND;
    const checkOverrun = watchForOverrun(cost, mayOverrun ? this.deadlineSeconds : Infinity);
    const results = await this.run(cost, how, (done) =>
      mapInTurns(texts, CHARACTERS_IN_TURN, async (text) => {
        how.signal?.throwIfAborted();
        const result = await work(text);
        done(textCost(text));
        checkOverrun(textCost(text));
        return result;
      }),
    );
    return (isList ? results : results[0]) as OneEach<Input, Result>;
  }

  /** Refuses new calls, and waits for those under way. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.calls);
  }
}
