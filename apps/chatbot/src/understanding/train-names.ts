import { createLinker, type Linker } from '@bolchal/nlp';
import type { TrainName } from '@bolchal/railway';
import { isStopWord } from '@bolchal/text';
import { LRUCache } from 'lru-cache';
import { isMark, joinKeys, KNOWN, Message } from './message';
import type { Asked } from './slots';
import type { Stations } from './stations';
import type { Vocabulary } from './vocabulary';

const MOST_WORDS = 3;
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
  private readonly owns: Set<string>;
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
    this.owns = new Set(listed.map(({ parts }) => parts[0]!.own).filter((own) => /\p{L}{3}/u.test(own)));
    this.link = createLinker([...this.owns].map((own) => ({ id: own, names: [own] })));
  }

  named(name: string): TrainName[] {
    const { kind, own } = this.splitName(name, false);
    const ofKind = this.having.kind.get(kind ?? '') ?? [];
    if (!own) return ofKind;
    const same = new Set([own, this.link(own)?.id ?? own].flatMap((key) => this.having.own.get(key) ?? []));
    const byName = kind ? ofKind.filter((train) => same.has(train)) : [...same];
    const city = this.stations.byName(own);
    const ends = city?.needs === 'nothing' && kind ? this.stations.stationsInCity(city.code) : [];
    const byCity = ofKind.filter(({ origin, destination }) => ends.includes(origin) || ends.includes(destination));
    return byCity.length ? byCity : byName;
  }

  /** Claims each name that ends in a kind or in a word such as "express". */
  findMarked(message: Message): void {
    const { trainKinds, trainWords, filler, origin } = this.vocabulary;
    const { words } = message;
    for (let at = 0; at < words.length; at++) {
      const kind = trainKinds.from(words, at);
      let end = (kind ?? trainWords.from(words, at))?.end;
      if (end === undefined || !message.isFree(message.textRange(at, end))) continue;
      while (trainWords.from(words, end)) end++;

      const lastBreak = words.findLastIndex(
        (word, index) =>
          index < at && (isMark(word) || !message.isFree(word) || isStopWord(word.key) || filler.has(word.key)),
      );
      // In "Delhi se Lucknow Shatabdi" the city is where they are going.
      const followsOrigin = words[lastBreak]?.key === 'to' || origin.after.has(words[lastBreak]?.key ?? '');
      const isCity = this.stations.byName(joinKeys(words.slice(lastBreak + 1, at)))?.needs === 'nothing';
      const first = followsOrigin && isCity ? at : Math.max(lastBreak + 1, at - MOST_WORDS);
      const starts = Array.from({ length: at - first + 1 }, (_, index) => first + index);
      const nameFrom = (start: number): string =>
        words
          .slice(start, end)
          .map(({ text }) => text)
          .join(' ');
      // A train that the timetable lacks is still a train, but "normal express" is none.
      const unknown = kind ? at : first < at && !message.isCommon(words[at - 1]!, KNOWN) ? at - 1 : undefined;
      const start = starts.find((each) => this.named(nameFrom(each)).length) ?? unknown;
      if (start !== undefined) message.claim(message.textRange(start, end), 'train', nameFrom(start));
      at = end - 1;
    }
  }

  /** Claims names that stand alone, such as "Pushpak". A common word counts only as the answer to "which train?". */
  findUnmarked(message: Message, asked?: Asked): void {
    const free = message.telling(this.vocabulary.filler, this.vocabulary.everydayWords);
    const isAnswer = asked === 'train' && free.length <= MOST_WORDS;
    for (const at of free.keys()) {
      for (const length of [3, 2, 1]) {
        const words = free.slice(at, at + length);
        const range = { start: words[0]!.start, end: words.at(-1)!.end };
        const name = joinKeys(words);
        const isTogether = name.length === range.end - range.start && name.length > 4 && message.isFree(range);
        const isRare = words.some((word) => !message.isCommon(word, KNOWN));
        const isListed = this.owns.has(name) && (length > 1 || !message.isCommon(words[0]!));
        if (isTogether && (isListed || ((isAnswer || isRare) && this.link(name)))) message.claim(range, 'train', name);
      }
    }
  }

  private splitName(name: string, isPrinted: boolean): Parts {
    const { trainKinds, trainWords } = this.vocabulary;
    const { words } = new Message(name);
    let kind: string | undefined;
    const own: string[] = [];
    for (let at = 0; at < words.length; at++) {
      const { key, text } = words[at]!;
      const found = trainKinds.from(words, at);
      const isCode = isPrinted && key.length <= 4 && this.stations.byCode(text)?.needs === 'nothing';
      if (found) [kind, at] = [found.value, found.end - 1];
      else if (key.length > 1 && !trainWords.has(key) && !isCode) own.push(key);
    }
    return { kind, own: own.join(' ') };
  }
}
