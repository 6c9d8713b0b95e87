import { Lexicon } from '../lexicon';

export const MONTHS = Lexicon.numbered(
  `
january jan janvari janwari janavari जनवरी जानेवारी जन
february feb febuary farvari farwari फ़रवरी फेब्रुवारी फ़र
march mar मार्च
april apr aprail अप्रैल अप्रेल एप्रिल
may मई
june jun joon जून
july jul julai जुलाई जुलै जुल
august aug agast अगस्त ऑगस्ट अग
september sep sept sitambar sitamber सितंबर सेप्टेंबर सप्टेंबर सित
october oct aktubar aktoobar अक्टूबर अक्तूबर ऑक्टोबर अक्टू
november nov navambar नवंबर नोव्हेंबर नवं
december dec disambar disamber दिसंबर डिसेंबर दिस
`,
  1,
);

/** Also a verb, "die", "life" or "people", so that a number beside one is not enough. */
export const DOUBTFUL_MONTHS = Lexicon.of('may mar जन फ़र अग सित दिस जुल');

/** Also names and nouns, so that alone they need a word such as "in" or में. */
export const MONTHS_NEEDING_CUE = Lexicon.of('may march april june august मार्च जून');

/** Short forms, which never stand alone. */
export const SHORT_MONTHS = Lexicon.of('jan feb mar apr jun jul aug sep sept oct nov dec जन फ़र अग सित दिस जुल नवं अक्टू');

/** Monday is 0. */
export const WEEKDAYS = Lexicon.numbered(
  `
monday ~somvaar सोमवार सोमवारी somvari मंडे
tuesday ~mangalvaar मंगलवार मंगळवार मंगळवारी mangalvari
wednesday ~budhvaar ~budhavaar ~budvaar बुधवार बुधवारी budhvari
thursday ~guruvaar ~veervaar ~brihaspativaar गुरुवार गुरुवारी guruvari बृहस्पतिवार वीरवार
friday ~shukravaar ~shukrvaar ~sukravaar शुक्रवार शुक्रवारी shukravari फ़्राइडे
saturday ~shanivaar ~sanivaar शनिवार शनिवारी shanivari शनिचर
sunday ~ravivaar ~itvaar ~itavaar रविवार रविवारी ravivari इतवार संडे
`,
  0,
);

/** Also names, planets and words, so that they count only beside a date or a week. */
export const SHORT_WEEKDAYS = Lexicon.numbered(
  `
mon सोम
tue tues मंगल
wed बुध
thu thur thurs गुरु
fri शुक्र
sat शनि
sun रवि
`,
  0,
);

export const ORDINALS = Lexicon.numbered(
  `
first पहली पहला पहले pehli pahli pehle pahle
second दूसरी दूसरा दूसरे ~doosri ~doosre
third तीसरी तीसरा तीसरे ~teesri ~teesre
fourth चौथी चौथा चौथे chauthi chauthe
fifth पाँचवीं पाँचवें
sixth छठी छठे
seventh
eighth
ninth
tenth
eleventh
twelfth
thirteenth
fourteenth
fifteenth
sixteenth
seventeenth
eighteenth
nineteenth
twentieth
`,
  1,
);

export const THIRTIETH = new Lexicon([[30, 'thirtieth']]);

export const ORDINAL_ENDINGS = Lexicon.of('st nd rd th वीं वें वां');

export const DAY_OF_MONTH = Lexicon.of('तारीख़ तारखेला तारखेचं तारखेचे तारखेची tarkhela ~taareekh ~taareek ~taarikh');

/** The start of a word for coming, going or meeting. Matched against a token's key. */
export const TRAVEL_VERB =
  /^(?:aa[uyn]|ja+[uyn]|wapas|vapas|nikal|pahun?ch|mil[eu]n|आ[एउन]|जा[एउन]|वापस|निकल|पहुंच|मिल[ेु]ं)/;

export const PLURAL_POINTERS = Lexicon.of('un in sab sabhi baaki उन इन सब सभी बाक़ी');

/** After these a weekday is a habit or a holiday, and no one date. */
export const BEFORE_NON_WEEKDAY = Lexicon.of('every each har हर प्रत्येक black good cyber ब्लैक गुड');

