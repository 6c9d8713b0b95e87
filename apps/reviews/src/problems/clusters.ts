// Groups the clauses of one problem by what they say.
import { newPace } from '@bolchal/runtime';
import { addTo, countTerms, dot, meanVector, toUnit, type Meaning } from './meaning';

/** `fitness` says how well the clause would name a group, from 0 for not at all to 1. */
export type Clause = Meaning & { readonly id: number; readonly fitness: number };
/** Of length 1 in all. */
type Point = { readonly vector: Float32Array; readonly words: ReadonlyMap<string, number> };
export type Group = { readonly name: number; readonly members: readonly Clause[] };

// All clauses of a problem are alike, so most of what they share is taken out, and their words are heard too.
const SHARED_TAKEN = 0.7;
const WORDS_WEIGHT = 0.3;
const RARE_TERM = 4;

const NEAR_SEED = 0.38;
const NEAR_CENTRE = 0.41;
// Closeness beyond this earns a seed nothing, so that a few copies of one wording do not beat a real group.
const CLOSE_ENOUGH = 0.63;
const TWINS = 0.75;
const MOST_CANDIDATES = 200;
const MOST_SEEDS = 12;
const MOST_GROUPS = 5;
const FEWEST_MEMBERS = 3;

function similarity(left: Point, right: Point): number {
  let words = 0;
  for (const [term, weight] of left.words) words += weight * (right.words.get(term) ?? 0);
  return dot(left.vector, right.vector) + words;
}

function scaled({ vector, words }: Point, byVector: number, byWords: number): Point {
  return {
    vector: addTo(new Float32Array(vector.length), vector, byVector),
    words: new Map([...words].map(([term, weight]) => [term, weight * byWords])),
  };
}

const placeOfMost = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** The space in which the clauses of one problem differ, as a sample of them shows it. */
export class ClauseSpace {
  private readonly mean: Float32Array;
  private readonly counts: Map<string, number>;
  private readonly points = new WeakMap<Meaning, Point>();

  constructor(private readonly sample: readonly Clause[]) {
    this.mean = meanVector(sample);
    this.counts = countTerms(sample);
  }

  /** The groups that the sample falls into, the largest first. */
  async findGroups(): Promise<Group[]> {
    const groups = this.mergeTwins(await this.groupAroundSeeds());
    const nearest = this.placer(groups);
    const places = this.sample.map(nearest);
    return groups
      .map((_, place) => this.sample.filter((_, index) => places[index] === place))
      .filter((members) => members.length >= FEWEST_MEMBERS && members.some(({ fitness }) => fitness > 0))
      .sort((left, right) => right.length - left.length)
      .slice(0, MOST_GROUPS)
      .map((members) => ({ name: this.mostCentral(members).id, members }));
  }

  /** Gives the place of the group that a clause belongs to, or -1. */
  placer(groups: readonly (readonly Meaning[])[]): (clause: Meaning) => number {
    const centres = groups.map((members) => this.centre(members));
    return (clause) => {
      const similarities = centres.map((centre) => similarity(this.point(clause), centre));
      return Math.max(...similarities) >= NEAR_CENTRE ? placeOfMost(similarities) : -1;
    };
  }

  private point(clause: Meaning): Point {
    const known = this.points.get(clause);
    if (known) return known;
    const rarity = (term: string): number =>
      Math.log(1 + this.sample.length / ((this.counts.get(term) ?? 0) + RARE_TERM));
    const words = new Map(clause.terms.map((term) => [term, rarity(term)]));
    const vector = toUnit(addTo(clause.vector.slice(), this.mean, -SHARED_TAKEN));
    const byWords = Math.sqrt(WORDS_WEIGHT) / Math.hypot(...words.values());
    const point = scaled({ vector, words }, Math.sqrt(1 - WORDS_WEIGHT), byWords);
    this.points.set(clause, point);
    return point;
  }

  private centre(members: readonly Meaning[]): Point {
    const sum = { vector: new Float32Array(this.mean.length), words: new Map<string, number>() };
    for (const { vector, words } of members.map((member) => this.point(member))) {
      addTo(sum.vector, vector, 1);
      for (const [term, weight] of words) sum.words.set(term, (sum.words.get(term) ?? 0) + weight);
    }
    const shrink = 1 / Math.sqrt(similarity(sum, sum));
    return scaled(sum, shrink, shrink);
  }

  /** Takes as a seed the clause that brings most others nearer to one, and goes on. */
  private async groupAroundSeeds(): Promise<Clause[][]> {
    const pace = newPace();
    const points = this.sample.map((clause) => this.point(clause));
    const candidates: number[][] = [];
    for (const clause of this.sample.filter(({ fitness }) => fitness > 0).slice(0, MOST_CANDIDATES)) {
      candidates.push(points.map((point) => similarity(this.point(clause), point)));
      await pace();
    }
    const seeds: number[][] = [];
    const covered = points.map(() => 0);
    const gain = (own: readonly number[]): number => {
      const near = own.filter((value) => value >= NEAR_SEED).length;
      const fresh = own.filter((value, at) => value >= NEAR_SEED && covered[at]! < NEAR_SEED).length;
      if (fresh < Math.max(FEWEST_MEMBERS, near / 2)) return 0;
      const beyond = (value: number, at: number): number =>
        Math.min(value, CLOSE_ENOUGH) - Math.max(covered[at]!, NEAR_SEED);
      return own.reduce((sum, value, at) => sum + Math.max(0, beyond(value, at)), 0);
    };
    while (seeds.length < MOST_SEEDS) {
      const gains = candidates.map(gain);
      if (!gains.some(Boolean)) break;
      const seed = candidates[placeOfMost(gains)]!;
      seeds.push(seed);
      seed.forEach((value, at) => (covered[at] = Math.max(covered[at]!, value)));
      await pace();
    }
    const groups = seeds.map((seed) =>
      this.sample.filter((_, at) => seed[at]! >= NEAR_SEED && seed[at] === covered[at]),
    );
    return groups.filter((members) => members.length > 0);
  }

  /** Twins say the same in other words, so only their meanings are compared. */
  private mergeTwins(groups: readonly Clause[][]): Clause[][] {
    const kept: { centre: Float32Array; members: Clause[] }[] = [];
    for (const members of groups) {
      const centre = toUnit(meanVector(members));
      const similarities = kept.map((other) => dot(centre, other.centre));
      if (Math.max(...similarities) >= TWINS) kept[placeOfMost(similarities)]!.members.push(...members);
      else kept.push({ centre, members: [...members] });
    }
    return kept.map(({ members }) => members);
  }

  private mostCentral(members: readonly Clause[]): Clause {
    const centre = this.centre(members);
    return members[placeOfMost(members.map((each) => each.fitness * similarity(this.point(each), centre)))]!;
  }
}
