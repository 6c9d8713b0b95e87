import type { WorkingSlot, WorkingSlots } from './slots';

/** The remembered slots that no longer fit, now that these have been given. */
export function findOutdated(memory: WorkingSlots, given: WorkingSlots): WorkingSlot[] {
  const differs = (slot: WorkingSlot): boolean => given[slot] !== undefined && given[slot] !== memory[slot];
  const replaces = (slot: WorkingSlot): boolean => differs(slot) && memory[slot] !== undefined;
  const isNewJourney = replaces('origin') && replaces('destination');
  const isReturn = given.origin === memory.destination && given.destination === memory.origin;
  const outdated: [isSo: boolean, ...WorkingSlot[]][] = [
    [differs('origin') || differs('destination'), 'train', 'station', 'coach', 'seat', 'rank'],
    // Tatkal costs more, so it is never carried over to another journey.
    [replaces('origin') || replaces('destination'), 'quota'],
    [isNewJourney, 'date', 'window', 'dayBack'],
    [isNewJourney && !isReturn, 'class', 'passengers', 'travellers', 'berth'],
    [!!given.window || !!given.rank, 'train'],
    [differs('train'), 'station', 'coach', 'seat', 'window', 'rank'],
    [differs('pnr'), 'train', 'coach', 'seat'],
  ];
  return outdated.flatMap(([isSo, ...slots]) => (isSo ? slots : []));
}
