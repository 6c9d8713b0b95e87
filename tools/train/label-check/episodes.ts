// Small classifiers, made from public sets with some of their labels left out, and texts to ask each of them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '@bolchal/classification';
import { dot, pick, shuffle, type Random } from '@bolchal/sequence';
import { sentences } from '@bolchal/text';
import { FAQ_FOLDER, readFaqs, type Faq } from '../../eval/faqs';
import { readRows } from '../../eval/rows';

/** A query's label is missing from the examples if the right answer is none. */
export type Episode = { readonly examples: Example[]; readonly queries: Example[] };
type Text = Example & { readonly translation?: string };
type Source = { readonly texts: readonly Text[]; readonly episodes: number };
export type Embed = (text: string) => Promise<ArrayLike<number>>;

const BOTS = ['curekart', 'powerplay11', 'sofmattress'];
const LABEL_COUNTS = [2, 3, 4, 6, 8, 12, 16, 24];
const LABEL_SIZES = [3, 5, 7, 10, 15, 25];
const MOST_EXAMPLES = 250;
const CLINC_ROWS_OF_LABEL = 24;
const QUERIES = { inScope: 70, near: 25, far: 8, stray: 14 };
// The other FAQs taught the embeddings, or are held out.
const FAQ_EPISODES = { 'check-': 2, 'labels-': 12 };
const MISTYPED_SHARE = 0.08;
const ASIDE_SHARE = 0.3;
const TRANSLATED_SHARE = 0.5;
// People's messages are less like a bot's examples than those are like each other, so near copies are not asked.
const COPY_SIMILARITIES = [0.7, 0.8, 0.9];

const readLines = (file: string): string[] =>
  readFileSync(join(FAQ_FOLDER, '../general', file), 'utf8')
    .trim()
    .split('\n');
const ASIDES = readLines('asides.txt');

const unlabelled = (text: string): Example => ({ text, label: '' });

/** People greet, explain themselves and mistype, where a bot's examples come to the point. */
function asInChat(text: string, random: Random): string {
  const mistyped = text.replace(/\p{L}{5,}/gu, (word) => {
    const at = 1 + Math.floor(random() * (word.length - 1));
    return random() < MISTYPED_SHARE ? word.slice(0, at) + word.slice(at + 1) : word;
  });
  const aside = (): string => (random() < ASIDE_SHARE ? pick(ASIDES, random) : '');
  return `${aside()} ${mistyped} ${aside()}`.trim();
}

const byLabel = <Item extends Example>(items: readonly Item[]): Map<string, Item[]> => {
  const groups = new Map<string, Item[]>();
  for (const item of items) (groups.get(item.label) ?? groups.set(item.label, []).get(item.label)!).push(item);
  return groups;
};
const unique = <Item extends Example>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [item.text.toLowerCase().replace(/\s+/g, ' ').trim(), item])).values(),
];

function readSources(data: string): { sources: Source[]; strays: Text[] } {
  const bots = readRows(data, 'railway/hint3', 'train');
  const clinc = byLabel(readRows(data, 'railway/clinc150', 'train'));
  const chat = readLines('chat.txt');
  const strays = [...clinc.get('oos')!.slice(0, chat.length / 2), ...chat.map(unlabelled)];
  clinc.delete('oos');
  const sources = [
    ...BOTS.map((name) => ({ texts: bots.filter(({ source }) => source === name), episodes: 25 })),
    { texts: [...clinc.values()].flatMap((own) => own.slice(0, CLINC_ROWS_OF_LABEL)), episodes: 30 },
    { texts: readRows(data, 'railway/massive-hi-en', 'dev'), episodes: 35 },
  ];
  return { sources: sources.map((source) => ({ ...source, texts: unique(source.texts) })), strays };
}

