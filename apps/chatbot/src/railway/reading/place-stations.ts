import type { Stations } from '../stations';
import type { WorkingSlots } from '../slots';
import type { Mention } from './mention';

const ROLES = ['origin', 'destination', 'station'] as const;
const ENDS = ['origin', 'destination'] as const;

/** What the conversation knows that helps to give a station its role. */
export type Situation = {
  readonly known: WorkingSlots;
  readonly asked?: string;
  readonly aboutStation: boolean;
  /** Whether the flow is a complaint or an emergency. */
  readonly isReport: boolean;
};

const isStation = ({ slot }: Mention): boolean => slot === 'place' || ROLES.some((role) => role === slot);

/** Gives each station of a message its slot. One that is ruled out is the one that holds it now. */
export function placeStations(
  mentions: readonly Mention[],
  { known, asked, aboutStation, isReport }: Situation,
  stations: Stations,
): Mention[] {
  const holder = ({ value }: Mention) =>
    ROLES.find((role) => known[role] && stations.stationsInCity(value as string).includes(known[role]));
  const withdrawn = mentions.filter((each) => isStation(each) && each.isRuledOut);
  const ruledOut = withdrawn.flatMap((each) => {
    const slot = holder(each);
    return slot ? { ...each, slot, value: known[slot] } : [];
  });
  const named = mentions.filter((each) => isStation(each) && !each.isRuledOut);
  const askedRole = ROLES.find((role) => role === asked);
  const hasTrain = !!known.train || mentions.some(({ slot }) => slot === 'train' || slot === 'pnr');
  const isTrainTopic = hasTrain && known.page === undefined;

  const placed: Mention[] = [];
  for (const mention of named) {
    const open = ENDS.find((end) => ![...named, ...placed].some(({ slot }) => slot === end));
    const alone = ruledOut[0]?.slot ?? askedRole ?? (known.destination && !known.origin ? 'origin' : 'destination');
    // "Kota par", as the answer to "from where?", is the origin.
    const told = mention.slot === 'station' ? (askedRole ?? 'station') : mention.slot;
    // In "Kota nahi, Ajmer" the one takes the place of the other.
    const isReplacement = named.length === 1 && ruledOut.length === 1;
    const slot = told === 'place' || isReplacement ? (named.length === 1 ? alone : open) : told;
    const isAskedAbout =
      aboutStation && named.length === 1 && (askedRole ? askedRole === 'station' : isTrainTopic && !ruledOut.length);
    // A report's only place is where it happened, unless the message gives it another role.
    const isScene = isReport && named.length === 1 && told === 'place';
    if (slot) placed.push({ ...mention, slot: isAskedAbout || isScene ? 'station' : slot });
  }
  return [...mentions.filter((each) => !isStation(each)), ...ruledOut, ...placed];
}
