import { RATE } from '@bolchal/audio';
import { Worker } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from '../ctc/ctc-engine';
import { greedyWords } from '../ctc/frames';
import { toMilliseconds, type Engine, type Reader } from '../engine';
import type { WhisperAnswer, WhisperJob } from './messages';

/** Stands for speech on which the model only looped. */
const UNCLEAR = '[unclear]';

export class WhisperEngine implements Engine {
  readonly timesWords = false;
  private worker?: Worker<WhisperJob, WhisperAnswer & { failure?: string }>;

  /** Whisper makes up words for noise, so it is given only what `gate` hears speech in. */
  constructor(
    private readonly folder: string,
    private readonly gate: CtcEngine,
  ) {}

  detect(samples: Float32Array): Promise<WhisperAnswer> {
    return this.ask({ folder: this.folder, samples });
  }

  newReader({ language, signal }: { language: string; signal?: AbortSignal }): Reader {
    return async (piece) => {
      if (!greedyWords(await this.gate.hear(piece), this.gate.model.alphabet).length) return [];
      signal?.throwIfAborted();
      const { text = UNCLEAR } = await this.ask({ folder: this.folder, samples: piece.samples!, language });
      const times = { start: toMilliseconds(piece.start / RATE), end: toMilliseconds(piece.end / RATE) };
      return (text.match(/\S+/g) ?? []).map((word) => ({ text: word, ...times }));
    };
  }

  async close(): Promise<void> {
    await this.worker?.stop();
  }

  private async ask(job: WhisperJob): Promise<WhisperAnswer> {
    if (!this.worker?.alive) this.worker = new Worker({ script: 'whisper-worker', isBackground: true });
    const answer = await this.worker.run(job);
    if (!answer) throw new BolchalError('worker_failed', 'The Whisper process died. Check free memory, and try again.');
    if (!answer.failure) return answer;
    throw new BolchalError(
      'bad_model',
      `Whisper in "${this.folder}" failed to run (${answer.failure}). Pull it again.`,
    );
  }
}
