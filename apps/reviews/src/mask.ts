// What exports and reports hide.
import type { Bolchal } from '@bolchal/nlp';
import type { Review } from '@bolchal/review-views';
import { blankSecrets } from '@bolchal/store';
import { foldName } from '@bolchal/tables';

/** `maxCharacters` is the longest text that `nlp` takes. */
export type Reader = { readonly nlp: Bolchal; readonly maxCharacters: number };
/** Whether a cell of another column may be shown. */
export type CellTest = (column: string, value: string) => boolean;

const DOT = '•';
const HIDDEN_CELL = DOT.repeat(3);
/** A column with more values than this is free text. */
const MOST_CHOICES = 1000;

/** A count, a price, a version or a moment. Longer numbers may be phones or postcodes, and a bare day a birthday. */
const MEASURE =
  /^(?:[-₹$]? ?\d{1,5}(?:\.\d{1,2})?|v?\d{1,3}\.\d{1,3}(?:\.\d{1,3})?|true|false|yes|no|20\d\d-\d\d-\d\d[T ](?!00:00)\d\d:[\d:.]+ ?(?:Z|UTC|[+-][\d:]+)?)$/i;
/** One of a few choices, such as a city, a plan or a device, and so no sentence, address or date. */
const CHOICE = /^(?:[\p{L}\p{M}&.'()/_-]+(?: [\p{L}\p{M}&.'()/_-]+){0,2}|\p{L}[\p{L}\p{M} _-]{0,20}\d{1,3}\p{L}?)$/u;
/** A header can only add to what is hidden: a regular customer's name repeats as a city's does. */
const PERSONAL_HEADER =
  /^(?!app|product|item|package|device|city|state|country|store|brand|plan).*(?:name|नाम)|(?:user|author|reviewer|customer|buyer|by|from)(?:id)?$|handle|address|पता|birth|^dob$|^age$|जन्म/;

/** Hides personal data behind as many dots, so that every span keeps its place. */
export async function hidePersonalData({ nlp, maxCharacters }: Reader, texts: readonly string[]): Promise<string[]> {
  const telling = [...new Set(texts)].filter((text) => /[\p{L}\p{N}]/u.test(text));
  const hidden = new Map(telling.map((text) => [text, DOT.repeat(text.length)]));
  // What is too long to be read stays hidden whole.
  const readable = telling.filter((text) => text.length <= maxCharacters || [...text].length <= maxCharacters);
  const analyses = await nlp.analyze(
    readable.map((text) => text.toWellFormed()),
    { tasks: ['pii'], background: true },
  );
  for (const [index, { text, pii }] of analyses.entries()) hidden.set(readable[index]!, blankSecrets(text, pii, DOT));
  return texts.map((text) => hidden.get(text) ?? text);
}

/** Each column's values with their counts. A column is given up once it has too many. */
async function countValues(rows: AsyncIterable<Review['fields']>): Promise<Map<string, Map<string, number>>> {
  const columns = new Map<string, Map<string, number>>();
  for await (const fields of rows) {
    for (const [name, value] of Object.entries(fields)) {
      const counts = columns.get(name) ?? columns.set(name, new Map()).get(name)!;
      const choice = CHOICE.test(value) ? value : '';
      if (counts.size <= MOST_CHOICES) counts.set(choice, (counts.get(choice) ?? 0) + 1);
    }
  }
  return columns;
}

/** A column is a list of choices if its short values repeat, and are not people's names. */
async function findChoices(nlp: Bolchal, counts: ReadonlyMap<string, number>): Promise<string[]> {
  const choices = [...counts.keys()].filter(Boolean);
  const chosen = choices.reduce((sum, choice) => sum + counts.get(choice)!, 0);
  const distinct = new Set(choices.map((choice) => choice.toLowerCase())).size;
  if (counts.size > MOST_CHOICES || chosen < 2 * distinct || chosen < 4 * (counts.get('') ?? 0)) return [];
  const analyses = await nlp.analyze(choices, { tasks: ['entities'], background: true });
  const others = choices.filter((_, index) => !analyses[index]!.entities.some(({ type }) => type === 'PER'));
  return others.length > (2 / 3) * choices.length ? others : [];
}

/** Learns from a data set's other columns which of their cells say nothing of a person. All else is hidden. */
export async function surveyColumns(
  nlp: Bolchal,
  rows: AsyncIterable<Review['fields']>,
  kept: readonly string[],
): Promise<CellTest> {
  const choices = new Map<string, Set<string>>();
  for (const [name, counts] of await countValues(rows)) {
    if (!PERSONAL_HEADER.test(foldName(name))) choices.set(name, new Set(await findChoices(nlp, counts)));
  }
  return (column, value) =>
    kept.includes(column) || (choices.has(column) && (choices.get(column)!.has(value) || MEASURE.test(value)));
}

export async function maskReviews(
  reader: Reader,
  reviews: readonly Review[],
  isShown: CellTest = () => false,
): Promise<Review[]> {
  // An id joins a row back to its source, so its digits stay even if they look like a phone's.
  const mailed = (id?: string): string[] => (id?.includes('@') ? [id] : []);
  const texts = reviews.flatMap(({ text, product, sourceId, fields }) => [
    text,
    product ?? '',
    ...mailed(sourceId),
    ...Object.entries(fields).flatMap(([name, value]) => (isShown(name, value) ? value : [])),
  ]);
  const hidden = new Map((await hidePersonalData(reader, texts)).map((text, index) => [texts[index]!, text]));
  return reviews.map(({ text, product, sourceId, fields, ...review }) => ({
    ...review,
    text: hidden.get(text)!,
    product: product && hidden.get(product)!,
    sourceId: mailed(sourceId).length ? hidden.get(sourceId!) : sourceId,
    fields: Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, isShown(name, value) ? hidden.get(value)! : HIDDEN_CELL]),
    ),
  }));
}