/** The labels, from the nearest to a random one, since a product's labels share a subject. */
async function aroundOneLabel(groups: Map<string, Text[]>, embed: Embed, random: Random): Promise<string[]> {
  const labels = [...groups.keys()];
  const vectors = await Promise.all(labels.map((label) => embed(pick(groups.get(label)!, random).text)));
  const middle = pick(vectors, random);
  const likeness = new Map(labels.map((label, at) => [label, dot(vectors[at]!, middle)]));
  return labels.sort((left, right) => likeness.get(right)! - likeness.get(left)!);
}

async function drawEpisode(source: Source, strays: readonly Text[], embed: Embed, random: Random): Promise<Episode> {
  const groups = byLabel(shuffle([...source.texts], random));
  const ordered = await aroundOneLabel(groups, embed, random);
  const count = Math.min(pick(LABEL_COUNTS, random), Math.floor(ordered.length * 0.75));
  const near = shuffle(ordered.slice(0, 3 * count), random);
  const labels = near.filter((label) => groups.get(label)!.length > 2).slice(0, count);
  if (labels.length < 2) return drawEpisode(source, strays, embed, random);

  const size = Math.min(pick(LABEL_SIZES, random), Math.floor(MOST_EXAMPLES / labels.length));
  const examples = labels.flatMap((label) => {
    const own = groups.get(label)!;
    return own.splice(0, Math.max(2, Math.min(Math.round(size * (0.5 + random())), Math.floor(own.length * 0.7))));
  });
  const known = await Promise.all(examples.map(({ text }) => embed(text)));
  const copySimilarity = pick(COPY_SIMILARITIES, random);
  const inScope: Text[] = [];
  for (const query of shuffle(
    labels.flatMap((label) => groups.get(label)!),
    random,
  )) {
    if (inScope.length === QUERIES.inScope) break;
    const vector = await embed(query.text);
    if (known.every((each) => dot(each, vector) < copySimilarity)) inScope.push(query);
  }
  const some = (texts: readonly Text[], most: number): Text[] =>
    shuffle([...texts], random).slice(0, Math.ceil((most * inScope.length) / QUERIES.inScope));
  const outside = (from: string[]): Text[] =>
    from.flatMap((label) => (labels.includes(label) ? [] : groups.get(label)!));
  const far = [...some(outside(ordered), QUERIES.far), ...some(strays, QUERIES.stray)];
  const isTranslated = random() < TRANSLATED_SHARE;
  const queries = [...inScope, ...some(outside(near), QUERIES.near), ...far].map(({ text, translation, label }) => ({
    text: asInChat((isTranslated && translation) || text, random),
    label,
  }));
  return { examples: examples.map(({ text, label }) => ({ text, label })), queries };
}

/** Each entry is a label with a few examples, in mixed scripts. */
function faqEpisode({ entries }: Faq, strays: readonly Text[], random: Random): Episode {
  const examples: Example[] = [];
  const queries = shuffle([...strays], random).slice(0, QUERIES.far / 2);
  for (const { passage: label, asked, nearMisses } of entries) {
    const [query, ...known] = shuffle([...asked], random).map((text) => ({ text, label }));
    examples.push(...known, { text: sentences(label)[0]!.text, label });
    queries.push(query!, ...(random() < 0.5 ? [unlabelled(pick(nearMisses, random))] : []));
  }
  return { examples: unique(examples), queries };
}

export async function* drawEpisodes(data: string, embed: Embed, random: Random): AsyncGenerator<Episode> {
  const { sources, strays } = readSources(data);
  for (const [prefix, episodes] of Object.entries(FAQ_EPISODES)) {
    const files = readdirSync(FAQ_FOLDER).filter((file) => file.startsWith(prefix));
    for (const faq of files.flatMap(readFaqs))
      yield* Array.from({ length: episodes }, () => faqEpisode(faq, strays, random));
  }
  for (const source of sources) {
    await Promise.all(source.texts.map(({ text }) => embed(text)));
    for (let done = 0; done < source.episodes; done++) yield drawEpisode(source, strays, embed, random);
  }
}
