import { createLinker, type Linker } from '@bolchal/nlp';
import type { Station } from '@bolchal/railway';
import { z } from 'zod';
import { wordKeys } from './message';
import { list } from './vocabulary';

const place = z.strictObject({
  name: z.string(),
  hindi: z.string(),
  also: list.default([]),
  others: z.array(z.string()).default([]),
});
export const placesSchema = z.record(z.string(), place).transform((places) => new Map(Object.entries(places)));
export type Places = z.infer<typeof placesSchema>;

/** What a match needs before it is believed: a `cue` such as "se", or to be one of a `pair`, as in "X se Y". */
export type Match = { readonly code: string; readonly needs: 'nothing' | 'cue' | 'pair' };

const LEAST_LETTERS_TO_SLIP = 6;
const LEAST_TRAINS_TO_BE_BUSY = 40;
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
  private readonly mainByName = new Map<string, string>();
  private readonly mainBySlip = new Map<string, string>();
  private readonly otherByName = new Map<string, string>();
  private readonly linkMain: Linker;
  private readonly linkOther: Linker;

  constructor(
    private readonly places: Places,
    stations: readonly Station[],
  ) {
    const main = [...places].map(([id, { name, hindi, also }]) => ({ id, names: [name, hindi, ...also] }));
    for (const { id, names } of main) for (const name of names) this.mainByName.set(nameKey(name), id);
    for (const [key, code] of this.mainByName) for (const slip of misspellings(key)) this.mainBySlip.set(slip, code);

    const others = [];
    // Of two stations with one name, the busier is meant.
    for (const station of stations.toSorted((left, right) => right.trains - left.trains)) {
      this.listed.set(station.code, station);
      const names = [station.name, station.hindiName ?? ''].map((name) => name.replace(ENDINGS, ''));
      if (this.places.has(station.name)) continue;
      const fresh = names.filter((name) => /\p{L}{2}/u.test(name) && !this.otherByName.has(nameKey(name)));
      for (const name of fresh) this.otherByName.set(nameKey(name), station.code);
      others.push({ id: station.code, names: fresh });
    }
    this.linkMain = createLinker(main);
    this.linkOther = createLinker(others);
  }

  byCode(written: string): Match | undefined {
    const code = written.toUpperCase();
    const isMain = this.places.has(code);
    if (!isMain && !this.listed.has(code)) return undefined;
    if (written === code) return { code, needs: isMain && code.length > 2 ? 'nothing' : 'pair' };
    return isMain && code.length > 2 ? { code, needs: 'cue' } : undefined;
  }

  byName(keys: string): Match | undefined {
    const key = keys.replaceAll(' ', '');
    const main = this.mainByName.get(key);
    const other = this.otherByName.get(key);
    if (main) return { code: main, needs: 'nothing' };
    return other ? { code: other, needs: 'cue' } : undefined;
  }

  isBusy(code: string): boolean {
    return (this.listed.get(code)?.trains ?? 0) >= LEAST_TRAINS_TO_BE_BUSY;
  }

  /** For misspelt names, and for those in the other script. */
  bySound(name: string): Match | undefined {
    const main = this.linkMain(name);
    if (main) return { code: main.id, needs: name.length > 5 ? 'nothing' : 'cue' };
    const slipped = misspellings(nameKey(name)).map((slip) => this.mainBySlip.get(slip));
    const code = slipped.find(Boolean) ?? this.linkOther(name)?.id;
    return code ? { code, needs: 'cue' } : undefined;
  }

  /** A city's main station stands for all of its stations. */
  stationsInCity(code: string): string[] {
    return [code, ...(this.places.get(code)?.others ?? [])];
  }

  displayName(code: string, inHindi: boolean): string {
    const place = this.places.get(code);
    const station = this.listed.get(code);
    const hindi = inHindi ? (place?.hindi ?? station?.hindiName) : undefined;
    const name = hindi ?? place?.name ?? (station && titleCase(station.name));
    return name ? `${name} (${code})` : code;
  }
}
