import type { Bolchal } from '@bolchal/nlp';
import type { Traveller } from '@bolchal/railway';
import type { Directory } from './directory';
import {
  findBerths,
  findCoaches,
  findCounts,
  findDays,
  findNumberSlots,
  findPhrases,
  findTicketCounts,
} from './find-codes';
import { findStations, isRole, findRole } from './find-stations';
import { Message, type Mention } from './message';
import type { Asked, Slot, Slots } from './slots';
import { readTravellers } from './travellers';
import type { Vocabulary } from './vocabulary';

export type Reader = {
  readonly nlp: Bolchal;
  readonly directory: Directory;
  readonly vocabulary: Vocabulary;
  readonly now: Date;
};

/** Finds all that could be a slot. The surest kinds go first, so that the others cannot misread them. */
export async function readMessage(
  text: string,
  reader: Reader,
  asked?: Asked,
): Promise<{ message: Message; travellers: Traveller[] }> {
  const { nlp, directory, vocabulary, now } = reader;
  const message = new Message(text);
  const lettered = message.words.filter(({ key }) => /^\p{L}/u.test(key));
  const written = lettered.map((word) => message.original(word)).map(({ start, end }) => text.slice(start, end));
  (await nlp.frequency(written)).forEach((frequency, index) =>
    message.frequencies.set(lettered[index]!.key, frequency),
  );

  findNumberSlots(message, vocabulary, asked);
  findPhrases(message, 'quota', vocabulary.quotas);
  findPhrases(message, 'class', vocabulary.classes);
  directory.trains.findMarked(message);
  findCounts(message, vocabulary);
  findDays(message, now, asked);
  const mayNameTravellers = asked === 'travellers' || asked === 'confirmation';
  if (mayNameTravellers) findBerths(message, vocabulary);
  findTicketCounts(message, vocabulary);
  // People are called Anand and Gaya Prasad, so names that were asked for come before stations.
  const travellers = mayNameTravellers ? readTravellers(message, vocabulary) : [];
  if (travellers.length) message.claim({ start: 0, end: message.rest.length });
  findCoaches(message);
  findStations(message, directory.stations, vocabulary, asked);
  directory.trains.findUnmarked(message, asked);
  message.mentions.sort((left, right) => left.start - right.start);
  return { message, travellers };
}

/** What the conversation knows that helps to place a station which has no "se" or "to". */
export type Situation = { readonly slots: Slots; readonly asked?: Asked; readonly aboutStation?: boolean };

/** "Not this one" counts only beside another of its kind: "12951 nahi aayi" is about that very train. */
function isWithdrawn(message: Message, mention: Mention, { withdrawn, origin }: Vocabulary): boolean {
  const [at, end] = message.wordIndexes(mention);
  const afterPostposition = origin.after.from(message.words, end)?.end ?? end;
  const others = message.mentions.filter((other) => other !== mention && other.kind === mention.kind);
  if (others.length && withdrawn.before.before(message.words, at)) return true;
  return others.some(({ start }) => start > mention.start) && !!withdrawn.after.from(message.words, afterPostposition);
}

/** Gives each mention its slot. Of several for one slot, the first counts. */
export function assignSlots(message: Message, vocabulary: Vocabulary, situation: Situation): Mention[] {
  const { slots, asked, aboutStation } = situation;
  const withdrawn = message.mentions.filter((mention) => isWithdrawn(message, mention, vocabulary));
  const kept = message.mentions.filter((mention) => !withdrawn.includes(mention));
  const assigned = new Map<Slot, Mention>();
  const assign = (mention: Mention, kind?: Slot): unknown =>
    kind && !assigned.has(kind) && assigned.set(kind, { ...mention, kind });

  const stations = kept.filter(({ kind }) => kind === 'station');
  const unplaced = stations.filter((mention) => !findRole(message, mention, vocabulary));
  // A number says more than a name.
  for (const mention of kept) if (mention.kind === 'train' && /^\d+$/.test(mention.value)) assign(mention, 'train');
  for (const mention of kept) {
    const role = mention.kind === 'station' ? findRole(message, mention, vocabulary) : mention.kind;
    // "Kota par", as the answer to "from where?", is the origin.
    assign(mention, role === 'station' && isRole(asked) ? asked : role);
  }

  const replaced = (['origin', 'destination', 'station'] as const).find((role) =>
    withdrawn.some(({ kind, value }) => kind === 'station' && value === slots[role]),
  );
  const alone = replaced ?? (isRole(asked) ? asked : aboutStation ? 'station' : 'destination');
  for (const mention of unplaced) {
    const open = (['origin', 'destination'] as const).find((role) => !assigned.has(role));
    assign(mention, stations.length === 1 ? alone : open);
  }
  if (aboutStation && stations.length === 1) assign(stations[0]!, 'station');
  return [...assigned.values()];
}
