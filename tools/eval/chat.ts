import { readFileSync } from 'node:fs';
import { calibrationError } from '@bolchal/metrics';
import { load } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { readRows, texts } from './rows';
import { evenSample } from './splits';

const LEAST_CONFIDENCE = 0.75;
const PHRASINGS = 'Unseen phrasings (model-labelled)';

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  function share<Row>(set: string, measure: string, rows: Row[], counts: (row: Row) => boolean): void {
    figures.push({ area: 'Chatbot', set, measure, value: rows.filter(counts).length / rows.length, rows: rows.length });
  }

  const [, ...lines] = readFileSync(new URL('chat-intents.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const answers = await Promise.all(
    evenSample(lines, sample).map(async (line) => {
      const [form, intent, text] = line.split('\t');
      const { label, score } = await nlp.label(text!, { model: 'railway-intents' });
      return { form, intent, confidence: score, correct: label === intent };
    }),
  );
  for (const form of ['hindi', 'hinglish', 'english']) {
    share(
      PHRASINGS,
      `intent accuracy, ${form}`,
      answers.filter((each) => each.form === form),
      ({ correct }) => correct,
    );
  }
  const kept = answers.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  share(PHRASINGS, 'confident enough to answer', answers, (each) => kept.includes(each));
  share(PHRASINGS, 'intent accuracy on those', kept, ({ correct }) => correct);
  share(
    PHRASINGS,
    'emergencies found',
    answers.filter(({ intent }) => intent === 'emergency'),
    ({ correct }) => correct,
  );
  figures.push({
    area: 'Chatbot',
    set: PHRASINGS,
    measure: 'calibration error',
    value: calibrationError(answers),
    rows: answers.length,
  });

  const outOfScope = evenSample(readRows(data, 'railway/clinc150'), sample);
  const strays = await nlp.label(texts(outOfScope), { model: 'railway-intents' });
  share(
    'CLINC150 out-of-scope test',
    'declined or escalated',
    strays,
    ({ label, score }) => ['out_of_scope', 'human', 'emergency'].includes(label) || score < LEAST_CONFIDENCE,
  );
  await nlp.close();
  return figures;
}
