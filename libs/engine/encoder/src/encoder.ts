import { openModelFolder, type Inference, type ModelFolder, type Outputs, type Tensors } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import type { EncoderWord } from './encoder-words';
import { PieceSplitter } from './piece-splitter';
import { paddedLength, windowsOver, type Window } from './windows';

/** A model on top of the trunk, whose one output is called `name`. */
export type Branch = {
  readonly name: string;
  readonly path: string;
  readonly labelsWords: boolean;
  /** What it alone needs, for a window's words and its padded size. */
  readonly ownInputs?: (words: readonly EncoderWord[], size: number) => Tensors;
};

/** A branch's output for one subword piece, with the word that it is part of. */
export type Piece = { readonly word: EncoderWord; readonly values: Float32Array };

/** The forms of the words that some pieces are part of, in order. */
export function wordForms(pieces: readonly Piece[]): string[] {
  return [...new Set(pieces.map(({ word }) => word))].map(({ form }) => form);
}

/** `whole` is the output at the opening piece, which belongs to no word. */
export type WindowOutput = { readonly whole: Float32Array; readonly pieces: readonly Piece[] };

export type Reading = {
  readonly words: readonly EncoderWord[];
  readonly branches: readonly Branch[];
  /** For a branch that reads whole texts: the mean of its `decoded` outputs, each window counting by its length. */
  mean(branch: Branch, decoded: (values: Float32Array) => ArrayLike<number>): number[];
  /** For a branch that labels words: its output for each word, from the window that has the word nearest its middle. */
  byWord(branch: Branch): Float32Array[];
  /** For a branch that scores every piece: its outputs in each window. */
  byWindow(branch: Branch): WindowOutput[];
};

/** For a text that no task sent through the trunk. */
export const EMPTY_READING: Reading = {
  words: [],
  branches: [],
  mean: () => [],
  byWord: () => [],
  byWindow: () => [],
};

const settingsSchema = z.object({ firstPiece: z.number(), lastPiece: z.number(), window: z.number() });
type Settings = z.infer<typeof settingsSchema>;

// Not `ModelFolder`, which would bring Node's `Buffer` into the types that users compile against.
type BranchFolder = {
  readonly name: string;
  readonly settings: { readonly trunk: string };
  verifiedPath(file: string): Promise<string>;
};

/** Each piece's id, and the index of its word. */
type Pieces = { readonly ids: number[]; readonly owners: number[] };

const WINDOW_OVERLAP = 32;
const END_PIECES = 2;

/** Sends a text once through the trunk, and from there through the branches that were asked for. */
export class Encoder {
  private constructor(
    private readonly folder: ModelFolder<Settings>,
    private readonly path: string,
    private readonly splitter: PieceSplitter,
    private readonly inference: Inference,
  ) {}

  static async open(trunkFolder: string, inference: Inference): Promise<Encoder> {
    const folder = await openModelFolder(trunkFolder, settingsSchema);
    const [path, tokenizer] = await Promise.all([folder.verifiedPath('model.onnx'), folder.read('tokenizer.json')]);
    return new Encoder(folder, path, await PieceSplitter.fromJson(String(tokenizer)), inference);
  }

  async branch(folder: BranchFolder, labelsWords: boolean): Promise<Branch> {
    if (folder.settings.trunk !== this.folder.checksums['model.onnx']) {
      const problem = `The ${folder.name} model was trained on another trunk than ${this.path}.`;
      throw new BolchalError('bad_model', `${problem} Train it on this trunk, into the same models folder.`);
    }
    return { name: folder.name, path: await folder.verifiedPath('model.onnx'), labelsWords };
  }

  async pieces(words: readonly EncoderWord[]): Promise<Pieces> {
    const pieces: Pieces = { ids: [], owners: [] };
    for (const [owner, ids] of (await this.splitter.split(words.map(({ form }) => form))).entries()) {
      for (const id of ids) {
        pieces.ids.push(id);
        pieces.owners.push(owner);
      }
    }
    return pieces;
  }

  async fitsWindow(words: readonly EncoderWord[]): Promise<boolean> {
    return (await this.pieces(words)).ids.length + END_PIECES <= this.folder.settings.window;
  }

  async read(words: readonly EncoderWord[], branches: readonly Branch[]): Promise<Reading> {
    const pieces = await this.pieces(words);
    const windows = windowsOver(pieces.ids.length, this.folder.settings.window - END_PIECES, WINDOW_OVERLAP);
    const outputs = await Promise.all(windows.map((window) => this.run(words, pieces, window, branches)));
    const { owners } = pieces;
    return {
      words,
      branches,
      mean: ({ name }, decoded) =>
        windows.reduce<number[]>((sum, { kept }, index) => {
          const share = (kept.end - kept.start) / owners.length;
          return Array.from(decoded(outputs[index]![name]!), (value, at) => (sum[at] ?? 0) + value * share);
        }, []),
      byWord: ({ name }) =>
        windows.flatMap(({ start, end, kept }, index) => {
          const values = outputs[index]![name]!;
          const width = values.length / paddedLength(end - start + END_PIECES);
          const opening = owners
            .slice(kept.start, kept.end)
            .filter((owner, at) => owner !== owners[kept.start + at - 1]);
          return opening.map((owner) => values.subarray((owner - owners[start]!) * width).subarray(0, width));
        }),
      byWindow: ({ name }) =>
        windows.map(({ start, end }, index) => {
          const values = outputs[index]![name]!;
          const width = values.length / paddedLength(end - start + END_PIECES);
          // The closing piece speaks for the last word.
          const own = [...owners.slice(start, end), owners[end - 1]!];
          const pieces = own.map((owner, at) => ({
            word: words[owner]!,
            values: values.subarray((at + 1) * width, (at + 2) * width),
          }));
          return { whole: values.subarray(0, width), pieces };
        }),
    };
  }

  private run(
    words: readonly EncoderWord[],
    pieces: Pieces,
    window: Window,
    branches: readonly Branch[],
  ): Promise<Outputs> {
    const { firstPiece, lastPiece } = this.folder.settings;
    const length = window.end - window.start + END_PIECES;
    const size = paddedLength(length);
    const ids = new Int32Array(size).fill(lastPiece);
    ids.set([firstPiece, ...pieces.ids.slice(window.start, window.end)]);
    const labelsWords = branches.some((branch) => branch.labelsWords);
    const owners = pieces.owners.slice(window.start, window.end);
    const own = words.slice(owners[0], owners.at(-1)! + 1);
    return this.inference.run({
      models: [this.path, ...branches.map(({ path }) => path)],
      outputs: branches.map(({ name }) => name),
      size,
      sharesFirstModel: true,
      inputs: {
        ids: { data: ids, dims: [size] },
        lengths: { data: Int32Array.of(length), dims: [] },
        ...(labelsWords && wordInputs(own, owners, size)),
        ...branches.reduce<Tensors>((inputs, { ownInputs }) => ({ ...inputs, ...ownInputs?.(own, size) }), {}),
      },
    });
  }
}

/** What a tagger needs besides the states: each position's word, counted from the window's first, and its shape. */
function wordInputs(words: readonly EncoderWord[], owners: readonly number[], size: number): Tensors {
  const first = owners[0]!;
  const positions = new Int32Array(size).fill(-1);
  positions.set(
    owners.map((owner) => owner - first),
    1,
  );
  return {
    owners: { data: positions, dims: [size] },
    shapes: { data: Int32Array.from({ length: size }, (_, index) => words[index]?.shape ?? 0), dims: [size] },
    word_counts: { data: Int32Array.of(words.length), dims: [] },
  };
}
