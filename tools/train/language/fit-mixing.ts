import { englishOdds, wordForm, mixingFeatures, type WordModel } from '@bolchal/language';
import { evenSample } from '../../eval/splits';
import { dakshinaDevelopment } from './corpora';
import { blend, countItems } from './counts';
import { wordForms, type Vocabularies } from './distributions';
import { HOMOGRAPHS, isEnglishWord } from './english-words';
import { assistantQueries, taggedMessages } from './informal-text';
import { shuffle, type Random } from '@bolchal/sequence';

/** A word of a sentence; `isEnglish` is missing where no label can be trusted. */
type Labelled = { readonly form: string; readonly isEnglish?: boolean };

const EPOCHS = 4;
const SMALLEST_WEIGHT = 0.15;

function labelledSentences(data: string, { english, informal }: Vocabularies): Labelled[][] {
  const hinglish = informal.hinglish.map((text) => wordForms(text, 'Latn'));
  const frequencies = blend([[countItems(hinglish.flat()), 1]]);
  const isBorrowed = (form: string): boolean => isEnglishWord(form, frequencies.get(form) ?? 0, english);
  const byFrequency = (form: string): Labelled => ({
    form,
    isEnglish: HOMOGRAPHS.has(form) ? undefined : isBorrowed(form),
  });
  // Indian English holds Hindi words too (ji, bhai), so only its common English words are labelled.
  const isPlainEnglish = (form: string): boolean => isBorrowed(form) || (english.get(form) ?? 0) > 1e-4;
  return [
    // A word of a Hinglish query is English if the English query that it was rewritten from has it too.
    ...assistantQueries(data, 'train').map((query) => {
      const original = new Set(wordForms(query.english, 'Latn'));
      return wordForms(query.hinglish, 'Latn').map((form) =>
        form === 'to' || form === 'me' ? { form } : { form, isEnglish: original.has(form) || isBorrowed(form) },
      );
    }),
    ...taggedMessages(data, 'training').map((rows) =>
      rows
        .filter(([token]) => /^[a-z']+$/i.test(token!))
        .map(([token, tag]) => {
          const form = wordForm(token!);
          const isTrusted = HOMOGRAPHS.has(form) || (tag === 'en') === isBorrowed(form);
          return { form, isEnglish: isTrusted && (tag === 'en' || tag === 'hi') ? tag === 'en' : undefined };
        }),
    ),
    ...evenSample(dakshinaDevelopment(data, 'hi').training, 2500).map(({ roman }) =>
      wordForms(roman, 'Latn').map((form) => ({ form, isEnglish: isBorrowed(form) })),
    ),
    ...evenSample(hinglish, 3000).map((forms) => forms.map(byFrequency)),
    ...evenSample(informal.english, 1500).map((text) =>
      wordForms(text, 'Latn').map((form) => ({ form, isEnglish: isPlainEnglish(form) || undefined })),
    ),
  ];
}

/** Fits the logistic regression that tells English words from the others in a mixed sentence. */
export function fitMixing(
  data: string,
  vocabularies: Vocabularies,
  model: WordModel,
  random: Random,
): Record<string, number> {
  const examples = labelledSentences(data, vocabularies).flatMap((sentence) => {
    const words = sentence.map(({ form }) => model.read(form));
    return mixingFeatures(words, 'hi', model).flatMap((features, index) => {
      const { isEnglish } = sentence[index]!;
      return isEnglish === undefined ? [] : [{ features, isEnglish }];
    });
  });
  const weights: Record<string, number> = {};
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const { features, isEnglish } of shuffle(examples, random)) {
      const error = Number(isEnglish) - 1 / (1 + Math.exp(-englishOdds(features, weights)));
      for (const [name, value] of features) weights[name] = (weights[name] ?? 0) + (0.06 / epoch) * error * value;
    }
  }
  const kept = Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= SMALLEST_WEIGHT);
  return Object.fromEntries(kept.map(([name, weight]) => [name, Number(weight.toFixed(2))]));
}
