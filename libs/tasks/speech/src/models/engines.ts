import { totalmem } from 'node:os';
import { Inference, lazily, openModelFolder } from '@bolchal/runtime';
import type { LanguageModel } from '@bolchal/sequence';
import { z } from 'zod';
import { CtcEngine, type CtcModel } from '../ctc/ctc-engine';
import { pieceByPiece } from '../ctc/hearing';
import { withOwnModel } from '../ctc/own-words';
import { WordScorer, type Weights } from '../ctc/word-scorer';
import type { Engine } from '../engine';
import { HindiJudge, isForeign, notHindi } from '../language/hindi-judge';
import { LargeEngine } from '../large/large-engine';
import { LargeModel } from '../large/large-model';
import { PunctuationModel } from '../punctuation/punctuation-model';
import { WhisperEngine } from '../whisper/whisper-engine';
import { wholeIfShort } from '../whole-if-short';
import { openWav2vec2 } from './checkpoint';
import { verifyModel } from './install';
import type { SpeechModel } from './shelf';

// Each process holds the large model's weights, and together they are to leave half of the memory free.
const BYTES_FOR_LARGE_WORKER = 3 * 2 ** 30;
const builtInSchema = z.object({ letters: z.array(z.string()), hearsLanguage: z.boolean().optional() });

/** Opens each model once. */
export class Engines {
  readonly words = lazily(() => WordScorer.open(this.builtIn));
  readonly judge = lazily(async () => HindiJudge.open(this.builtIn, await this.words()));
  readonly punctuation = lazily(() => PunctuationModel.open(this.builtIn));
  readonly hindi = lazily(async () => {
    const folder = await openModelFolder(this.builtIn, builtInSchema);
    const [path, scorer, judge] = await Promise.all([folder.verifiedPath('model.onnx'), this.scorer(), this.judge()]);
    const { letters, hearsLanguage } = folder.settings;
    const alphabet = { tokens: letters, blank: 0 };
    return new CtcEngine({
      alphabet,
      scorer,
      hearing: pieceByPiece({ path, normalizes: false, hearsLanguage }, letters.length, this.inference),
      readForeign: async (stretch) =>
        isForeign(judge.weigh(stretch.frames, alphabet), 'stretch') ? notHindi(stretch) : undefined,
    });
  });
  private readonly others = new Map<string, () => Promise<Engine>>();
  private readonly whispers: WhisperEngine[] = [];
  /** Apart, so that neither a draft nor the built-in model waits behind a window. */
  private readonly largeInference: Inference;

  constructor(
    private readonly builtIn: string,
    private readonly inference: Inference,
    private readonly languageModel?: LanguageModel,
  ) {
    const fitting = Math.floor(Math.min(totalmem(), process.constrainedMemory() || Infinity) / BYTES_FOR_LARGE_WORKER);
    this.largeInference = new Inference(Math.min(inference.mostWorkers, fitting || 1), { isBackground: true });
  }

  of(model: SpeechModel): Promise<Engine> {
    if (model.engine === 'built-in') return this.hindi();
    if (!this.others.has(model.name)) this.others.set(model.name, lazily(() => this.open(model)));
    return this.others.get(model.name)!();
  }

  /** What guesses at unfinished phrases for a model. Whisper's encoder is too slow to be run that often. */
  async drafter(model: SpeechModel, language: string): Promise<Engine | undefined> {
    if (model.engine === 'whisper-ctc') return language === 'hi' ? this.hindi() : undefined;
    return model.engine === 'whisper' ? undefined : this.of(model);
  }

  async close(): Promise<void> {
    await Promise.all([this.inference, this.largeInference, ...this.whispers].map((each) => each.close()));
  }

  private async scorer(weights?: Weights): Promise<CtcModel['scorer']> {
    const words = await this.words();
    const weighted = weights ? words.withWeights(weights) : words;
    return this.languageModel ? withOwnModel(weighted, this.languageModel) : weighted;
  }

  private async open({ folder, engine, languages }: SpeechModel): Promise<Engine> {
    await verifyModel(folder);
    if (engine === 'whisper-ctc') {
      const model = await LargeModel.open(folder, this.largeInference);
      const [judge, scorer] = await Promise.all([this.judge(), this.scorer(model.settings.decoding)]);
      return new LargeEngine(model, { judge, scorer, gate: this.hindi });
    }
    if (engine === 'wav2vec2') {
      const { alphabet, ...graph } = await openWav2vec2(folder);
      const scorer = languages.includes('hi') ? await this.scorer() : undefined;
      const hearing = pieceByPiece(graph, alphabet.tokens.length, this.inference);
      return new CtcEngine({ alphabet, scorer, hearing, arrange: wholeIfShort });
    }
    this.whispers.push(new WhisperEngine(folder, await this.hindi()));
    return this.whispers.at(-1)!;
  }
}
