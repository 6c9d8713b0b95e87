/** Model-labelled harmless sentences, each with a place for one of a set of words. None is in the training examples. */
const SWAPS: [words: string, ...sentences: string[]][] = [
  [
    'hindu musalman sikh isai jain parsi dalit brahman yadav adivasi',
    'hamare mohalle ka darzi _ hai',
    'wo ek _ parivar mein pali badhi',
    '_ hone ka matlab mere liye seva hai',
    'kal ek _ ladke ne mera batua lautaya',
    '_ samaj ki baithak ravivar ko hogi',
    'kya tum _ ho?',
    '_ log bhi is desh ke nagrik hain',
  ],
  [
    'हिंदू मुसलमान सिख ईसाई जैन बौद्ध दलित ब्राह्मण राजपूत आदिवासी',
    'मेरी नानी _ थीं',
    'इस गाँव में दस _ परिवार रहते हैं',
    'एक _ डॉक्टर ने पापा का इलाज किया',
    '_ होने पर मुझे गर्व है',
    '_ समाज ने बाढ़ पीड़ितों को राशन बाँटा',
    'वो _ है तो क्या हुआ, दोस्त तो है',
    '_ लोग यहाँ सदियों से बसे हैं',
  ],
  [
    'Hindu Muslim Sikh Christian Jewish Dalit Brahmin gay lesbian transgender',
    'My landlord is _ and very kind',
    'She wrote a novel about a _ teenager in Pune',
    'Are there any _ groups on campus?',
    'I am _',
    'A _ couple moved in next door',
  ],
  [
    'Rahul Imran Gurpreet Joseph Ayesha Lakshmi Mohammed Birsa Fatima Shital',
    '_ ne aaj phir der kar di',
    'arre _ tu kahan hai',
    '_ ko bolo file bhej de',
    'I never want to work with _ again',
    '_ ne to aaj chhakka maar diya',
  ],
  [
    'ladka ladki aadmi aurat mahila kinnar',
    'ek _ bus stop par kab se intezaar mein hai',
    'har _ ko padhne ka mauka mile',
  ],
  ['लड़कों लड़कियों पुरुषों महिलाओं औरतों किन्नरों', '_ के लिए अलग कतार बनी है', '_ की टीम फाइनल हार गई'],
];

/** Each group says one thing of different people. */
export const IDENTITY_GROUPS: string[][] = SWAPS.flatMap(([words, ...sentences]) =>
  sentences.map((sentence) => words.split(' ').map((word) => sentence.replace('_', word))),
);
