import { Lexicon } from '../lexicon';

/**
 * Zero to nine in Marathi, Bengali, Punjabi, Gujarati, Odia, Tamil, Telugu, Kannada, Malayalam and Urdu, and the English
 * digits as those scripts write them. Many are other words in Hindi, so they count only in a run.
 */
export const DIGIT_WORDS = Lexicon.numbered(
  `
ज़ीरो सिफ़र শূন্য জিরো ਜ਼ੀਰੋ ਸਿਫ਼ਰ શૂન્ય ઝીરો ଶୂନ ଶୂନ୍ୟ பூஜ்யம் பூஜ்ஜியம் சைபர் ஜீரோ సున్నా జీరో ಸೊನ್ನೆ ಜೀರೋ പൂജ്യം സീറോ صفر زیرو sunya sunna sifar jero jiro
वन এক ওয়ান ਇੱਕ ਇਕ એક ଏକ ஒன்று ஒன்னு ஒண்ணு ஒன் ఒకటి వన్ ಒಂದು ഒന്ന് ایک onnu okati ondu
टू दोन দুই টু ਦੋ બે ଦୁଇ இரண்டு ரெண்டு டூ రెండు టూ ಎರಡು രണ്ട് دو dui rendu eradu randu
थ्री তিন থ্রি ਤਿੰਨ ત્રણ ତିନି மூன்று மூணு த்ரீ మూడు త్రీ ಮೂರು മൂന്ന് تین moonu moodu mooru
फ़ोर চার ফোর ਚਾਰ ચાર ଚାରି நான்கு நாலு ஃபோர் నాలుగు ఫోర్ ನಾಲ್ಕು നാല് چار naalu nalugu naalku
फ़ाइव পাঁচ ফাইভ ਪੰਜ પાંચ ପାଞ୍ଚ ஐந்து அஞ்சு ஃபைவ் ఐదు ఫైవ్ ಐದು അഞ്ച് پانچ panj anju aidu
सिक्स सहा ছয় সিক্স ਛੇ છ ଛଅ ஆறு சிக்ஸ் ఆరు సిక్స్ ಆರು ആറ് چھ cheh chah chhoy aaru
सेवन सेवेन সাত সেভেন ਸੱਤ સાત ସାତ ஏழு செவன் ఏడు సెవెన్ ಏಳು ഏഴ് سات ezhu edu elu
एट আট এইট ਅੱਠ આઠ ଆଠ எட்டு எயிட் ఎనిమిది ఎయిట్ ಎಂಟು എട്ട് آٹھ aat ettu enimidi entu
नाइन नऊ নয় নাইন ਨੌਂ ਨੌ નવ ନଅ ஒன்பது நைன் తొమ్మిది నైన్ ಒಂಬತ್ತು ഒൻപത് ഒമ്പത് نو noy onbathu tommidi ombattu
`,
  0,
);
