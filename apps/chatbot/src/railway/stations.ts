import { createLinker, type Linker } from '@bolchal/nlp';
import type { Station } from '@bolchal/railway';
import { z } from 'zod';
import { wordKeys } from '../understanding/message';
import { list } from '../understanding/vocabulary';

const place = z.strictObject({
  name: z.string(),
  hindi: z.string(),
  also: list.default([]),
  others: z.array(z.string()).default([]),
});
export const stationsSchema = z.record(z.string(), place).transform((main) => new Map(Object.entries(main)));
export const townsSchema = z.record(z.string(), list);
export type Places = { readonly main: z.infer<typeof stationsSchema>; readonly towns: z.infer<typeof townsSchema> };

/** A town has no station of its own, and its code is that of its railhead. */
export type Match = { readonly code: string; readonly isTown?: boolean };

const LEAST_LETTERS_TO_GUESS = 4;
const LEAST_LETTERS_TO_SLIP = 6;
// The railway's abbreviations and remarks, which passengers leave out.
const ENDINGS = /\(.*\)|\s(?:jn|junction|halt|जं|जंक्शन|जक्शन|हाल्ट)\.?(?=\s|$)/giu;

const titleCase = (name: string): string =>
  name.toLowerCase().replace(/(?<![\p{L}'])\p{Ll}/gu, (first) => first.toUpperCase());
const nameKey = (name: string): string => wordKeys(name.replaceAll('.', ' ')).join('');

/** A long name, and that name less each of its letters but the first. Two names one slip apart share one of these. */
function misspellings(key: string): string[] {
  if (key.length < LEAST_LETTERS_TO_SLIP) return [];
  return [...key].map((_, at) => key.slice(0, at + 1) + key.slice(at + 2));
}

/** Every station by code and by name. The places of stations.yml outrank the railway's own list. */
export class Stations {
  private readonly listed = new Map<string, Station>();
  private readonly known = new Map<string, Match>();
  private readonly bySlip = new Map<string, Match>();
  private readonly otherByName = new Map<string, string>();
  private readonly linkKnown: Linker;
  private readonly linkOther: Linker;

  constructor(
    private readonly places: Places,
    stations: readonly Station[],
  ) {
    const named = [
      ...Object.entries(places.towns).flatMap(([code, names]) =>
        names.map((name) => ({ names: [name], match: { code, isTown: true } })),
      ),
      ...[...places.main].map(([code, { name, hindi, also }]) => ({ names: [name, hindi, ...also], match: { code } })),
    ];
    for (const { names, match } of named) for (const name of names) this.known.set(nameKey(name), match);
    for (const [key, match] of this.known) for (const slip of misspellings(key)) this.bySlip.set(slip, match);

    const others = [];
    // Of two stations with one name, the busier is meant.
    for (const station of stations.toSorted((left, right) => right.trains - left.trains)) {
      this.listed.set(station.code, station);
      const names = [station.name, station.hindiName ?? ''].map((name) => name.replace(ENDINGS, ''));
      if (this.isMain(station.name)) continue;
      const fresh = names.filter((name) => /\p{L}{2}/u.test(name) && !this.otherByName.has(nameKey(name)));
      for (const name of fresh) this.otherByName.set(nameKey(name), station.code);
      others.push({ id: station.code, names: fresh });
    }
    this.linkKnown = createLinker(named.map(({ names }) => ({ id: nameKey(names[0]!), names })));
    this.linkOther = createLinker(others);
  }

  isMain(code: string): boolean {
    return this.places.main.has(code);
  }

  /** The code of the main station that has this very name. */
  findMain(name: string): string | undefined {
    const match = this.known.get(nameKey(name));
    return match?.isTown ? undefined : match?.code;
  }

  /** The place that one of some spellings names: exactly if any does, and otherwise by its sound or with one slip. */
  find(spellings: readonly string[]): Match | undefined {
    const coded = (code?: string): Match | undefined => (code ? { code } : undefined);
    const byCode = (codes: { has(code: string): boolean }, name: string): Match | undefined =>
      codes.has(name.toUpperCase()) ? { code: name.toUpperCase() } : undefined;
    const exact = [
      (name: string) => this.known.get(nameKey(name)) ?? byCode(this.places.main, name),
      (name: string) => coded(this.otherByName.get(nameKey(name))),
    ];
    const guessed = [
      (name: string) => this.known.get(this.linkKnown(name)?.id ?? ''),
      (name: string) =>
        misspellings(nameKey(name))
          .map((slip) => this.bySlip.get(slip))
          .find(Boolean),
      (name: string) => coded(this.linkOther(name)?.id),
    ];
    const long = spellings.filter((name) => name.length >= LEAST_LETTERS_TO_GUESS);
    const tries = [
      ...exact.flatMap((find) => spellings.map((name) => () => find(name))),
      () => byCode(this.listed, spellings[0]!),
      ...guessed.flatMap((find) => long.map((name) => () => find(name))),
    ];
    for (const attempt of tries) {
      const match = attempt();
      if (match) return match;
    }
    return undefined;
  }

  /** A city's main station stands for all of its stations. */
  stationsInCity(code: string): string[] {
    return [code, ...(this.places.main.get(code)?.others ?? [])];
  }

  displayName(code: string, inDevanagari: boolean): string {
    const main = this.places.main.get(code);
    const listed = this.listed.get(code);
    const hindi = inDevanagari ? (main?.hindi ?? listed?.hindiName) : undefined;
    const name = hindi ?? main?.name ?? (listed && titleCase(listed.name));
    return name ? `${name} (${code})` : code;
  }
}
