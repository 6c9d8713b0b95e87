import { readFileSync } from 'node:fs';
import { openRecognizer } from '@bolchal/chatbot';
import { calibrationError } from '@bolchal/metrics';
import { load } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

const LEAST_CONFIDENCE = 0.5;
const PHRASINGS = 'Unseen phrasings (model-labelled)';
/** The phrasings have twenty intents, and each of these commands is a part of one of them. */
const BROADER: Record<string, string> = {
  my_bookings: 'pnr_status',
  departures: 'train_schedule',
  coach_position: 'platform_info',
  refund_status: 'complaint',
  complaint_status: 'complaint',
};

export async function evaluate({ sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const figures: Figure[] = [];
  function share<Row>(set: string, measure: string, rows: Row[], counts: (row: Row) => boolean): void {
    figures.push({ area: 'Chatbot', set, measure, value: rows.filter(counts).length / rows.length, rows: rows.length });
  }

  const [, ...lines] = readFileSync(new URL('chat-intents.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const recognizer = await openRecognizer(nlp, { leastConfidence: LEAST_CONFIDENCE });
  const answers = await Promise.all(
    evenSample(lines, sample).map(async (line) => {
      const [form, intent, text] = line.split('\t');
      const { label, score } = await recognizer.recognize(text!);
      const alone = await nlp.label(text!, { model: 'railway-intents' });
      const correct = (BROADER[label] ?? label) === intent;
      return { form, intent, confidence: score, correct, isLabelled: alone.label === intent };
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
  share(PHRASINGS, 'accuracy of label, with railway-intents', answers, ({ isLabelled }) => isLabelled);
  await nlp.close();
  return figures;
}
