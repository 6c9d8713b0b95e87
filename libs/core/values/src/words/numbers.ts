import { Lexicon } from '../lexicon';

/** Zero to ninety-nine, one line each. */
export const CARDINALS = Lexicon.numbered(
  `
शून्य ज़ीरो ~shoonya zero
एक ek one
दो do two
तीन ~teen three
चार ~chaar four
पाँच पाच ~paanch ~paach five
छह छः छे छै छ ~chhah ~chhe ~chheh ~chhai six
सात ~saat seven
आठ ~aath eight
नौ nau nao nine
दस das dus ten
ग्यारह ग्यारा ~gyaarah ~gyaara eleven
बारह बारा ~baarah baara twelve
तेरह terah thirteen
चौदह chaudah chauda chodah fourteen
पंद्रह पंद्रा पंदरह pandrah pandra pandarah fifteen
सोलह solah sola sixteen
सत्रह सतरह सत्तरह satrah satra satarah seventeen
अठारह अट्ठारह ~athaarah ~atthaarah athara eighteen
उन्नीस ~unnees unis nineteen
बीस ~bees twenty
इक्कीस ~ikkees ekkis
बाईस ~baaees ~baais
तेईस teis teyis teiis
चौबीस ~chaubees ~chobees
पच्चीस पचीस ~pachchees ~pachees ~pacchees
छब्बीस ~chhabbees
सत्ताईस ~sattaaees satais
अट्ठाईस अठाईस अठ्ठाईस ~atthaaees athais
उनतीस उन्तीस उनत्तीस ~untees ~unattees
तीस ~tees thirty
इकतीस इकत्तीस ~iktees ~ikattees ~ikatees
बत्तीस ~battees
तैंतीस तेंतीस ~taintees ~tentees
चौंतीस चौतीस ~chauntees ~chautees
पैंतीस ~paintees ~pentees
छत्तीस ~chhattees
सैंतीस ~saintees
अड़तीस ~adtees ~artees
उनतालीस उन्तालीस उनचालीस ~untaalees ~unchaalees
चालीस ~chaalees ~chaalis forty fourty
इकतालीस ~iktaalees
बयालीस बियालीस ~bayaalees ~byaalees
तैंतालीस तिरालीस ~taintaalees
चौवालीस चवालीस चौंवालीस ~chauvaalees ~chavaalees
पैंतालीस ~paintaalees ~pentaalees
छियालीस छयालीस ~chhiyaalees
सैंतालीस ~saintaalees
अड़तालीस ~adtaalees ~artaalees
उनचास उन्चास उनंचास ~unchaas
पचास ~pachaas ~pacchaas fifty
इक्यावन ~ikyaavan
बावन ~baavan
तिरपन तिरेपन तरेपन tirpan tirepan
चौवन चौअन ~chauvan
पचपन pachpan
छप्पन ~chhappan
सत्तावन सतावन ~sattaavan
अट्ठावन अठावन ~atthaavan ~athaavan
उनसठ unsath
साठ ~saath sixty
इकसठ iksath
बासठ ~baasath
तिरसठ तिरेसठ tirsath tiresath
चौंसठ चौसठ chaunsath chausath
पैंसठ painsath
छियासठ ~chhiyaasath
सड़सठ सरसठ sadsath sarsath
अड़सठ adsath arsath
उनहत्तर unhattar
सत्तर sattar seventy
इकहत्तर ikhattar
बहत्तर bahattar
तिहत्तर tihattar
चौहत्तर chauhattar
पचहत्तर पिचहत्तर pachhattar pachattar pichattar
छिहत्तर छियत्तर ~chhihattar
सतहत्तर सतत्तर sathattar satattar
अठहत्तर अठत्तर athhattar athattar
उन्यासी उनासी ~unyaasee ~unaasee
अस्सी ~assee eighty
इक्यासी ~ikyaasee
बयासी ~bayaasee
तिरासी ~tiraasee
चौरासी ~chauraasee
पचासी ~pachaasee
छियासी ~chhiyaasee
सत्तासी सतासी ~sattaasee
अट्ठासी अठासी ~atthaasee ~athaasee
नवासी ~navaasee
नब्बे nabbe ninety
इक्यानवे इक्यानबे ~ikyaanve ~ikyaanbe
बानवे बानबे बयानवे ~baanve ~baanbe
तिरानवे तिरानबे ~tiraanve ~tiraanbe
चौरानवे चौरानबे ~chauraanve ~chauraanbe
पचानवे पचानबे पंचानवे पंचानबे ~pachaanve ~pachaanbe
छियानवे छियानबे ~chhiyaanve ~chhiyaanbe
सत्तानवे सत्तानबे सतानवे ~sattaanve ~sattaanbe
अट्ठानवे अट्ठानबे अठानवे अठानबे ~atthaanve ~atthaanbe
निन्यानवे निन्यानबे ~ninyaanve ~ninyaanbe
`,
  0,
);