/** Days from today. */
export const NAMED_DAYS = new Lexicon([
  [0, 'आज आजचं आजचे आजची ~aaj today tonight टुडे'],
  [
    1,
    'tomorrow tommorow tomorow tommorrow tmrw उद्या उद्याचं उद्याचे उद्याची उद्याच्या उद्याला udya udyache udyachi आने_वाले_कल आने_वाला_कल ~aane_vaale_kal',
  ],
  [-1, 'yesterday last_night बीते_कल बीता_कल ~beete_kal'],
  [2, 'day_after_tomorrow'],
  [-2, 'day_before_yesterday'],
]);

/** Days from today, in the direction that the verb gives. */
export const TWO_WAY_DAYS = new Lexicon([
  [1, 'कल kal'],
  [2, 'परसों परसो परवा परवाचं परवाचे परवाची parso parson parsoon parsu'],
  [3, 'नरसों तरसों narso narson tarson'],
]);

/** Phrases in which such a word names no day. */
export const NOT_DAYS = Lexicon.of(`
  आज_कल आज-कल ~aaj_kal ~aaj-kal kal_ho_na_ho kal_ho_naa_ho कल_हो_ना_हो कल_हो_न_हो कल_कल कल-कल kal-el kal_el
  कल_कारखाने कल-कारखाने कल_कारखानों कल-कारखानों कल_पुर्ज़े कल-पुर्ज़े कल_पुर्ज़ों कल-पुर्ज़ों mr_kal mr._kal dr_kal dr._kal
  india_today business_today usa_today इंडिया_टुडे ~aaj_tak_news ~aaj_tak_channel आज_तक_चैनल आज_तक_न्यूज़
`);

export type Direction = 'this' | 'next' | 'coming' | 'last';

export const DIRECTIONS = new Lexicon<Direction>([
  ['this', 'this is iss isi इस इसी'],
  ['next', 'next agle agla agli अगले अगला अगली पुढच्या पुढील'],
  ['coming', 'coming this_coming upcoming आने_वाले येत्या आगामी ~aane_vaale'],
  ['last', 'last previous ~pichhle ~pichhla ~pichhli ~beete पिछले पिछला पिछली बीते गत'],
]);

export type Unit = 'day' | 'week' | 'month' | 'year';

export const UNITS = new Lexicon<Unit>([
  ['day', 'day days din dino dinon दिन दिनों रोज़'],
  ['week', 'week weeks hafta hafte hafto hafton ~saptaah हफ़्ता हफ़्ते हफ़्तों सप्ताह'],
  ['month', 'month months ~maheena ~maheene ~maheeno mahinon महीना महीने महीनों माह'],
  ['year', 'year years yr yrs ~saal ~saalo ~varsh baras साल सालों वर्ष वर्षों बरस'],
]);

/** What follows a length of time to count it from a day. */
export const OFFSET_ENDINGS = new Lexicon([
  [1, '~baad ~ke_baad ~k_baad बाद के_बाद पश्चात later from_now from_today'],
  [-1, 'pehle pahle phle pehele पहले पूर्व ago back'],
]);

export const WITHIN = Lexicon.of('me mein में');
export const COUNTED_FROM = Lexicon.of('se ke से के');
export const LINKS = Lexicon.of('of ki ke ka की के का');

export const BEFORE_DATE = Lexicon.of('on by till until since from before after dated date dob दिनांक तारीख़ तिथि');
export const AFTER_DATE = Lexicon.of('ko tak se ki ka ke को तक से की का के');

export const BEFORE_PERIOD = Lexicon.of('in since till until during');
export const AFTER_PERIOD = Lexicon.of('me mein में tak तक month ~maheene महीने माह');

export const BEFORE_YEAR = Lexicon.of('year ~saal ~varsh san सन साल वर्ष');
export const AFTER_YEAR = Lexicon.of('ईस्वी ईसवी ई. ~eesvee');

/** What follows is a version or an id, however much it looks like a date. */
export const CODE_CUES = Lexicon.of(`
  v ver version versions वर्ज़न संस्करण build android ios firmware patch update release model id no number #
`);
