import { BolchalError } from '@bolchal/text';

// Few, so that under a flood each turn of the event loop stays short, and refusals and probes get their answers at once.
const STARTS_IN_TURN = 16;

/** Bounds the requests that one route works on, and starts them in order, a few in each turn of the event loop. */
export class Gate {
  private inFlight = 0;
  private started = 0;
  private readonly waiting: (() => void)[] = [];
  // Made once, since refusing must cost far less than answering.
  private readonly full: BolchalError;

  constructor(private readonly mostInFlight: number) {
    const message = `${mostInFlight} such requests are under way. Try again in 1 s.`;
    this.full = new BolchalError('busy', message, { retryAfterSeconds: 1 });
  }

  get refusal(): BolchalError | undefined {
    return this.inFlight < this.mostInFlight ? undefined : this.full;
  }

  async pass<Reply>(work: () => Promise<Reply>): Promise<Reply> {
    if (this.refusal) throw this.refusal;
    this.inFlight++;
    try {
      if (this.started === 0) setImmediate(this.nextTurn);
      if (this.started < STARTS_IN_TURN) this.started++;
      else await new Promise<void>((start) => this.waiting.push(start));
      return await work();
    } finally {
      this.inFlight--;
    }
  }

  private readonly nextTurn = (): void => {
    const starts = this.waiting.splice(0, STARTS_IN_TURN);
    this.started = starts.length;
    if (this.started) setImmediate(this.nextTurn);
    for (const start of starts) start();
  };
}
