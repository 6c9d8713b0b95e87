import type { Traveller } from '@bolchal/railway';
import { assignSlots } from '../understanding/read-message';
import { isRole } from '../understanding/find-stations';
import type { Slot, Slots } from '../understanding/slots';
import type { Turn } from './turn';

/** The party with some of its members put right, if `named` holds only people who are in it already. */
function corrected(party: readonly Traveller[], named: readonly Traveller[]): Traveller[] | undefined {
  const findIn = (people: readonly Traveller[], { name }: Traveller): Traveller | undefined =>
    people.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (named.length >= party.length || !named.every((traveller) => findIn(party, traveller))) return undefined;
  return party.map((old) => {
    const { age, gender = old.gender } = findIn(named, old) ?? old;
    return { name: old.name, age, gender };
  });
}

/** Puts a message's values into the conversation. Returns whether anything is different now. */
export function remember({ heard, state, world, given }: Turn, aboutStation: boolean, isAnswer: boolean): boolean {
  const asked = isAnswer ? state.task?.asked : undefined;
  const mentions = assignSlots(heard.message, world.config.vocabulary, { slots: state.slots, asked, aboutStation });
  const values: Slots = heard.pressed ?? Object.fromEntries(mentions.map(({ kind, value }) => [kind, value]));
  const differs = (slot: Slot): boolean => values[slot] !== undefined && values[slot] !== state.slots[slot];
  const slots = Object.keys(values) as Slot[];
  const changed = slots.some(differs) || heard.travellers.length > 0;

  const isNewRoute = (differs('origin') || differs('destination')) && !isRole(asked);
  if (isNewRoute && !values.train) state.isTrainChosen = false;
  // Tatkal costs more, so it is never carried over to another journey.
  if (isNewRoute && !isAnswer && state.slots.quota) state.slots.quota = 'general';
  if (values.train) state.isTrainChosen = true;
  if (values.pnr) state.isPnrChosen = true;
  Object.assign(state.slots, values);
  for (const slot of slots) given.add(slot);

  if (heard.travellers.length) {
    const missing = Number(state.slots.passengers ?? 0) - state.travellers.length;
    const isTheRest = asked === 'travellers' && heard.travellers.length <= missing;
    const party = asked === 'confirmation' ? corrected(state.travellers, heard.travellers) : undefined;
    state.travellers = party ?? [...(isTheRest ? state.travellers : []), ...heard.travellers];
    const isRecount = asked === 'confirmation' && !values.passengers;
    if (isRecount || state.travellers.length > Number(state.slots.passengers ?? 0)) {
      state.slots.passengers = String(state.travellers.length);
    }
  }
  return changed;
}
