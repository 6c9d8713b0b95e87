import { Refusal, standingFor, type Leg, type Offer, type Traveller } from '@bolchal/railway';
import type { Values } from '../../dialogue/wording';
import { Question, type Turn } from '../turn';
import { needFutureDate, reservableLegs, toRide } from './find-legs';
import { legLine, listTrains } from './list-trains';
import { describeOffers, offerText, suitable } from './offers';
import { rankLegs } from './rank-legs';
import { travellerText } from './tickets';

async function chooseLeg(turn: Turn, date: string): Promise<Leg> {
  // A train that is named outranks a wish for the fastest or the cheapest.
  if (turn.given.has('train') && !turn.given.has('rank')) turn.forget('rank');
  const { train, window } = turn.slots;
  const legs = await reservableLegs(turn, date);
  // Another train than the one asked for is offered, never assumed.
  const isAsAsked = train === turn.slots.train && (window === turn.slots.window || !!train);
  if (isAsAsked && (legs.length === 1 || turn.slots.rank)) return (await rankLegs(turn, legs))[0]!;
  throw new Question('train', await listTrains(turn, legs, describeOffers(turn, date)), 'ask.which_train');
}

async function chooseOffer(turn: Turn, leg: Leg, date: string): Promise<Offer> {
  const ride = toRide(turn, leg);
  const offers = await turn.world.railway.offers({ ...ride, date });
  const wanted = turn.slots.class;
  const offer = offers.find((each) => each.class === wanted);
  if (offer) return offer;
  if (wanted) turn.say('class_not_on_sale', { class: wanted, train: leg.number, quota: ride.quota });
  const choices = suitable(turn, offers).map((each) => ({
    title: offerText(turn, each),
    slots: { class: each.class },
  }));
  turn.reply.sayAsIs(legLine(turn, leg));
  if (wanted) turn.reply.sayAsIs(choices.map(({ title }) => title).join(' · '));
  throw new Question('class', choices);
}

/** The way back is for those who went, unless others are named. */
function takeReturningParty({ slots, carried }: Turn): void {
  const { booked, origin, destination, travellers, passengers } = slots;
  if (travellers || passengers || booked?.origin !== destination || booked?.destination !== origin) return;
  slots.travellers = booked!.travellers;
  carried.add('travellers');
}

function needTravellers(turn: Turn): Traveller[] {
  takeReturningParty(turn);
  const { travellers = [], passengers, quota = 'general', berth } = turn.slots;
  const count = Number(passengers ?? Math.max(1, travellers.length));
  const most = turn.about.mostPassengers[quota];
  const names = travellers.map(({ name }) => name).join(', ');
  if (count > most) {
    turn.say('mistake.too_many', { most });
    if (travellers.length > most) turn.slots.passengers = String(most);
    else turn.forget('passengers');
  }
  const ageless = travellers.find(({ age }) => age === undefined);
  if (travellers.length > Math.min(count, most))
    throw new Question('travellers', [], 'ask.fewer_travellers', { names });
  if (ageless) throw new Question('travellers', [], 'ask.age', { name: ageless.name! });
  if (!travellers.length) throw new Question('travellers');
  const missing = Math.min(count, most) - travellers.length;
  if (missing) throw new Question('travellers', [], 'ask.more_travellers', { count: missing });

  const party = (travellers as Traveller[]).map((each) => ({
    ...each,
    berthPreference: each.berthPreference ?? berth,
  }));
  if (turn.about.berthPreference) return party;
  if (party.some(({ berthPreference }) => berthPreference)) turn.say('mistake.berth_choice');
  return party.map((each) => ({ ...each, berthPreference: undefined }));
}

export async function book(turn: Turn): Promise<void> {
  const { wording } = turn;
  const date = needFutureDate(turn);
  const leg = await chooseLeg(turn, date);
  turn.slots.train = leg.number;
  const offer = await chooseOffer(turn, leg, date);
  const travellers = needTravellers(turn);
  const standing = standingFor(travellers.length, offer);
  if (!standing) throw new Refusal('full');

  const ride = toRide(turn, leg);
  const total = offer.fare * travellers.length;
  turn.say('summary.booking', {
    ...wording.route(leg),
    train: wording.train(leg),
    date: wording.date(date),
    departure: wording.times(wording.clock(leg.departure), leg.estimated),
    class: offer.class,
    quota: ride.quota,
    travellers: travellers.map((each) => travellerText(wording, each)).join(', '),
    standing,
    total,
  });
  if (travellers.some(({ berthPreference }) => berthPreference)) turn.reply.note('note.berth');
  turn.noteSandbox();
  const input = { ...ride, date, class: offer.class, travellers, worstStanding: standing, total };
  turn.ending = { type: 'propose', request: { operation: 'book', input } };
}

export const tatkalRules = ({ tatkalOpens, mostPassengers }: Turn['about']): Values => ({
  ...tatkalOpens,
  most: mostPassengers.tatkal,
});

/** Most who mention Tatkal want its rules, so those come first. */
export async function bookTatkal(turn: Turn): Promise<void> {
  const isRequest = turn.given.has('quota') && turn.slots.quota === 'tatkal';
  if (isRequest) turn.say('tatkal_rules', tatkalRules(turn.about));
  if (isRequest && !turn.slots.origin) throw new Question('origin', [], 'ask.tatkal_origin');
  turn.need('origin');
  turn.need('destination');
  await book(turn);
}
