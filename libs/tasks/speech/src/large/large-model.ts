import { join } from 'node:path';
import { RATE } from '@bolchal/audio';
import { lazily, openModelFolder, type Inference, type Outputs, type Tensors } from '@bolchal/runtime';
import { framesOf, type Frames } from '../ctc/frames';
import { FRAME } from '../cutter';
import type { Languages } from '../language/named-language';
import { LOOP, mostTokens, UNCLEAR } from '../whisper/limits';
import { largeSettings, type LargeSettings } from './settings';
import { fillWindow, WINDOW_FRAMES, type Window } from './window';

/** What the encoder made of one sound, for the decoder. */
export type Encoded = { readonly states: Float32Array; readonly seconds: number };

/** Runs the three graphs: Whisper's encoder, and on top of it either our CTC head or Whisper's decoder. */
export class LargeModel {
  private readonly tokenizer = lazily(async () => {
    const { default: tokenizers } = await import('tokenizers');
    return tokenizers.Tokenizer.fromFile(join(this.folder, 'tokenizer.json'));
  });

  private constructor(
    private readonly folder: string,
    readonly settings: LargeSettings,
    readonly inference: Inference,
  ) {}

  static async open(folder: string, inference: Inference): Promise<LargeModel> {
    return new LargeModel(folder, (await openModelFolder(folder, largeSettings)).settings, inference);
  }

  /** The head's frames for each of some sounds of one recording, which must fit a window together. */
  async letters(sounds: readonly Float32Array[]): Promise<Frames[]> {
    const window = fillWindow(sounds);
    return this.framesOfSounds(window, await this.run(['encoder', 'head'], window.inputs, ['logits']));
  }

  /** The same, and what the decoder needs of that window. */
  async hear(sounds: readonly Float32Array[]): Promise<{ letters: Frames[]; encoded: Encoded }> {
    const window = fillWindow(sounds);
    const outputs = await this.run(['encoder', 'head'], window.inputs, ['logits', 'encoded']);
    return { letters: this.framesOfSounds(window, outputs), encoded: this.wholeWindow(window, outputs) };
  }

  async encode(samples: Float32Array): Promise<Encoded> {
    const window = fillWindow([samples]);
    return this.wholeWindow(window, await this.run(['encoder'], window.inputs, ['encoded']));
  }

  async languages(encoded: Encoded): Promise<Languages> {
    const { start, languages } = this.settings.tokens;
    const shares = await this.decode(encoded, [start], 0, 'languages');
    const {
      hi = 0,
      ur = 0,
      ...others
    } = Object.fromEntries(Object.keys(languages).map((code, at) => [code, shares[at]!]));
    return new Map(Object.entries({ ...others, hi: hi + ur }).sort(([, left], [, right]) => right - left));
  }

  async text(encoded: Encoded, language: string): Promise<string> {
    const { start, end, languages, transcribe, noTimestamps } = this.settings.tokens;
    const prompt = [start, languages[language]!, transcribe, noTimestamps];
    const chosen = await this.decode(encoded, prompt, mostTokens(encoded.seconds), 'tokens');
    const text = await (await this.tokenizer()).decode([...chosen.subarray(prompt.length - 1)], true);
    return chosen.at(-1) === end && !LOOP.test(text) ? text : UNCLEAR;
  }

  private framesOfSounds({ bounds }: Window, { logits }: Outputs): Frames[] {
    const frames = framesOf(logits!, this.settings.letters.length);
    return bounds.slice(1).map((end, index) => frames.slice(bounds[index], end));
  }

  /** The decoder also wants a whole window, so each frame of silence gets its stand-in's states. */
  private wholeWindow({ inputs, bounds }: Window, { encoded }: Outputs): Encoded {
    const { width } = this.settings;
    const states = new Float32Array(WINDOW_FRAMES * width);
    inputs.stand_ins!.data.forEach((place, frame) => {
      states.set(encoded!.subarray(place * width, (place + 1) * width), frame * width);
    });
    return { states, seconds: (bounds.at(-1)! * FRAME) / RATE };
  }

  private async decode({ states }: Encoded, prompt: number[], more: number, output: string): Promise<Float32Array> {
    const { width } = this.settings;
    const inputs = {
      encoded: { data: states, dims: [WINDOW_FRAMES, width] },
      prompt: { data: Int32Array.from(prompt), dims: [prompt.length] },
      steps: { data: Int32Array.of(prompt.length + more), dims: [1] },
    };
    return (await this.run(['decoder'], inputs, [output]))[output]!;
  }

  private run(graphs: readonly string[], inputs: Tensors, outputs: string[]): Promise<Outputs> {
    const models = graphs.map((graph) => join(this.folder, `${graph}.onnx`));
    // Its size keeps it out of any batch, so no caller's sound is run with another's.
    return this.inference.run({ models, inputs, outputs, size: WINDOW_FRAMES });
  }
}
