import { isNumber } from './actions/journeys';
import { assignSlots } from '../understanding/read-message';
import type { Slots } from '../understanding/slots';
import type { Turn } from './turn';

/** Keeps the place of an open emergency. Its own messages and bare values correct it; other topics only fill its gaps. */
export function noteScene({ state, heard, world }: Turn, isNew: boolean): void {
  // While a person answers, the message's values do not reach the slots.
  const mentions = assignSlots(heard.message, world.config.vocabulary, { slots: state.slots });
  const said: Slots = Object.fromEntries(mentions.map(({ kind, value }) => [kind, value]));
  const { train, coach } = { ...state.slots, ...said };
  const named = train && !isNumber(train) ? world.directory.trains.named(train).map(({ number }) => number) : [train];
  const known = isNew ? undefined : state.scene;
  const corrects = heard.isBare || ['emergency', 'inform'].includes(heard.intent.label);
  const now = { train: named.length === 1 ? named[0] : undefined, coach };
  const pick = (slot: keyof typeof now): string | undefined =>
    corrects && said[slot] ? (now[slot] ?? known?.[slot]) : (known?.[slot] ?? now[slot]);
  state.scene = { train: pick('train'), coach: pick('coach') };
}
