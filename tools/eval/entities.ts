import { entityReport, type EntityReport } from '@bolchal/metrics';
import { load, TAGGERS, type Bolchal, type TaggerName } from '@bolchal/nlp';
import type { EvaluationOptions, Figure } from './figure';
import { marathiTweets, realRows } from './real-rows';
import { markedSpans, readRows, texts, type Row } from './rows';
import { evenSample } from './splits';

const NAME_TYPES = ['PER', 'ORG', 'LOC'];
const VILLAGE_STUB = 'गाँव है';

async function score(nlp: Bolchal, sentences: Row[], tagger: TaggerName): Promise<EntityReport> {
  const results = await nlp.analyze(texts(sentences), { tasks: ['entities'], tagger });
  const isName = ({ type }: { type: string }): boolean => NAME_TYPES.includes(type);
  return entityReport(
    results.map(({ entities }, index) => ({
      expected: markedSpans(sentences[index]!.entities).filter(isName),
      predicted: entities.filter(isName),
    })),
  );
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const hindi = readRows(data, 'ner/hiner');
  const tweets = readRows(data, 'ner/hinglish-tweets');
  const otherLanguages = sample ? [] : readRows(data, 'ner/il-ner');
  const sets: Record<string, Row[]> = {
    'Real comments and reviews, fifth': realRows(data, 'entities'),
    'HiNER, fifth, without village stubs': hindi.filter(({ text }) => !text.includes(VILLAGE_STUB)),
    'HiNER, fifth, all': hindi,
    // The set's own labels call some common nouns organizations or places. The models are not taught to.
    'Hinglish tweets, fifth': tweets.map((row) => ({ ...row, entities: row.evidence })),
    ...(!sample && {
      'Hinglish tweets, fifth, common nouns unlabelled': tweets,
      'Real Marathi tweets, fifth': marathiTweets(data, 'entities'),
      'MahaNER Marathi, test': readRows(data, 'ner/mahaner').filter(({ part }) => part === 'test'),
      'Bengali news, test': readRows(data, 'ner/bengali-news-ner'),
      ...Object.fromEntries(
        Object.entries({ Hindi: 'hi', Urdu: 'ur', Odia: 'or', Telugu: 'te' }).map(([name, code]) => [
          `IL-NER ${name}, test`,
          otherLanguages.filter(({ language }) => language === code),
        ]),
      ),
    }),
  };

  const figures: Figure[] = [];
  for (const [set, all] of Object.entries(sets)) {
    const sentences = evenSample(
      all.filter(({ text }) => /\p{L}/u.test(text)),
      sample,
    );
    for (const tagger of TAGGERS) {
      const report = await score(nlp, sentences, tagger);
      const byType = sample ? [] : NAME_TYPES.map((type) => [`${type} F1`, report.types[type]?.f1 ?? 0] as const);
      for (const [measure, value] of [['F1', report.f1] as const, ...byType]) {
        figures.push({ area: 'Entities', set, measure: `${tagger} ${measure}`, value, rows: sentences.length });
      }
    }
  }
  await nlp.close();
  return figures;
}
