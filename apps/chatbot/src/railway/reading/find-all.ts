import type { Listening } from '../../dialogue/skill';
import type { Message } from '../../understanding/message';
import { toItem } from '../../understanding/vocabulary';
import type { Person } from '../slots';
import { findCoaches, findComfort, findCounts, findDays, findNumberSlots, findPhrases } from './find-codes';
import { findNames } from './find-names';
import { findPeople } from './find-people';
import { findWindows } from './find-windows';
import { Findings } from './mention';

export type Found = Pick<Findings, 'mentions' | 'remarks'> & { readonly people: Person[]; readonly item?: number };

// Finding claims a message's words, so it is done once however many flows ask.
const FOUND = new WeakMap<Message, Found>();

/** Finds all that could be a slot. The surest kinds go first, so that the others cannot misread them. */
export function findAll({ message, dialogue, world }: Pick<Listening, 'message' | 'dialogue' | 'world'>): Found {
  if (FOUND.has(message)) return FOUND.get(message)!;
  const { vocabulary } = world.config;
  const found = new Findings(message);
  findNumberSlots(found, world.directory.trains.numbers, dialogue.asked);
  findPhrases(found, 'quota', vocabulary.quotas);
  findPhrases(found, 'class', vocabulary.classes);
  // Any other quota that is asked for, such as "normal", is the one that costs less.
  for (const span of message.withRole('quota')) found.add(span, 'quota', 'general');
  findComfort(found, vocabulary);
  const people = findPeople(message, vocabulary, dialogue.asked === 'travellers');
  findDays(found, world.now, dialogue.asked);
  findWindows(found, vocabulary, world.now);
  findCoaches(found);
  findCounts(found, vocabulary);
  const [pointer] = message.withRole('item');
  const place = pointer && vocabulary.ordinals.within(message.wordsIn(pointer));
  if (place) message.claim(pointer);
  findNames(found, world.directory, vocabulary);

  const mentions = found.mentions.sort((left, right) => left.start - right.start);
  FOUND.set(message, { mentions, remarks: found.remarks, people, item: place ? toItem(place) : undefined });
  return FOUND.get(message)!;
}
