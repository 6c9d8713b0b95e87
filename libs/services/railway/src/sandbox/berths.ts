import type { BerthPreference, BerthType, TravelClass } from '../model';

const THREE_TIERS: BerthType[] = ['lower', 'middle', 'upper', 'lower', 'middle', 'upper', 'side_lower', 'side_upper'];

/** One bay or row, which repeats along the coach. */
const LAYOUTS: Record<TravelClass, BerthType[]> = {
  '1A': ['lower', 'upper'],
  '2A': ['lower', 'upper', 'lower', 'upper', 'side_lower', 'side_upper'],
  '3A': THREE_TIERS,
  '3E': THREE_TIERS,
  SL: THREE_TIERS,
  EC: ['window', 'aisle', 'aisle', 'window'],
  CC: ['window', 'middle', 'aisle', 'aisle', 'window'],
  '2S': ['window', 'middle', 'aisle', 'aisle', 'middle', 'window'],
};

export function berthType(travelClass: TravelClass, berth: number): BerthType {
  const layout = LAYOUTS[travelClass];
  return layout[(berth - 1) % layout.length]!;
}

/** In a sleeping coach, the lower berths have the windows. */
export const suits = (preference: BerthPreference | null, type: BerthType): boolean =>
  preference === type || (preference === 'window' && (type === 'lower' || type === 'side_lower'));