export const ENGLISH_TENS = Lexicon.of('twenty thirty forty fourty fifty sixty seventy eighty ninety');

export const SCALES = new Lexicon([
  [1e2, 'सौ sau hundred हंड्रेड'],
  [1e3, 'हज़ार ~hazaar hazzar hzr thousand थाउज़ेंड'],
  [1e5, 'लाख ~laakh lakhs lac lacs lpa'],
  [1e6, 'मिलियन million millions mn'],
  [1e7, 'करोड़ crore crores cr crs karod karor karore caror'],
  [1e9, 'अरब arab बिलियन billion billions bn'],
  [1e11, 'खरब kharb'],
  [1e12, 'ट्रिलियन trillion'],
]);

/** Also litres, metres and bytes, so that only `k` counts away from money. */
export const LETTER_SCALES = new Lexicon([
  [1e3, 'k kpm'],
  [1e5, 'l'],
  [1e6, 'm'],
  [1e9, 'b'],
]);

/** What each adds to the number after it: सवा दो is 2.25. */
export const FRACTION_PREFIXES = new Lexicon([
  [0.25, 'सवा ~savaa'],
  [0.5, 'साढ़े साड़े ~saadhe ~saade ~saarhe'],
  [-0.25, 'पौने पौन पौना paune pone paun pauna'],
]);

export const FRACTIONS = new Lexicon([
  [0.25, 'quarter a_quarter quarter_of_a'],
  [0.5, 'आधा आधे आधी ~aadha ~aadhe ~aadhi half half_a'],
  [1.5, 'डेढ़ डेड़ dedh derh ded dhed one_and_a_half'],
  [2.5, 'ढाई अढ़ाई ~dhaai ~dhaayi ~adhaai two_and_a_half'],
]);

export const DECIMAL_POINT = Lexicon.of('दशमलव पॉइंट ~dashamlav point');

export const AND = Lexicon.of('and और aur');

/** Number words that are everyday words too, and so need a scale or a unit after them. */
export const DOUBTFUL_NUMBERS = Lexicon.of(`
  do teen tin char sat ~saath das bees tees tis che chai sola ded saade sade pone sava arab cr crs mn bn
  quarter a_quarter half छ बारा सवा अरब नवासी
`);

/** After these, दो means "give" and साथ "with". */
export const BEFORE_NON_NUMBER = Lexicon.of(`
  de kar kr karwa kara bhej lauta bata dila daal dal rehne to i you we they ke k mere hamare uske apne ek
  दे कर करवा करा भेज लौटा बता दिला डाल रहने
`);

/** Things that are counted: a number before one is not a sum of money, a day or a year. */
export const COUNTED = Lexicon.of(`
  % percent प्रतिशत फ़ीसदी log logo logon लोग लोगों people persons users customers views likes followers subscribers downloads
  din dino dinon दिन दिनों day days hafte हफ़्ते week weeks ~maheene महीने month months ~saal साल वर्ष year years yrs
  ghante ghanta घंटे घंटा hour hours hr hrs min mins minute minutes मिनट sec seconds baje बजे am pm ~baar बार time times
  kg kilo किलो g gm gram ग्राम ml ltr litre liter लीटर km किलोमीटर gb mb mah ton टन
  star stars item items order orders piece pieces pcs plate plates ticket tickets टिकट seat seats points coins
`);

/** English digits as Hindi speakers say them. */
export const BORROWED_DIGITS = Lexicon.numbered('ज़ीरो\nवन\nटू\nथ्री\nफ़ोर\nफ़ाइव\nसिक्स\nसेवन सेवेन\nएट\nनाइन', 0);

export const REPEATS = new Lexicon([
  [2, 'डबल double'],
  [3, 'ट्रिपल triple'],
]);
