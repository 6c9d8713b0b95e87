/** Names that a column goes by, in lower case with no spacing. A name in an earlier group wins over a later one. */
export type ColumnNames = readonly (readonly string[])[];

const words = (list: string): string[] => list.trim().split(/\s+/);
const pairs = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => first + second));

const KINDS = 'review comment message msg tweet post feedback complaint';

export const TEXT_NAMES: ColumnNames = [
  words('text texts पाठ टेक्स्ट'),
  [...pairs(KINDS, 'text body content'), ...words('fulltext textcontent rawtext')],
  [
    ...words(`${KINDS} reviews comments messages tweets posts complaints content body sentence sentences utterance`),
    ...pairs('customer user product your', 'review reviews comment comments feedback message'),
    ...words('समीक्षा समीक्षाएं समीक्षाएँ टिप्पणी टिप्पणियां टिप्पणियाँ संदेश सन्देश प्रतिक्रिया वाक्य शिकायत'),
    ...words('रिव्यू रिव्यु कमेंट मैसेज फीडबैक फ़ीडबैक ट्वीट मजकूर samiksha sameeksha tippani sandesh pratikriya'),
  ],
  words('description remark remarks query question transcript caption sms विवरण राय सवाल प्रश्न'),
];

export const LABEL_NAMES: ColumnNames = [
  words('label labels लेबल'),
  words('sentiment sentimentlabel polarity gold goldlabel truelabel भावना भाव'),
  words('class category intent target tag वर्ग श्रेणी'),
];

/** Where the text may be when the column "Review" holds only headlines. */
export const BODY_NAMES = words('summary reviewsummary reviewdescription reviewdetail reviewdetails');

/** An earlier name wins. */
export const TITLE_NAMES = words('reviewtitle reviewheadline reviewheading headline title शीर्षक');

export const RATING_NAMES = words('rating ratings starrating reviewrating userrating stars star रेटिंग');
