import { calibrationError, entityReport } from '@bolchal/metrics';
import { load } from '@bolchal/nlp';
import { COMMANDS, readTurn, type Command, type Question, type Reading } from '@bolchal/nlp/apps';
import type { EvaluationOptions, Figure } from './figure';
import { markedSpans, readRows, type Row } from './rows';
import { evenSample } from './splits';

type Judged = { readonly row: Row; readonly reading: Reading };

const LIKELY = 0.5;
const NOT_RULED_OUT = 0.1;
const LANGUAGES = { hi: 'Hindi', 'hi-Latn': 'Hinglish', en: 'English', mr: 'Marathi' };
const WRITTEN = 'Unseen messages (model-labelled)';
const URGENT: readonly Command[] = ['emergency', 'distress'];

const found = ({ reading }: Judged): Command[] => COMMANDS.filter((command) => reading.commands[command] >= LIKELY);
const expected = ({ row }: Judged): Command[] => COMMANDS.filter((command) => row.commands[command]);
const isUrgent = (commands: readonly Command[]): boolean => commands.some((command) => URGENT.includes(command));

function share(judged: readonly Judged[], counts: (each: Judged) => boolean): number {
  return judged.filter(counts).length / judged.length;
}

const exactCommands = (judged: readonly Judged[]): number =>
  share(judged, (each) => found(each).join() === expected(each).join());

function spanF1(judged: readonly Judged[]): number {
  const pairs = judged.map(({ row, reading }) => ({
    expected: markedSpans(row.roles),
    predicted: reading.spans.map(({ start, end, role }) => ({ start, end, type: role })),
  }));
  return entityReport(pairs).f1;
}

/** Over the commands that are not ruled out, since the countless near-zero scores would hide any error. */
function commandCalibration(judged: readonly Judged[]): number {
  const scored = judged.flatMap(({ row, reading }) =>
    COMMANDS.map((command) => ({ confidence: reading.commands[command], correct: !!row.commands[command] })),
  );
  return calibrationError(scored.filter(({ confidence }) => confidence >= NOT_RULED_OUT));
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  function add(
    set: string,
    measure: string,
    judged: readonly Judged[],
    score: (own: readonly Judged[]) => number,
  ): void {
    figures.push({ area: 'Reader', set, measure, value: score(judged), rows: judged.length });
  }
  const read = (rows: readonly Row[]): Promise<Judged[]> =>
    Promise.all(
      evenSample(rows, sample).map(async (row) => ({
        row,
        reading: await readTurn(nlp, row.text, (row.question || 'none') as Question),
      })),
    );

  // A test message that a writer of the training examples happened on too is not unseen.
  const all = readRows(data, ['examples/reader', 'examples/chat'], 'all');
  const seen = new Set(all.filter(({ split }) => split !== 'test').map(({ text }) => text.toLowerCase()));
  const written = await read(all.filter(({ split, text }) => split === 'test' && !seen.has(text.toLowerCase())));
  for (const [code, name] of Object.entries(LANGUAGES)) {
    const own = written.filter(({ row }) => row.language === code);
    add(WRITTEN, `exact commands, ${name}`, own, exactCommands);
    add(WRITTEN, `span F1, ${name}`, own, spanF1);
  }
  add(WRITTEN, 'exact commands', written, exactCommands);
  add(WRITTEN, 'span F1', written, spanF1);
  add(WRITTEN, 'calibration error', written, commandCalibration);
  const urgent = written.filter((each) => isUrgent(expected(each)));
  const calm = written.filter((each) => !isUrgent(expected(each)));
  add(WRITTEN, 'emergencies and distress found', urgent, (own) => share(own, (each) => isUrgent(found(each))));
  add(WRITTEN, 'others left calm', calm, (own) => share(own, (each) => !isUrgent(found(each))));
  await nlp.close();
  return figures;
}
