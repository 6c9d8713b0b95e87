import { Worker } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { CtcEngine } from '../ctc/ctc-engine';
import { greedyWords } from '../ctc/frames';
import { untimedWords, type Engine, type Reader } from '../engine';
import type { Languages } from '../language/named-language';
import { wholeIfShort } from '../whole-if-short';
import { UNCLEAR } from './limits';
import type { WhisperAnswer, WhisperJob } from './messages';

export class WhisperEngine implements Engine {
  readonly arrange = wholeIfShort;
  private worker?: Worker<WhisperJob, WhisperAnswer & { failure?: string }>;

  /** Whisper makes up words for noise, so it is given only what `gate` hears speech in. */
  constructor(
    private readonly folder: string,
    private readonly gate: CtcEngine,
  ) {}

  /** Only the likeliest language of up to 30 seconds of speech. */
  async languages(samples: Float32Array): Promise<Languages> {
    const { language = '', probability = 0 } = await this.ask({ folder: this.folder, samples });
    return new Map([[language === 'ur' ? 'hi' : language, probability]]);
  }

  newReader({ language, signal }: { language: string; signal?: AbortSignal }): Reader {
    return async (piece) => {
      if (!greedyWords(await this.gate.hear(piece), this.gate.model.alphabet).length) return [];
      signal?.throwIfAborted();
      const { text = UNCLEAR } = await this.ask({ folder: this.folder, samples: piece.samples!, language });
      return untimedWords(text, piece.start, piece.end);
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
