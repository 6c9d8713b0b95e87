import { Refusal, standingFor, type Leg, type Offer, type Traveller } from '@bolchal/railway';
import { choice, Question, type Turn } from '../turn';
import { propose } from './propose';
import { legLine, listTrains, needFutureDate, reservableLegs, toRide, whichTrain } from './journeys';
import { offerText } from './offers';
import { travellerText } from './tickets';

async function chooseLeg(turn: Turn, date: string): Promise<Leg> {
  const wanted = turn.state.isTrainChosen && turn.state.slots.train;
  const legs = await reservableLegs(turn, date);
  // Another train than the one asked for is offered, never assumed.
  if (legs.length === 1 && (!wanted || turn.state.isTrainChosen)) return legs[0]!;
  await listTrains(turn, legs, (leg) => `${legLine(turn, leg)} · ${leg.classes.join(' ')}`);
  throw whichTrain(turn, legs);
}

async function chooseOffer(turn: Turn, leg: Leg, date: string): Promise<Offer> {
  const ride = toRide(turn, leg);
  const offers = await turn.world.railway.offers({ ...ride, date });
  const wanted = turn.state.slots.class;
  const offer = offers.find((each) => each.class === wanted);
  if (offer) return offer;
  if (wanted) turn.say('class_not_on_sale', { class: wanted, train: leg.number, quota: ride.quota });
  turn.sayAsIs(legLine(turn, leg));
  const buttons = offers.map((each) => choice(offerText(turn, each), { class: each.class }));
  throw new Question('class', buttons);
}

function needTravellers(turn: Turn): Traveller[] {
  const { state } = turn;
  const count = Number(state.slots.passengers ?? 1);
  const most = turn.about.mostPassengers[state.slots.quota ?? 'general'];
  if (count > most) {
    turn.say('mistake.too_many', { most });
    delete state.slots.passengers;
  }
  if (count > most || count < state.travellers.length) state.travellers = [];
  const missing = count - state.travellers.length;
  if (!state.travellers.length) throw new Question('travellers');
  if (missing) throw new Question('travellers', [], 'ask.more_travellers', { count: missing });
  return state.travellers;
}

export async function book(turn: Turn): Promise<void> {
  const { wording, state } = turn;
  const date = needFutureDate(turn);
  const leg = await chooseLeg(turn, date);
  const offer = await chooseOffer(turn, leg, date);
  const travellers = needTravellers(turn);
  const standing = standingFor(travellers.length, offer);
  if (!standing) throw new Refusal('full');

  const ride = toRide(turn, leg);
  const total = offer.fare * travellers.length;
  Object.assign(state, { isTrainChosen: true }).slots.train = leg.number;
  turn.say('summary.booking', {
    ...wording.route(leg),
    train: wording.train(leg),
    date: wording.date(date),
    departure: wording.times(wording.clock(leg.departure), leg.estimated),
    class: offer.class,
    quota: ride.quota,
    travellers: travellers.map(travellerText).join(', '),
    standing,
    total,
  });
  turn.noteSandbox();
  propose(turn, 'book', { ...ride, date, class: offer.class, travellers, worstStanding: standing, total });
}

/** Most who mention Tatkal want its rules, so those come first. */
export async function bookTatkal(turn: Turn): Promise<void> {
  const { tatkalOpens, mostPassengers } = turn.about;
  const isRequest = turn.heard.intent.label === turn.task.intent;
  if (isRequest) turn.say('tatkal_rules', { ...tatkalOpens, most: mostPassengers.tatkal });
  if (isRequest && !turn.state.slots.origin) throw new Question('origin', [], 'ask.tatkal_origin');
  turn.need('origin');
  turn.need('destination');
  await book(turn);
}
