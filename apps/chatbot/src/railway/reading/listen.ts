import { isDeepStrictEqual } from 'node:util';
import type { Command } from '@bolchal/dialogue';
import type { Listening, Remark, ValuesHeard } from '../../dialogue/skill';
import type { Flow } from '../flows';
import { RANKS, type WorkingSlots } from '../slots';
import { answerOnTatkal, putOffReturn } from './asides';
import { findAll, type Found } from './find-all';
import type { Mention } from './mention';
import { editParty } from './party';
import { placeStations } from './place-stations';

/** What a flow's way of listening depends on. `report` is that of an emergency. */
export type Ear = { readonly action?: Flow['action'] | 'report'; readonly aboutStation: boolean };

const ABOUT_ONE_TRAIN = ['showPosition', 'showPlatform', 'showCoach', 'complain', 'report'];

const isBooking = ({ action }: Ear): boolean => action === 'book' || action === 'bookTatkal';
const takesDetails = ({ action }: Ear): boolean => action === 'complain' || action === 'report';

/** Of several values for one slot, the first counts. */
export function findSlotMentions(listening: Listening, ear: Ear): Mention[] {
  const { action, aboutStation } = ear;
  const { known, asked, world } = listening;
  const { mentions } = findAll(listening);
  // Only a journey has trains to choose among: "12951 nahi aayi" is about that very train.
  const isOneTrain =
    action && ABOUT_ONE_TRAIN.includes(action) && mentions.filter(({ slot }) => slot === 'train').length === 1;
  const meant = mentions.map((each) => (isOneTrain && each.slot === 'train' ? { ...each, isRuledOut: false } : each));
  const situation = { known, asked, aboutStation, isReport: takesDetails(ear) };
  const placed = placeStations(meant, situation, world.directory.stations);
  const isFirst = (mention: Mention): boolean =>
    placed.find(({ slot, isRuledOut }) => slot === mention.slot && !isRuledOut) === mention;
  return placed.filter((mention) => mention.isRuledOut || isFirst(mention));
}

function partySlots(
  { message, known, means, world }: Listening,
  { people, item }: Found,
  said: WorkingSlots,
): WorkingSlots {
  const { travellers: party = [], passengers = 0 } = known as WorkingSlots;
  const withdrawn = message.tagged.filter(({ role }) => role === 'not').map(({ text }) => text);
  const isOnly =
    !!world.config.vocabulary.only.within(message.words) || Number(said.passengers ?? passengers) < party.length;
  const verb =
    means('remove_traveller') || (means('ticket_cancel') && people.length)
      ? 'remove'
      : means('add_traveller')
        ? 'add'
        : isOnly && party.length
          ? 'only'
          : undefined;
  const [first] = people;
  if (people.length === 1 && first!.berthPreference && Object.keys(first!).length === 1 && item === undefined) {
    return { berth: first!.berthPreference };
  }
  const travellers = editParty(party, {
    people,
    withdrawn,
    verb,
    item,
    isShort: party.length + people.length <= Number(passengers),
  });
  const isChanged = !isDeepStrictEqual(travellers, party);
  if (verb === 'add') {
    const count = Math.max(travellers.length, Number(passengers), party.length + Number(said.passengers ?? 1));
    return { ...(isChanged && { travellers }), passengers: String(count) };
  }
  if (!isChanged) return verb === 'remove' && party.length > 1 ? { passengers: String(party.length - 1) } : {};
  const wanted = travellers.length < party.length ? 0 : Number(said.passengers ?? passengers);
  return { travellers, passengers: String(Math.max(1, travellers.length, wanted)) };
}

/** The slots that the reader's qualifiers stand for: "wapsi", "isme", "sabse sasti", "aur dikhao". */
function qualifiedSlots({ known, means, dialogue }: Listening, said: WorkingSlots): WorkingSlots {
  const { origin, destination, page } = known as WorkingSlots;
  const { train, dayBack } = dialogue.memory as WorkingSlots;
  const rank = RANKS.find(means);
  const isWayBack = means('return') && !said.origin && !said.destination && !said.dayBack;
  const date = said.date ?? dayBack;
  return {
    ...(isWayBack && origin && destination && { origin: destination, destination: origin, ...(date && { date }) }),
    ...(means('same') && !said.train && train && { train }),
    ...(means('own') && { own: true }),
    ...(means('more') && page !== undefined && { page: page + 1 }),
    ...(rank && { rank }),
  };
}

