import { Lexicon } from '../lexicon';

const PRICES = `
  price priced cost costs mrp fare fee fees rent salary ctc budget emi bill worth charge charges ~keemat ~daam ~kiraaya
  क़ीमत दाम किराया वेतन तनख़्वाह सैलरी बजट फ़ीस बिल
`;

/** These are never below zero, so a dash after one only leads to the sum: "price -₹450". */
export const NEVER_NEGATIVE = Lexicon.of(PRICES);

/** Words that make a sum with no currency a sum of rupees: "salary 5 lakh hai", "20k ka loan". */
export const MONEY_CUES = Lexicon.of(`
  ${PRICES} loan refund cashback income profit loss turnover balance payment amount fine penalty deposit stipend pension premium
  kharcha kharch ~tankhvaah ~kamaai ~karz karza ~jurmaana ~inaam nivesh ~nuksaan ~udhaar
  ख़र्च ख़र्चा लोन क़र्ज़ जुर्माना इनाम निवेश कमाई लागत मुनाफ़ा मुआवज़ा बैलेंस रिफ़ंड पेमेंट भुगतान नुक़सान उधार रक़म राशि
`);

/** What may come between such a word and its sum. */
export const CUE_FILLERS = Lexicon.of(`
  : - = is was of only just about around under me us him her them extra minus hai tha sirf bas lagbhag ~kareeb है था सिर्फ़ लगभग क़रीब माइनस
`);

/** What may follow such a sum. Any other word may be the thing that is counted. */
export const AFTER_SUM = Lexicon.of(`
  hai h hain tha thi hoga hogi ho hua ka ki ke ko tak se me mein aaya laga lage mila nahi nhi abhi bhi hi kab chahiye dikha aur par
  only per for and but is was in a to from on via by through as at has have had will still not yet never pending extra more so
  received today yesterday है हैं था थी होगा होगी हो हुआ का की के को तक से में आया लगा लगे मिला और पर नहीं अभी भी ही कब चाहिए दिखा
`);

/** English verbs of paying, which come before their sum. */
export const PAID_BEFORE = Lexicon.of(`
  paid pay paying charged charging spent spend deducted debited credited refunded transferred deposited withdrew owe owes tipped
`);

/** Verbs after a sum that can only be about money. */
export const PAID_AFTER = Lexicon.of(`
  kat kate kata ~kaat ~kaate ~kaata cut_ho cut_gaye cut_gaya debit debited deduct deducted credit_ho credit_hue credited pay paid
  refund refunded transfer transferred kharch kharcha charge charged jama chukaye ~udhaar vasoole kamaye
  कट कटे कटा काट काटे काटा डेबिट ट्रांसफ़र ख़र्च जमा चुकाए उधार वसूले कमाए
`);

/** Verbs that take other things too, and so need a figure that looks like a price. */
export const GIVEN_AFTER = Lexicon.of(`
  diye die de_diye de_do dene dena_hai dunga liye le_liye bheje bhej bhejo bhare lage lag_gaye lagenge mile ~maange ~maang nikale nikal_gaye lautao
  दिए दिये दे_दिए दे_दो देने दूँगा लिए लिये ले_लिए भेजे भेज भेजो भरे लगे लग_गए लगेंगे मिले माँगे माँग निकाले निकल_गए
`);

/** What may come between a sum and its verb. */
export const BEFORE_VERB = Lexicon.of(`
  bhi hi to extra ~zyaada advance cash online ~vaapas ~vaapis was were got has have been is भी ही तो ज़्यादा नक़द एडवांस वापस
`);

export const OF = Lexicon.of('ka ki ke का की के');
export const FOR = Lexicon.of('me mein mai में');
export const NOT_A_THING = Lexicon.of('liye baad pehle aas aaspas beech train model batch लिए बाद पहले बीच ट्रेन');

/** Things that are named by their price: "299 ka recharge". */
export const PRICED_THINGS = Lexicon.of(`
  recharge plan pack note coupon voucher discount tip petrol diesel ~saamaan shopping chuna challan
  रिचार्ज प्लान नोट कूपन डिस्काउंट पेट्रोल डीज़ल सामान चूना चालान
`);

export const BOUGHT = Lexicon.of(`
  liya li ~khareeda ~khareedi ~khareede ~khareedna becha bechi mangaya mangwaya mangayi mila mili milta milega pada padi padega order
  लिया ली ख़रीदा ख़रीदी ख़रीदे ख़रीदना बेचा बेची मंगाया मंगवाया मिला मिली मिलता मिलेगा पड़ा पड़ी पड़ेगा ऑर्डर
`);

/** A number after one of these names it, and is neither a sum nor an hour. */
export const NUMBERED_THINGS = Lexicon.of(`
  # no number train platform pf gate terminal sector seat berth coach room flat route bus pnr otp pin id class version model
  नंबर ट्रेन गाड़ी प्लेटफ़ॉर्म गेट सेक्टर सीट कोच कमरा
`);

export const MINUS = Lexicon.of('minus negative माइनस नेगेटिव');
export const IN_MINUS = Lexicon.of('minus_me minus_mein negative_me negative_mein माइनस_में');
