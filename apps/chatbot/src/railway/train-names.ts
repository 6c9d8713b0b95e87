import { createLinker, type Linker } from '@bolchal/nlp';
import type { TrainName } from '@bolchal/railway';
import { LRUCache } from 'lru-cache';
import { Message } from '../understanding/message';
import type { Stations } from './stations';
import type { Vocabulary } from '../understanding/vocabulary';

// Many trains share a name.
const NAMES_REMEMBERED = 10_000;

/** A name taken apart: "Mumbai Rajdhani Express" is of the kind `rajdhani`, and its own part is "mumbai". */
type Parts = { readonly kind?: string; readonly own: string };

type Listed = TrainName & { parts: Parts[] };

/** Finds trains by name, although the railway prints names cut short: GOLDEN TEMPLE M, KOLKATA RAJDHNI. */
export class TrainNames {
  /** The trains that have each kind, and each own name, in the timetable's order. */
  private readonly having = { kind: new Map<string, Listed[]>(), own: new Map<string, Listed[]>() };
  readonly numbers: ReadonlySet<string>;
  private readonly link: Linker;

  constructor(
    trains: readonly TrainName[],
    private readonly stations: Stations,
    private readonly vocabulary: Vocabulary,
  ) {
    this.numbers = new Set(trains.map(({ number }) => number));
    const splitNames = new LRUCache<string, Parts>({
      max: NAMES_REMEMBERED,
      memoMethod: (name) => this.splitName(name, true),
    });
    const listed = trains.map((train) => ({
      ...train,
      parts: [train.name, train.hindiName ?? ''].map((name) => splitNames.memo(name)),
    }));
    for (const train of listed) {
      for (const side of ['kind', 'own'] as const) {
        for (const key of new Set(train.parts.flatMap((part) => part[side] || []))) {
          (this.having[side].get(key) ?? this.having[side].set(key, []).get(key)!).push(train);
        }
      }
    }
    const owns = new Set(listed.map(({ parts }) => parts[0]!.own).filter((own) => /\p{L}{3}/u.test(own)));
    this.link = createLinker([...owns].map((own) => ({ id: own, names: [own] })));
  }

  named(name: string): TrainName[] {
    const { kind, own } = this.splitName(name, false);
    const ofKind = this.having.kind.get(kind ?? '') ?? [];
    if (!own) return ofKind;
    const same = new Set([own, this.link(own)?.id ?? own].flatMap((key) => this.having.own.get(key) ?? []));
    const byName = kind ? ofKind.filter((train) => same.has(train)) : [...same];
    const city = this.stations.findMain(own);
    const ends = city && kind ? this.stations.stationsInCity(city) : [];
    const byCity = ofKind.filter(({ origin, destination }) => ends.includes(origin) || ends.includes(destination));
    return byCity.length ? byCity : byName;
  }

  private splitName(name: string, isPrinted: boolean): Parts {
    const { trainKinds, trainWords } = this.vocabulary;
    const { words } = new Message(name);
    let kind: string | undefined;
    const own: string[] = [];
    for (let at = 0; at < words.length; at++) {
      const { key, text } = words[at]!;
      const found = trainKinds.from(words, at);
      const isCode = isPrinted && key.length <= 4 && key.length > 2 && this.stations.isMain(text);
      if (found) [kind, at] = [found.value, found.end - 1];
      else if (key.length > 1 && !trainWords.has(key) && !isCode) own.push(key);
    }
    return { kind, own: own.join(' ') };
  }
}
