import { dot } from '@bolchal/sequence';
import type { Input, Row } from '../learners/learner';

/** One of the likeliest labels, and the numbers that speak for and against it. */
export type Candidate = { readonly label: number; readonly evidence: number[] };

const CANDIDATES = 3;
const NEIGHBOURS = 3;
// Past these sizes, more examples, labels or words say nothing new about how far to trust a score.
const MANY_EXAMPLES = 60;
const MANY_LABELS = 40;
const MANY_WORDS = 30;
const LEAST_SHARE = 1e-4;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / (items.length || 1);
const greatest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** The places of the greatest values, greatest first. */
function topPlaces(values: readonly number[], count: number): number[] {
  const places: number[] = [];
  values.forEach((value, place) => {
    if (places.length === count && value <= values[places[count - 1]!]!) return;
    places.push(place);
    places.sort((left, right) => values[right]! - values[left]!).splice(count);
  });
  return places;
}

const trigrams = (terms: readonly string[]): string[] =>
  terms.flatMap((term) => Array.from(term, (_, at) => ` ${term} `.slice(at, at + 3)));

function centreOf(rows: readonly Input[]): { centre: number[]; tightness: number } {
  const middle = Array.from(rows[0]?.vector ?? [], (_, at) => mean(rows.map(({ vector }) => vector[at]!)));
  const tightness = Math.hypot(...middle);
  return { centre: middle.map((value) => value / tightness), tightness };
}

/** What some examples have in common. */
function profile(rows: readonly Input[]) {
  const termCounts = new Map<string, number>();
  for (const term of rows.flatMap(({ terms }) => terms)) termCounts.set(term, (termCounts.get(term) ?? 0) + 1);
  return { rows, termCounts, trigrams: new Set(trigrams([...termCounts.keys()])), ...centreOf(rows) };
}
type Profile = ReturnType<typeof profile>;

/** Compares a text with a classifier's examples, by meaning and by words. */
export class Evidence {
  private readonly all: Profile;
  private readonly labels: Profile[];
  private readonly words: Set<string>;

  constructor(rows: readonly Row[], labels: number) {
    this.all = profile(rows);
    this.labels = Array.from({ length: labels }, (_, own) => profile(rows.filter(({ label }) => label === own)));
    this.words = new Set(rows.flatMap(({ words }) => words));
  }

  /** With so many examples, the method ranks the labels better than the check, which learned on small classifiers. */
  get isWellTaught(): boolean {
    return this.all.rows.length >= MANY_EXAMPLES * this.labels.length;
  }

  /** How like the nearest label's examples the text is. */
  similarity({ vector }: Input): number {
    return Math.max(...this.labels.map(({ centre }) => dot(centre, vector)));
  }

  /** `shares` are the method's own scores. The shipped weights rest on the order of these numbers. */
  candidates(input: Input, shares: readonly number[]): Candidate[] {
    const { vector, terms, words } = input;
    const unknown = terms.filter((term) => !this.all.termCounts.has(term));
    const ofText = [
      dot(this.all.centre, vector),
      this.all.tightness,
      unknown.length / (terms.length || 1),
      Math.log1p(Math.min(unknown.length, MANY_WORDS)),
      // Low for a text in another language, whose unknown terms say little.
      share(words, (word) => this.words.has(word)),
      Number(!terms.length),
      Math.log1p(Math.min(words.length, MANY_WORDS)),
      Math.log(Math.min(this.labels.length, MANY_LABELS)),
    ];
    const labels = topPlaces(shares, CANDIDATES);
    const nearest = labels.map((label) => {
      const likeness = this.labels[label]!.rows.map((row) => dot(row.vector, vector));
      return topPlaces(likeness, NEIGHBOURS).map((place) => likeness[place]!);
    });
    return labels.map((label, rank) => {
      const own = this.labels[label]!;
      const rival = greatest(nearest.flatMap(([best], other) => (other === rank ? [] : best!)));
      const byMeaning = [nearest[rank]![0]!, mean(nearest[rank]!), rival, dot(own.centre, vector)];
      const byMethod = [shares[label]!, Math.log(shares[label]! + LEAST_SHARE), Number(rank === 0)];
      const ofLabel = [own.tightness, Math.log(Math.min(own.rows.length, MANY_EXAMPLES))];
      return { label, evidence: [...ofText, ...byMeaning, ...byMethod, ...ofLabel, ...this.byWords(terms, own)] };
    });
  }

  private byWords(terms: readonly string[], own: Profile): number[] {
    const said = new Set(terms);
    const count = (term: string): number => own.termCounts.get(term) ?? 0;
    const particular = terms.map((term) => count(term) / ((this.all.termCounts.get(term) ?? 0) + 1));
    const overlap = ({ terms: other }: Input): number => {
      const common = other.filter((term) => said.has(term)).length;
      return common / (other.length + said.size - common || 1);
    };
    return [
      share(terms, (term) => own.termCounts.has(term)),
      share(trigrams(terms), (gram) => own.trigrams.has(gram)),
      greatest(particular),
      mean(particular),
      greatest(terms.map(count)) / own.rows.length,
      greatest(own.rows.map(overlap)),
      greatest(own.rows.map((row) => share(row.terms, (term) => said.has(term)))),
    ];
  }
}
