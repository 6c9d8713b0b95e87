import type { PartOfSpeech } from '@bolchal/language';
import { inTestFifth } from '../../eval/splits';
import { taggedSentences } from './corpora';
import { taggedMessages } from './informal-text';
import { languageTable } from './profiles';

export type TaggedSentence = readonly (readonly [token: string, tag: PartOfSpeech | undefined])[];

const FROM_TREEBANK: Readonly<Record<string, string | undefined>> = {
  AUX: 'VERB',
  CCONJ: 'CONJ',
  SCONJ: 'CONJ',
  INTJ: 'X',
};
const FROM_ICON: Readonly<Record<string, PartOfSpeech>> = {
  G_N: 'NOUN',
  G_V: 'VERB',
  G_J: 'ADJ',
  G_R: 'ADV',
  G_PRP: 'PRON',
  DT: 'DET',
  PSP: 'ADP',
  CC: 'CONJ',
  G_PRT: 'PART',
  $: 'NUM',
};

/** The Hindi PUD treebank, which has no split of its own. */
export function treebank(data: string, part: 'training' | 'test'): TaggedSentence[] {
  return taggedSentences(data, 'language/ud-hindi-pud/hi_pud-ud-test.conllu.gz')
    .filter(
      (rows) => inTestFifth(rows.find(([line]) => line!.startsWith('# text = '))![0]!.slice(9)) === (part === 'test'),
    )
    .map((rows) =>
      rows
        .filter(([id, , , tag]) => /^\d+$/.test(id!) && tag !== 'PUNCT')
        .map(([, token, , tag]) => [token!, (FROM_TREEBANK[tag!] ?? tag) as PartOfSpeech]),
    );
}

/** ICON 2016 messages, with the tags of their English words only: the Hindi ones are mostly wrong ("ka" as a noun). */
export function messages(data: string, part: 'training' | 'test'): TaggedSentence[] {
  return taggedMessages(data, part).map((rows) =>
    rows.map(([token, language, tag]) => {
      if (language === 'ne' && tag === 'G_N') return [token!, 'PROPN'];
      return [token!, language === 'en' ? FROM_ICON[tag!] : undefined];
    }),
  );
}

/** Model-labelled chat, for the pronouns and verb forms that news lacks. */
export function chat(): TaggedSentence[] {
  return languageTable('hi', 'tagged.txt').map((line) =>
    line.split(' ').map((entry) => entry.split('/') as [string, PartOfSpeech]),
  );
}

/** The words that the product finds in a sentence, each with the tag of the token that starts where it does. */
export function withTags<Word extends { start: number }>(
  sentence: TaggedSentence,
  wordsOf: (text: string) => Word[],
): (Word & { gold?: PartOfSpeech })[] {
  const tagAt = new Map<number, PartOfSpeech | undefined>();
  let start = 0;
  for (const [token, tag] of sentence) {
    tagAt.set(start, tag);
    start += token.length + 1;
  }
  return wordsOf(sentence.map(([token]) => token).join(' ')).map((word) => ({ ...word, gold: tagAt.get(word.start) }));
}