function judgeAnswer(listening: Listening, found: Found, slots: WorkingSlots): ValuesHeard['answer'] {
  const { message, asked, dialogue, world, means } = listening;
  const { filler, negation } = world.config.vocabulary;
  const isOpen = dialogue.stack.length > 0;
  if (asked === 'details' && isOpen && !means('complaint_status')) return 'free';
  const hasValues = found.mentions.length + found.people.length + found.remarks.length > 0 || found.item !== undefined;
  const isBare = hasValues && message.telling(filler, negation).every(({ key }) => /^\d+$/.test(key));
  const answers = asked !== undefined && (asked in slots || found.remarks.length > 0);
  // A bare answer could mislead the model: a PNR alone looks like a request for its status.
  if (isBare && answers && !means('return')) return 'bare';
  return isBare || answers || asked === 'dishes' || asked === 'details' ? 'partial' : undefined;
}

/** The later of two days, as in "10 ko jana, 14 ko wapas". */
function findDayBack({ mentions }: Found): string | undefined {
  const days = mentions.filter(({ slot, isRuledOut }) => slot === 'date' && !isRuledOut).map(({ value }) => value);
  const [out, back] = days as (string | undefined)[];
  return out && back && back > out ? back : undefined;
}

/** Turns a message's railway values into commands for one flow. */
export function listenForSlots(listening: Listening, ear: Ear): ValuesHeard {
  const { message, known, asked, dialogue, means } = listening;
  const found = findAll(listening);
  const mentions = findSlotMentions(listening, ear);
  const given = mentions.filter(({ isRuledOut, value }) => !isRuledOut && value !== undefined);
  const said: WorkingSlots = Object.fromEntries(given.map(({ slot, value }) => [slot, value]));
  // As against Tatkal, "general" is the quota.
  if (said.class === 'GEN' && known.quota === 'tatkal') {
    said.quota = 'general';
    delete said.class;
  }
  const remarks: Remark[] = takesDetails(ear) || !ear.action ? [] : [...found.remarks];

  const dayBack = means('return') && !takesDetails(ear) && findDayBack(found);
  if (dayBack) {
    said.dayBack = dayBack;
    remarks.push({ reply: 'return_noted', values: (wording) => ({ date: wording.date(dayBack) }) });
  }

  const isOrdinary = ear.action !== 'bookTatkal' && !takesDetails(ear);
  const aside = (isBooking(ear) && putOffReturn(listening, said)) || (isOrdinary && answerOnTatkal(listening, said));
  if (aside) return aside;
  const party = isBooking(ear) ? partySlots(listening, found, said) : {};
  const slots = {
    ...said,
    ...qualifiedSlots(listening, said),
    ...party,
    ...(takesDetails(ear) && { details: message.typed }),
  };
  const isReturn =
    slots.origin !== undefined && slots.origin === known.destination && slots.destination === known.origin;
  const unknown = mentions.filter(({ value }) => value === undefined).map(({ slot }) => slot);
  const isMistyped = remarks.some(({ reply }) => reply === 'mistake.bad_pnr');
  const cleared = [
    ...(takesDetails(ear) ? [] : unknown),
    ...(isReturn ? ['date', 'train', 'window'] : []),
    ...(isMistyped ? ['pnr'] : []),
    // A name says anew who is to leave the ticket, so "nahi, sirf Sita ka" is no refusal.
    ...(ear.action === 'cancel' && found.people.some(({ name }) => name) ? ['places'] : []),
  ];

  const chooses = found.item !== undefined && !party.travellers && dialogue.choices.length > 0;
  if (chooses && !dialogue.choices.at(found.item!)) remarks.push({ reply: 'mistake.no_such_item' });
  const commands: Command[] = [
    ...(chooses ? [{ type: 'choose', item: found.item! } as const] : []),
    ...cleared.map((slot) => ({ type: 'clear', slot }) as const),
    ...mentions
      .filter(({ isRuledOut }) => isRuledOut)
      .map(({ slot, value }) => ({ type: 'rule_out', slot, value }) as const),
    ...Object.entries(slots).map(([slot, value]) => ({ type: 'set', slot, value }) as const),
  ];
  // To name the travellers or the dishes is to ask for them. To name a PNR is not to ask for its cancellation.
  const isRequest = asked === 'travellers' ? 'travellers' in party : asked === 'dishes';
  return { commands, remarks, answer: judgeAnswer(listening, found, slots), isRequest };
}
