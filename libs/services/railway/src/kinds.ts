import type { Kind } from './model';

type Clues = readonly (readonly [Kind, RegExp])[];

/** The first that fits wins: a Tejas Rajdhani is a Rajdhani. */
const BRANDS: Clues = [
  ['rajdhani', /\bRAJDHANI/i],
  ['jan_shatabdi', /\bJAN ?SHATABDI/i],
  ['shatabdi', /\bSHATABDI/i],
  ['vande_bharat', /\bVANDE ?BHARAT/i],
  ['amrit_bharat', /\bAMRIT ?BHARAT/i],
  ['duronto', /\bDUR[OA]NTO/i],
  ['garib_rath', /\bGARIB ?RATH/i],
  ['humsafar', /\bHUMSAFAR/i],
  ['tejas', /\bTEJAS\b/i],
];

/** Indian Railways gives each kind of train its own range of numbers. */
const NUMBERS: Clues = [
  ['superfast', /^(?:12|20|22)/],
  ['express', /^[12]/],
  ['suburban', /^[349]/],
  ['passenger', /^[567]/],
];

/** Among the numbers that begin with 00. PCET, PEXP, VP and JPP are parcel services, and FTR is a hired train. */
const CLOSED_TO_PUBLIC: Clues = [
  ['parcel', /\b(?:PARCEL|CARGO|GOODS|PCET|PEXP|VP|JPP|TEST)\b/i],
  ['charter', /\b(?:FTR|TOURIST|BHARAT G[AO]URAV)\b/i],
];

const firstFit = (clues: Clues, text: string): Kind | undefined => clues.find(([, clue]) => clue.test(text))?.[0];

/** A train's kind by its number and name, and by the type that its profile `declared`. */
export function trainKind(
  { number, name }: { number: string; name: string },
  declared?: Kind | null,
): Kind | undefined {
  if (number.startsWith('00'))
    return firstFit(CLOSED_TO_PUBLIC, name) ?? (declared === 'charter' ? declared : 'special');
  if (number.startsWith('0')) return 'special';
  const isBranded = BRANDS.some(([kind]) => kind === declared);
  return (isBranded ? declared : firstFit(BRANDS, name)) ?? declared ?? firstFit(NUMBERS, number);
}
