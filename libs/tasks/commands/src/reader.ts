import { encoderWords, wordHashes, type Branch, type Encoder, type EncoderWord } from '@bolchal/encoder';
import { openModelFolder, type Tensors } from '@bolchal/runtime';
import { Crf, roundScore, sigmoid } from '@bolchal/sequence';
import { oneOf, spanOf, type Span } from '@bolchal/text';
import { z } from 'zod';
import { COMMANDS, isQualifier, QUESTIONS, type Command, type Question, type Role } from './labels';

/** Each command has a probability of its own, so several may be high, or none. */
export type Reading = { commands: Record<Command, number>; spans: (Span & { role: Role; score: number })[] };

const settingsSchema = z.object({
  trunk: z.string(),
  questions: z.array(z.enum(QUESTIONS)).length(QUESTIONS.length),
  commands: z.array(z.enum(COMMANDS)).length(COMMANDS.length),
  tags: z.array(z.string()),
  /** How a word's runs of letters are hashed: into so many buckets, and at most so many of them. */
  gramBuckets: z.number(),
  gramsInWord: z.number(),
  temperature: z.number().positive(),
  /** How much a command loses by its rivals' odds. */
  rivalry: z.number(),
  bias: z.number(),
});
type Settings = z.infer<typeof settingsSchema>;

// The logit of every command in a message with no words.
const NO_EVIDENCE = -100;

/** Reads a message to an assistant into commands, and spans with roles. */
export class Reader {
  private readonly crf: Crf;

  private constructor(
    private readonly encoder: Encoder,
    private readonly branch: Branch,
    private readonly settings: Settings,
  ) {
    const { tags } = settings;
    this.crf = new Crf({ tags, transitions: tags.map(() => tags.map(() => 0)) });
  }

  static async open(path: string, encoder: Encoder): Promise<Reader> {
    const folder = await openModelFolder(path, settingsSchema);
    return new Reader(encoder, await encoder.branch(folder, true), folder.settings);
  }

  async read(text: string, question: Question): Promise<Reading> {
    const { questions, tags } = this.settings;
    const asked = questions.indexOf(oneOf('question', question, QUESTIONS));
    const words = encoderWords(text);
    const branch = {
      ...this.branch,
      ownInputs: (own: readonly EncoderWord[], size: number) => this.inputs(asked, own, size),
    };
    const rows = (await this.encoder.read(words, [branch])).byWord(branch);
    const spans = rows.length ? this.crf.scoredSpans(rows.map((row) => row.subarray(0, tags.length))) : [];
    return {
      commands: this.commands(rows.map((row) => row.subarray(tags.length))),
      spans: spans.map(({ type, start, end, score }) => ({
        ...spanOf(text, words[start]!.start, words[end - 1]!.end),
        role: type as Role,
        score: roundScore(score),
      })),
    };
  }

  /** As tools/train/recipes/tasks/reader.py gives them. Bucket 0 pads. */
  private inputs(question: number, words: readonly EncoderWord[], size: number): Tensors {
    const { gramBuckets, gramsInWord } = this.settings;
    const grams = new Int32Array(size * gramsInWord);
    for (const [at, { form }] of words.entries()) {
      const hashes = wordHashes(form).toSorted().subarray(0, gramsInWord);
      grams.set(
        hashes.map((hash) => 1 + (hash % (gramBuckets - 1))),
        at * gramsInWord,
      );
    }
    return {
      question: { data: Int32Array.of(question), dims: [] },
      grams: { data: grams, dims: [size, gramsInWord] },
    };
  }

  /** A command counts by the window that speaks most for it, however long the message. */
  private commands(rows: readonly Float32Array[]): Record<Command, number> {
    const { commands, temperature, rivalry, bias } = this.settings;
    const logits = commands.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]!), NO_EVIDENCE));
    const rivals = logits.filter((_, at) => !isQualifier(commands[at]!));
    const logOdds = Math.log(rivals.reduce((sum, logit) => sum + Math.exp(logit), 0));
    const scores = commands.map((command, at) => {
      const logShare = isQualifier(command) ? 0 : logits[at]! - logOdds;
      return [command, roundScore(sigmoid(logits[at]! / temperature + rivalry * logShare + bias))];
    });
    return Object.fromEntries(scores) as Record<Command, number>;
  }
}
