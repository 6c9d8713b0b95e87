import { lazily, openModelFolder, type Inference } from '@bolchal/runtime';
import type { LanguageModel } from '@bolchal/sequence';
import { z } from 'zod';
import { CtcEngine } from '../ctc/ctc-engine';
import { withOwnModel } from '../ctc/own-words';
import { WordScorer } from '../ctc/word-scorer';
import { WhisperEngine } from '../whisper/whisper-engine';
import { openWav2vec2 } from './checkpoint';
import { verifyModel } from './install';
import type { SpeechModel } from './shelf';

/** Opens each model once. */
export class Engines {
  private readonly scorer = lazily(async () => {
    const builtIn = await WordScorer.open(this.builtIn);
    return this.languageModel ? withOwnModel(builtIn, this.languageModel) : builtIn;
  });
  readonly hindi = lazily(async () => {
    const folder = await openModelFolder(this.builtIn, z.object({ letters: z.array(z.string()) }));
    const [path, scorer] = await Promise.all([folder.verifiedPath('model.onnx'), this.scorer()]);
    const alphabet = { tokens: folder.settings.letters, blank: 0 };
    return new CtcEngine({ path, alphabet, normalizes: false, scorer }, this.inference);
  });
  private readonly others = new Map<string, () => Promise<CtcEngine | WhisperEngine>>();
  private readonly whispers: WhisperEngine[] = [];

  constructor(
    private readonly builtIn: string,
    private readonly inference: Inference,
    private readonly languageModel?: LanguageModel,
  ) {}

  of(model: SpeechModel): Promise<CtcEngine | WhisperEngine> {
    if (model.engine === 'built-in') return this.hindi();
    if (!this.others.has(model.name)) this.others.set(model.name, lazily(() => this.open(model)));
    return this.others.get(model.name)!();
  }

  async close(): Promise<void> {
    await Promise.all([this.inference, ...this.whispers].map((each) => each.close()));
  }

  private async open({ folder, engine, languages }: SpeechModel): Promise<CtcEngine | WhisperEngine> {
    await verifyModel(folder);
    if (engine === 'wav2vec2') {
      const scorer = languages.includes('hi') ? await this.scorer() : undefined;
      return new CtcEngine({ ...(await openWav2vec2(folder)), scorer }, this.inference);
    }
    this.whispers.push(new WhisperEngine(folder, await this.hindi()));
    return this.whispers.at(-1)!;
  }
}
