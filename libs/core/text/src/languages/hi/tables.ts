import { list, type LanguageTables } from '../tables';
import { spellings } from './spellings';

// After Ramanathan and Rao's light stemmer: the longest ending goes, if a syllable is left.
const ENDINGS = list(`
  ाएंगी ाएंगे ाऊंगी ाऊंगा ाइयां ाइयों ाएगी ाएगा ाओगी ाओगे एंगी ेंगी एंगे ेंगे ूंगी ूंगा ातीं नाओं नाएं ताओं ताएं ियां ियों ाकर ाइए ाईं ाया
  ेगी ेगा ोगी ोगे ाने ाना ाते ाती ाता तीं ाओं ाएं ुओं ुएं ुआं कर ाओ िए ाई ाए ने नी ना ते ीं ती ता ां ों ें ो े ू ु ी ि ा`);
const ROMAN_ENDINGS = list(`
  aenge ayenge aunga aungi ayega ayegi enge engi unga ungi iyan iyon ega egi oge ogi iye aya ata ati ate ana ane
  ein kar on en ta ti te na ni ne aa ee a e i o u`);

export const hindi: LanguageTables = {
  stopWords: list(`
    का की के को में से पर ने तक और या कि तो भी ही है हैं था थी थे हूं हो हुआ हुई हुए होता होती होते होना होने यह ये वह वे वो इस उस इन उन इसे उसे
    इसका इसकी इसके उसका उसकी उसके इनका इनकी इनके उनका उनकी उनके उन्हें इन्हें उन्होंने उसने मैं मुझे मेरा मेरी मेरे मैंने हम हमें हमारा हमारी हमारे
    तुम तुम्हें आप आपका आपकी आपके आपको अपना अपनी अपने जो जिस जिसे जिन जब तब अब यहां वहां जहां क्या कौन कोई कुछ किसी एक लिए साथ द्वारा एवं तथा व
    कर करना करने करता करती करते किया गया गई गए रहा रही रहे वाला वाली वाले जैसे ऐसा ऐसे फिर
    ka ki ke ko mein se par pe ne tak aur ya toh bhi hi hai hain tha thi hoon ho hua hui hue hota hoti hote hona yeh woh
    is us in un ise use iska iski iske uska uski uske unka unki unke unhe usne main mujhe mera meri mere maine hum hamein
    hamara hamari hamare tum tumhe aap aapka aapki aapke aapko apna apni apne jo jis jab tab ab yahan wahan kya kaun koi
    kuch kisi ek liye saath kar karna karne karta karti karte kiya gaya gayi gaye raha rahi rahe wala wali wale phir
    sakta sakti sakte mai hu hun सकता सकती सकते`),
  stemRules: [
    [new RegExp(`(?<=\\p{L}\\p{M}{0,3}\\p{L}\\p{M}{0,3}|\\p{L}\\p{M})(?:${ENDINGS.join('|')})$`, 'u'), ''],
    [new RegExp(`(?<=[a-z]{3})(?:${ROMAN_ENDINGS.join('|')})$`), ''],
  ],
  spellings,
  titles: list('डॉ डा प्रो श्री श्रीमती सुश्री पं स्व कु मो मु'),
  // The names of the Latin letters are initials: ए. पी. जे.
  abbreviations: list(
    'ए बी सी डी ई एफ जी एच जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड पू अ आ उ प्र म लि प्रा कि मी रु',
  ),
  abbreviationsBeforeNumbers: list('सं नं क्र पृ दि रु सा'),
  neverLast: [],
  sentenceStarters: list('यह वह वे इस उस इसके उसके उसने उन्होंने मैं हम लेकिन फिर अब'),
};
