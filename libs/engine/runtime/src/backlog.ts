import { BolchalError } from '@bolchal/text';

// A cautious speed to assume until some has been measured, and how much that guess counts.
const ASSUMED_CHARACTERS_A_SECOND = 10_000;
const ASSUMED_SECONDS = 1;
// The measured speed forgets what lies further back than about this much work.
const MEMORY_SECONDS = 20;

export type Ticket = {
  /** Reports part of the work as finished. */
  done(characters: number): void;
  leave(): void;
};

/** Bounds waiting work: a job is admitted only if, at the measured speed, it can finish within the deadline. */
export class Backlog {
  private jobs = 0;
  private characters = 0;
  private measured = { characters: ASSUMED_CHARACTERS_A_SECOND * ASSUMED_SECONDS, seconds: ASSUMED_SECONDS };
  private measuredAt = 0;

  /** Jobs take turns, `turn` characters at a time, so a long one delays a short one by no more than that. */
  constructor(
    private readonly deadlineSeconds: number,
    private readonly turn: number,
  ) {}

  admit(characters: number): Ticket {
    const speed = this.measured.characters / this.measured.seconds;
    const ahead = Math.min(this.characters, this.jobs * Math.max(characters, this.turn));
    // A job that is alone always runs: waiting would never make it shorter.
    if (this.jobs > 0 && (ahead + characters) / speed > this.deadlineSeconds) {
      const retryAfterSeconds = Math.ceil(Math.min(ahead / speed, (ahead + characters) / speed - this.deadlineSeconds));
      const problem = `More work is waiting than can be finished within ${this.deadlineSeconds} seconds.`;
      throw new BolchalError('busy', `${problem} Try again in ${retryAfterSeconds} s.`, { retryAfterSeconds });
    }
    if (this.jobs++ === 0) this.measuredAt = performance.now();
    this.characters += characters;
    let left = characters;
    return {
      done: (finished) => {
        // Work that outlives a failed job was already taken off the books.
        if (left === 0) return;
        left -= finished;
        this.characters -= finished;
        this.measure(finished);
      },
      leave: () => {
        this.jobs--;
        this.characters -= left;
        left = 0;
      },
    };
  }

  private measure(characters: number): void {
    const now = performance.now();
    const seconds = (now - this.measuredAt) / 1000;
    const kept = Math.exp(-seconds / MEMORY_SECONDS);
    this.measured = {
      characters: this.measured.characters * kept + characters,
      seconds: this.measured.seconds * kept + seconds,
    };
    this.measuredAt = now;
  }
}
