import { readPairs, type PairOptions, type PairRow } from '@bolchal/tables';
import { createScorer, MEASURES, type Aligned, type Measure, type Rouge, type Scorer } from '@bolchal/metrics';
import { BolchalError } from '@bolchal/text';
import { Argument, type Command } from 'commander';
import type { Column } from '../io/formats';
import type { Outcome } from '../io/map-rows';
import { maxCharactersOption, tableOptions, withTableFile } from '../options/options';
import { formatOption, printOutcomes, type TextFlags } from '../io/text-command';

type Flags = TextFlags & Pick<PairOptions, 'referenceColumn' | 'hypothesisColumn'> & { raw?: boolean };
type Scores = Record<string, unknown>;

const number = (name: string, read = (scores: Scores) => scores[name] as number): Column<Scores> => ({
  name,
  value: read,
  show: (scores) => String(Number(read(scores).toFixed(3))),
  width: Math.max(name.length, 6),
});

/** Such as `वह [कल→आज] आया [→था]`. */
const alignmentText = ({ alignment }: Scores): string =>
  (alignment as Aligned[])
    .map(({ reference = '', hypothesis = '' }) =>
      reference === hypothesis ? reference : `[${reference}→${hypothesis}]`,
    )
    .join(' ');

const COLUMNS: Record<Measure, Column<Scores>[]> = {
  wer: [
    ...['wer', 'cer', 'substitutions', 'deletions', 'insertions', 'words'].map((name) => number(name)),
    { name: 'alignment', value: alignmentText },
  ],
  rouge: ['rouge1', 'rouge2', 'rougeL'].map((name) => number(name, (scores) => (scores[name] as Rouge['rouge1']).f1)),
  bleu: [number('bleu')],
  chrf: [number('chrf')],
};

function readGivenPairs(
  texts: string[],
  flags: Flags,
  onProgress: (fraction: number) => void,
): AsyncIterable<PairRow> | PairRow[] {
  const { input } = flags;
  if (!texts.length) {
    const { referenceColumn, hypothesisColumn } = flags;
    const source = input === undefined || input === '-' ? process.stdin : input;
    return readPairs(source, { ...tableOptions(flags), referenceColumn, hypothesisColumn, onProgress });
  }
  if (texts.length === 2 && input === undefined)
    return [{ row: 1, fields: {}, reference: texts[0]!, hypothesis: texts[1]! }];
  throw new BolchalError('invalid_input', 'Give a reference and a hypothesis, each in quotes, or else --input.');
}

function scoreRow(pair: PairRow, scorer: Scorer<Scores>, { maxCharacters }: Flags): Outcome<Scores> {
  if ('error' in pair) return pair;
  const { row, fields, reference, hypothesis } = pair;
  try {
    if (Math.max(reference.length, hypothesis.length) <= maxCharacters)
      return { row, fields, result: scorer.add(pair) };
    throw new BolchalError(
      'too_large',
      `Row ${row} has a text of over ${maxCharacters} characters. Split it, or raise --max-characters.`,
    );
  } catch (error) {
    if (!(error instanceof BolchalError)) throw error;
    return { row, fields, error };
  }
}

export function addScoreCommand(program: Command): void {
  withTableFile(program.command('score'))
    .description('compare hypotheses with references')
    .addArgument(new Argument('<measure>').choices(MEASURES))
    .argument('[text...]', 'a reference and a hypothesis; without them, standard input holds JSON lines')
    .option('--input <file>', 'a table: CSV, Excel, ODS or JSON')
    .option('--reference-column <name>', 'default: found by its name')
    .option('--hypothesis-column <name>', 'default: found by its name')
    .option('--raw', 'for wer: count case, punctuation, nasals and nuktas too')
    .addOption(formatOption())
    .addOption(maxCharactersOption())
    .action(async (measure: Measure, texts: string[], flags: Flags) => {
      const scorer: Scorer<Scores> = createScorer(measure, flags);
      await printOutcomes(flags, COLUMNS[measure], async function* (progress) {
        for await (const pair of readGivenPairs(texts, flags, progress.read)) yield scoreRow(pair, scorer, flags);
      });
      const totals = Object.entries(scorer.total()).map(
        ([name, value]) => `${name} ${Number((value as number).toFixed(6))}`,
      );
      if (!texts.length) console.error(`In all: ${totals.join(', ')}`);
    });
}
