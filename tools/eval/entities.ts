import { entityReport, type EntityReport, type LabelledSentence } from '@bolchal/metrics';
import { load, TAGGERS, type Bolchal, type TaggerName } from '@bolchal/nlp';
import { conll, hiner, hinglishTweets, mahaNer } from './entity-sets';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

const NAME_TYPES = ['PER', 'ORG', 'LOC'];
const VILLAGE_STUB = 'गाँव है';
// The tweets' labels call these common nouns organizations or places. The models are not taught to.
const COMMON_NOUN = /^(?:desh\w*|muslims?|hindus?|sarkaa?r|govt|government|indians?|political party)$/i;

function withoutCommonNouns({ text, entities }: LabelledSentence): LabelledSentence {
  return { text, entities: entities.filter(({ start, end }) => !COMMON_NOUN.test(text.slice(start, end))) };
}

async function score(nlp: Bolchal, sentences: LabelledSentence[], tagger: TaggerName): Promise<EntityReport> {
  const results = await nlp.analyze(
    sentences.map(({ text }) => text),
    { tasks: ['entities'], tagger },
  );
  const isName = ({ type }: { type: string }): boolean => NAME_TYPES.includes(type);
  return entityReport(
    results.map(({ entities }, index) => ({
      expected: sentences[index]!.entities.filter(isName),
      predicted: entities.filter(isName),
    })),
  );
}

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const [hindi, tweets] = [hiner(data), hinglishTweets(data)];
  const sets: Record<string, LabelledSentence[]> = {
    'HiNER, fifth, without village stubs': hindi.filter(({ text }) => !text.includes(VILLAGE_STUB)),
    'HiNER, fifth, all': hindi,
    'Hinglish tweets, fifth': tweets,
    ...(!sample && {
      'Hinglish tweets, fifth, common nouns unlabelled': tweets.map(withoutCommonNouns),
      'MahaNER Marathi, test': mahaNer(data),
      'Bengali news, test': conll(data, 'ner/bengali-news-ner/test_data.txt.gz'),
      ...Object.fromEntries(
        ['Hindi', 'Urdu', 'Odia', 'Telugu'].map((name) => [
          `IL-NER ${name}, test`,
          conll(data, `ner/il-ner/${name}-test.txt.gz`),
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
