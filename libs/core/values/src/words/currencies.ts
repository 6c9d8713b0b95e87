import { Lexicon } from '../lexicon';

/** Signs and abbreviations, which stand before or after a number. The ISO code itself is one of them. */
const SIGNS = {
  INR: '₹ ₨ rs रु ரூ రూ ರೂ രൂ રૂ ਰੁ',
  USD: '$ us$ u.s$ u.s.$ यूएस$ यू.एस.$',
  EUR: '€',
  GBP: '£',
  JPY: '¥',
  CNY: 'rmb 元 cn¥',
  AED: 'dhs',
  CAD: 'c$ ca$',
  AUD: 'au$',
  SGD: 's$',
  HKD: 'hk$',
  NZD: 'nz$',
  MXN: 'mex$',
  KRW: '₩',
  RUB: '₽',
  BDT: '৳',
  NGN: '₦',
  THB: '฿',
  UAH: '₴',
  ILS: '₪',
  VND: '₫',
  CRC: '₡',
  PHP: '₱',
  KZT: '₸',
  AZN: '₼',
  GEL: '₾',
  LAK: '₭',
  CHF: '',
  SAR: '',
  QAR: '',
  KWD: '',
  OMR: '',
  BHD: '',
  MYR: '',
  NPR: '',
  PKR: '',
  LKR: '',
  ZAR: '',
};

// These codes are words too ("rub", Hinglish "sar"), so only their signs and names count.
const WORD_CODES = new Set(['RUB', 'SAR', 'LAK', 'ZAR', 'OMR', 'GEL', 'PHP']);

export const CURRENCY_SIGNS = new Lexicon([
  ...Object.entries(SIGNS).map(
    ([code, signs]) => [code, WORD_CODES.has(code) ? `${signs} ${code}$` : `${signs} ${code} ${code}$`] as const,
  ),
  ['TRY', '₺'],
  // Bitcoin has no ISO 4217 code; XBT is the one in use.
  ['XBT', '₿ btc'],
]);

const RUPEE = `
  रुपये रुपए रुपया रुपयों रुपिया रुपय रुपैया रुपे रुपीस रुपीज़ rupee rupees rupes rupe ruppee ruppees rupess rupies
  ~roopaye ~roopay ~roopaya rupya rupye rupiya rupiye rupaiya rupaiye rupayo rupayon rupey rupae rps
`;
const DOLLAR = 'dollar dollars doller dollor डॉलर डॉलर्स';
const POUND = 'pound pounds पाउंड पौंड';
const DIRHAM = 'dirham dirhams दिरहम';
const RIYAL = 'riyal riyals rial rials रियाल';
const DINAR = 'dinar dinars दीनार';
const FRANC = 'franc francs फ़्रैंक';

/** Each of `countries` before each of `units`. */
function of(countries: string, units: string): string {
  const split = (list: string): string[] => list.trim().split(/\s+/);
  return split(countries)
    .flatMap((country) => split(units).map((unit) => `${country}_${unit.replace('~', '')}`))
    .join(' ');
}

/** Names, which follow a number. A bare name means the currency that it usually means in India. */
export const CURRENCY_NAMES = new Lexicon([
  ['INR', `${RUPEE} ${of('indian भारतीय', RUPEE)} bucks`],
  ['USD', `${DOLLAR} ${of('us u.s. american united_states अमेरिकी अमरीकी यूएस', DOLLAR)}`],
  ['CAD', of('canadian कनाडाई कैनेडियन', DOLLAR)],
  ['AUD', of('australian ऑस्ट्रेलियाई ऑस्ट्रेलियन', DOLLAR)],
  ['SGD', of('singapore सिंगापुर', DOLLAR)],
  ['HKD', of('hong_kong हांगकांग', DOLLAR)],
  ['NZD', of('new_zealand न्यूज़ीलैंड', DOLLAR)],
  ['EUR', 'euro euros यूरो'],
  ['GBP', `${POUND} ${of('british ब्रिटिश', POUND)} pounds_sterling`],
  ['JPY', 'yen येन japanese_yen जापानी_येन'],
  ['CNY', 'yuan renminbi युआन chinese_yuan चीनी_युआन'],
  ['AED', `${DIRHAM} ${of('uae यूएई', DIRHAM)}`],
  ['SAR', `riyal riyals रियाल ${of('saudi सऊदी', RIYAL)}`],
  ['QAR', of('qatari क़तरी', RIYAL)],
  ['OMR', of('omani ओमानी', RIYAL)],
  ['KWD', of('kuwaiti कुवैती', DINAR)],
  ['BHD', of('bahraini बहरीन बहरीनी', DINAR)],
  ['CHF', `${FRANC} ${of('swiss स्विस', FRANC)}`],
  ['NPR', of('nepali nepalese नेपाली', RUPEE)],
  ['PKR', of('pakistani पाकिस्तानी', RUPEE)],
  ['LKR', of('sri_lankan श्रीलंकाई', RUPEE)],
  ['BDT', 'taka टका bangladeshi_taka बांग्लादेशी_टका'],
  ['RUB', 'rouble roubles ruble rubles रूबल रूसी_रूबल'],
  ['KRW', 'won वॉन korean_won कोरियाई_वॉन'],
  ['TRY', 'lira लीरा turkish_lira तुर्की_लीरा'],
  ['THB', 'baht thai_baht थाई_बात'],
  ['MYR', 'ringgit रिंगिट'],
  ['NGN', 'naira नाइरा'],
  ['UAH', 'hryvnia ग्रिव्ना यूक्रेनी_ग्रिव्ना'],
  ['ZAR', 'rand रैंड'],
  ['XBT', 'bitcoin bitcoins बिटकॉइन'],
]);

/** Financial shorthand, as in "30 MUSD". */
export const MILLIONS_OF = new Lexicon(['USD', 'EUR', 'GBP', 'INR'].map((code) => [code, `M${code}`] as const));

/** Names that are also everyday words, and so need a scale word before them: "2 won". */
export const DOUBTFUL_NAMES = Lexicon.of('won rand');

/** Hundredths, with the currency that they mean when they stand alone. */
export const MINOR_UNITS = new Lexicon([
  ['INR', 'paisa paise पैसा पैसे'],
  ['USD', 'cent cents सेंट'],
  ['GBP', 'penny pence पेंस'],
  ['JPY', 'सेन'],
  ['KRW', 'jeon जिओन'],
  ['TRY', 'kurus कुरुस कुरस'],
  ['NGN', 'kobo कोबो'],
]);

/** After these, "paisa" is money in general and a pound is a weight. */
export const AFTER_NON_CURRENCY = Lexicon.of(`
  ~vasool vasul वसूल ~barbaad बर्बाद waste ~vaapas ~vaapis वापस cake केक weight ~vazan वज़न baby of_weight
`);

export const RANGE_WORDS = Lexicon.of('- to se से');
