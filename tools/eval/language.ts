import { loadLanguageIdentifier } from '@bolchal/language';
import { dakshinaSentences, flores, taggedSentences } from '../train/language/corpora';
import { reviews, taggedMessages } from '../train/language/informal-text';
import { PROFILES } from '../train/language/profiles';
import { messages, treebank, withTags, type TaggedSentence } from '../train/language/tagged-text';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

type Row = { readonly text: string; readonly code: string };

// Languages in Devanagari that Bolchal does not name: the right answer for them is `und`.
const UNKNOWN_IN_FLORES = ['mai_Deva', 'bho_Deva', 'san_Deva'];
const LONGEST_SHORT_REVIEW = 30;

function figure(set: string, measure: string, isRight: readonly boolean[]): Figure {
  return {
    area: 'Language',
    set,
    measure,
    value: isRight.filter(Boolean).length / isRight.length,
    rows: isRight.length,
  };
}

export async function evaluate({ data, sample }: EvaluationOptions): Promise<Figure[]> {
  const identifier = await loadLanguageIdentifier();
  const judge = (rows: Row[]): boolean[] =>
    evenSample(rows, sample).map(({ text, code }) => identifier.identify(text).code === code);

  const native = PROFILES.flatMap(({ code, flores: name }) =>
    flores(data, name, 'test').map((text) => ({ text, code })),
  );
  const unknown = UNKNOWN_IN_FLORES.flatMap((name) =>
    flores(data, name, 'test').map((text) => ({ text, code: 'und' })),
  );
  const romanized = PROFILES.filter(({ dakshina }) => dakshina).flatMap(({ code }) =>
    dakshinaSentences(data, code, 'test').map(({ roman }) => ({ text: roman, code })),
  );
  const tweets = taggedSentences(data, 'language/l3cube-hinglid/test.txt.gz');
  const byWord = (sentences: string[][][], language?: string): boolean[] =>
    evenSample(sentences, sample).flatMap((rows) => {
      const words = identifier.words(rows.map(([token]) => token).join(' '), language);
      const languageAt = new Map(words.map((word) => [word.start, word.language]));
      let start = 0;
      return rows.flatMap(([token, tag = '']) => {
        const given = languageAt.get(start);
        start += token!.length + 1;
        return /^(?:hi|en)$/i.test(tag) ? [given === tag.toLowerCase()] : [];
      });
    });
  const byTag = (sentences: TaggedSentence[]): boolean[] =>
    evenSample(sentences, sample)
      .flatMap((sentence) => withTags(sentence, (text) => identifier.words(text)))
      .flatMap(({ gold, pos }) => (gold ? gold === pos : []));
  const short = reviews(data, 'test').filter((text) => text.length <= LONGEST_SHORT_REVIEW && /[a-z]/i.test(text));
  const isCovered = (text: string): boolean => ['en', 'hi'].includes(identifier.identify(text).code);

  return [
    figure('sib200-flores test', 'accuracy', judge([...native, ...unknown])),
    figure('dakshina-sentences romanized test', 'accuracy', judge(romanized)),
    figure('l3cube-hinglid test', 'word accuracy', byWord(tweets, 'hi')),
    figure('l3cube-hinglid test', 'word accuracy among all languages', byWord(tweets)),
    figure('icon2016-hindi-english, fifth', 'word accuracy', byWord(taggedMessages(data, 'test'), 'hi')),
    figure('ud-hindi-pud, fifth', 'part-of-speech accuracy', byTag(treebank(data, 'test'))),
    figure('icon2016-hindi-english, fifth, English words', 'part-of-speech accuracy', byTag(messages(data, 'test'))),
    figure('short Indian reviews, fifth', 'share named English or Hindi', evenSample(short, sample).map(isCovered)),
  ];
}
