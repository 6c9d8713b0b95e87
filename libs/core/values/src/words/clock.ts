import { Lexicon } from '../lexicon';

export type DayPart = 'am' | 'pm' | 'morning' | 'afternoon' | 'evening' | 'night';

export const DAY_PARTS = new Lexicon<DayPart>([
  ['morning', 'सुबह सकाळी पहाटे सवेरे तड़के प्रातः subah subha subeh ~savere morning in_the_morning'],
  ['afternoon', 'दोपहर दुपारी दिन_में dopahar dopehar dophar din_me din_mein afternoon in_the_afternoon'],
  ['evening', 'शाम संध्याकाळी सायं ~shaam saam evening in_the_evening'],
  ['night', 'रात रात्री रात्रि ~raat night tonight at_night'],
]);

export const MERIDIEMS = new Lexicon<DayPart>([
  ['am', 'am a.m. a.m एएम पूर्वाह्न'],
  ['pm', 'pm p.m. p.m पीएम अपराह्न'],
]);

export const NAMED_HOURS = new Lexicon([
  [12, 'noon midday'],
  [0, 'midnight आधी_रात ~aadhi_raat'],
]);

export const O_CLOCK = Lexicon.of("बजे वाजता वाजेपर्यंत वाजेनंतर बजा baje bje bajey baja o'clock o’clock oclock");
export const PAST_THE_HOUR = Lexicon.of('बजकर बज_कर बजके bajkar baj_kar bajke baj_ke');
export const TO_THE_HOUR = Lexicon.of('बजने_में bajne_me bajne_mein');
export const MINUTES = Lexicon.of('मिनट minute minutes min mins minat mint');
export const PART_LINKS = Lexicon.of('ko ke me mein at को के में');

export const UNTIL = Lexicon.of('- to till until se se_lekar से से_लेकर');
export const BETWEEN = Lexicon.of('ke_beech ke_bich k_beech k_bich के_बीच');
export const AFTER_RANGE = Lexicon.of('tak ka ki ke wala wali slot hai daily only on तक का की के वाला वाली है');

/** Minutes from the hour that follows. */
export const ENGLISH_FRACTIONS = new Lexicon([
  [30, 'half_past'],
  [15, 'quarter_past'],
  [-15, 'quarter_to'],
]);
