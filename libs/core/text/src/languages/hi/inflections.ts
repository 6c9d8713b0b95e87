import { list } from '../tables';

/** Each line is a lemma, and then its forms that no ending explains. Both scripts are listed. */
const parseForms = (lines: string): Map<string, string> =>
  new Map(
    lines.split(';').flatMap((line) => {
      const [lemma, ...forms] = list(line);
      return forms.map((form) => [form, lemma!] as const);
    }),
  );
const parseEndings = (entries: string): [string, string][] =>
  list(entries).flatMap((entry) => {
    const [endings, replacement] = entry.split('>') as [string, string];
    return endings.split(',').map((ending): [string, string] => [ending, replacement]);
  });

export type Inflection = {
  readonly irregular: ReadonlyMap<string, string>;
  readonly endings: readonly [string, string][];
};

const pronouns = parseForms(`
  मैं मुझे मुझ मुझको मुझसे मैंने; हम हमें हमने हमको हमसे; तू तुझे तूने तुझसे; तुम तुम्हें तुमने तुमको तुमसे; आप आपको आपने आपसे आपका आपकी आपके;
  यह ये इस इसे इसने इसको इससे इसमें इसका इसकी इसके इन इन्हें इन्होंने इनको इनसे इनमें इनका इनकी इनके इसी;
  वह वे वो उस उसे उसने उसको उससे उसमें उसका उसकी उसके उन उन्हें उन्होंने उनको उनसे उनमें उनका उनकी उनके उसी;
  जो जिस जिसे जिसने जिसको जिससे जिसमें जिसका जिसकी जिसके जिन जिन्हें जिन्होंने जिनमें जिनका जिनकी जिनके; कोई किसी; कौन किस किसे किसने;
  main mujhe mujhko mujhse maine; hum hamein humne humko; tu tujhe tune; tum tumhe tumne tumko; aap aapko aapne aapka aapki aapke;
  yeh is ise isne isko isse iska iski iske in inhe inka inki inke; woh us use usne usko usse uska uski uske un unhe unhone unka unki unke;
  jo jis jise jisne jiska jiski jiske; koi kisi`);
const agreeing = parseEndings('ी,े>ा ीं,ें>ाँ i,e>a');
const determiners: Inflection = { irregular: pronouns, endings: agreeing };

/** By part of speech. */
export const INFLECTIONS: Readonly<Record<string, Inflection>> = {
  VERB: {
    irregular: parseForms(`
      है है हैं हूं हूँ; था था थी थे थीं; होना हुआ हुई हुए हुईं हुये हुयी होगा होगी होंगे होंगी हों; जाना गया गई गए गयी गये गईं गयीं;
      करना किया की किए किये कीं कीजिए कीजिये करके; देना दिया दी दिए दिये दीं दो दें दूं दूँ देगा देगी देंगे देंगी दूंगा दूंगी दोगे दीजिए दीजिये;
      लेना लिया ली लिए लिये लीं लो लें लेगा लेगी लेंगे लेंगी लूंगा लूंगी लोगे लीजिए; पीना पिया पिए पियो; चाहिए चाहिए चाहिये;
      hai hai hain hoon; tha tha thi the; hona hua hui hue hoga hogi honge; jana gaya gayi gaye gai gae; karna kiya ki kiye kijiye karke;
      dena diya di diye do dega degi denge dunga dungi doge dijiye; lena liya li liye lo lega legi lenge lunga lungi loge; chahiye chahiye`),
    endings: parseEndings(`
      ना,ने,नी,ता,ती,ते,तीं,कर,ा,ी,े,ीं,ो,ें,ूं,ूँ,िए,िये,ेगा,ेगी,ेंगे,ेंगी,ूंगा,ूंगी,ूँगा,ूँगी,ोगे,ोगी>ना
      या,यी,ये,यीं,यें,ई,ईं,ए,एं,एँ,ओ,ऊं,इए,इये,एगा,एगी,एंगे,एंगी,एँगे,येगा,येगी,येंगे,ऊंगा,ऊंगी,ओगे,ओगी,>ना
      na,ne,ni,ta,ti,te,kar,a,i,e,o,ein,iye,ega,egi,enge,engi,unga,ungi,oge,ogi,ya,yi,ye,yega,yegi,yenge,>na`),
  },
  NOUN: {
    irregular: new Map(),
    endings: parseEndings(`
      ों,ें,ओं,एं,एँ,यों,यां,याँ,यें> ों,े>ा ियों,ियां,ियाँ>ी इयों,इयां,इयाँ>ई ुओं>ू
      on,ein,en,yein> on,e>a iyon,iyan,iya>i`),
  },
  ADJ: { irregular: parseForms('नया नई नए नयी नये; naya nayi naye nai'), endings: agreeing },
  ADP: { irregular: parseForms('का की के; वाला वाली वाले वालों; ka ki ke; wala wali wale'), endings: [] },
  PRON: determiners,
  DET: determiners,
};
