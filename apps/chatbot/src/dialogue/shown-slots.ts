import type { Dialogue } from '@bolchal/dialogue';
import type { Config } from '../config';
import { readSlots } from '../railway/slots';
import type { ShownSlots } from './chat-reply';

/** The latest value of each slot that a result shows: the railway's, and those that the operator has declared. */
export function shownSlots({ memory }: Dialogue, { declared }: Config): ShownSlots {
  const names = Object.values(declared).flatMap(({ slots }) => Object.keys(slots));
  const own = Object.entries(memory).filter(([name]) => names.includes(name));
  return { ...readSlots(memory), ...Object.fromEntries(own) } as ShownSlots;
}
