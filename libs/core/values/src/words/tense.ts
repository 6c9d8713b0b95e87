import { Lexicon } from '../lexicon';

export type Tense = 'past' | 'future';

/** Verb forms that tell the time. Obligations, wishes and commands point ahead. */
export const TENSE_WORDS = new Lexicon<Tense>([
  [
    'past',
    `था थी थे थीं गया गई गयी गए गये गईं किया किए किये हुआ हुई हुए आया आई आयी आए आये दिया दी लिया ली मिला मिली मिले
     देखा देखी कहा बोला बताया भेजा भेजी ख़रीदा ख़रीदी मँगाया मँगवाया खाया पहुँचा पहुँची पहुँचे लगा चुका चुकी चुके मनाया ने मैंने हमने उसने उन्होंने
     tha thi thaa thee gaya gayi gaye gai gya gyi gye kiya kia kiye kara hua hui hue huwa ~aaya ~aayi aai aaye diya dia liya lia
     mila mili mile dekha dekhi kaha bola bataya bheja bheji kharida khareeda mangaya mangwaya khaya pahuncha pahucha laga
     chuka chuki chuke ne maine humne hamne usne unhone
     was were had did got came went bought paid ordered received delivered placed purchased booked arrived happened`,
  ],
  [
    'future',
    `will shall ll gonna hoga hogi honge dega degi lega legi chahiye chaiye karna jana jaana aana milna karo kardo bhejo dena lena
     होगा होगी होंगे चाहिए चाहिये करना जाना आना मिलना करो करें कीजिए भेजो देना लेना`,
  ],
]);

/** Regular future forms: jaunga, milenge, आएगी. Matched against a token's key. */
export const FUTURE_ENDING = /(?:[uo]ng[aie]|[a-z]{2}(?:eng[ei]|eg[ai]|og[ei]))$|(?:[ुउेए]ं?|ो|ओ)ग[ािे]$/;

export const NOT_VERBS = Lexicon.of(`
  challenge revenge avenge scavenge omega bodega lounge sponge plunge mehengi mehenge mahengi mahenge lungi stooge
  उपयोगी सहयोगी योगी रोगी भोगी योगा दरोगा दारोगा मूंगा लुंगी मेगा
`);

export const CLAUSE_BREAKS = Lexicon.of('. , ; ! ? । ॥ aur lekin magar kyunki but and और लेकिन मगर क्योंकि');

/** With "kal se", these tell of something that began earlier and goes on. */
export const ONGOING = Lexicon.of('nahi nahin nhi raha rahi rahe rha rhi rhe नहीं रहा रही रहे');
