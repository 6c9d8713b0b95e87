import { list } from '../tables';

/** Model-labelled. Words that differ only in a vowel's length (kam, kaam) are both listed, and so stay apart. */
export const spellings = list(`
  hai hain ka ki ke ko se mein main ne aur nahi na mat bhi hi toh ho hoon tha thi kya kyun kyunki yeh woh jo par pe ya
  kar karo karna karne karta karti karte karke karega karegi karenge karunga kare kiya kiye raha rahi rahe raho rehna
  rehta rehti rehte gaya gayi gaye hua hui hue hota hoti hote hona hone hoga hogi honge diya diye liya liye de do dena
  dene deta deti dete dijiye le lo lena lene leta leti lete lijiye kijiye bahut accha acchi acche kharab theek sahi galat
  bekaar bakwas ghatiya badhiya mast zabardast shandar behtar behtareen bura buri bure ganda gandi sundar khubsurat
  mujhe mujhko mera meri mere maine hum hamein hamara hamari hamare humne tum tumhe tumhara tumhari tumhare tumne tu
  tujhe tera teri tere aap aapka aapki aapke aapko aapne apna apni apne uska uski uske usko usne usse iska iski iske isko
  isse isme unka unki unke unko unhe unhone inka jiska kiska kisi koi kuch sab sabhi sabse sabko khud ek teen chaar
  paanch das sau hazaar lakh kab kabhi ab abhi jab tab tak tabhi kal aaj parso subah shaam raat din dopahar hafta
  mahina mahine saal samay waqt der jaldi turant hamesha roz pehle pehla pehli baad phir dobara wapas kaise kaisa kaisi
  aisa aisi aise waisa waise jaisa jaisi jaise kahan kaha kahin yahan wahan jahan yahi wahi idhar udhar kidhar kaun
  kitna kitni kitne itna itni itne jitna utna zyada kam kaam thoda thodi thode bilkul ekdum kaafi sirf bas zaroor
  zaroori zaroorat shayad lekin magar agar isliye warna matlab yaani bina saath paas door andar bahar upar neeche aage
  peeche beech taraf tarah wajah jagah baare baar baat baatein pata samajh samjha samjho soch socha dekh dekha dekho
  dekhna dekhne dekhte dikha sun suna suno bol bola bolo bolna bata batao bataya bataiye batana pooch poocha likh likha
  padh padhai padhna mil mila mili mile milta milti milega milegi milna lag laga lagi lage lagta lagti lagega chal chala
  chali chale chalo chalta chalti chalega aa aaya aayi aaye aana aane aata aati aate aayega aayegi aao ja jaana jaane
  jaata jaati jaate jayega jayegi jaye jao sakta sakti sakte chahiye chahta chahti chahte rakh rakha rakho bhej bheja
  bhejo khareed khareeda kharido khana khaya peena paani chai doodh khel khelna ruk ruko chhod nikal nikla pahunch
  pahuncha bana banao banaya band khul khula khatam shuru toot toota bhool badal mangwaya wala wali wale bhai behen yaar
  dost log logon aadmi aurat ladka ladki ladke baccha bacche beta beti maa papa pita parivar ghar dukaan shehar gaon
  desh duniya bharat sarkar bazaar sadak rasta gaadi safar paisa paise rupaye keemat daam mehnga mehngi sasta sasti
  muft saman cheez kapda kapde kitab naam sawal jawab madad shikayat dikkat pareshan pareshani samasya galti dhokha
  jhooth sach chor pasand pyaar mohabbat ishq nafrat khush khushi dukh dard gussa dar maza mazedar swad dil dimag aankh
  haath zindagi jeevan sehat tabiyat bimar dawa awaaz gaana kahani khabar yaad umeed koshish intezaar bharosa vishwas
  dhyan faltu fayda nuksan mushkil aasan aaram bada badi bade chhota chhoti chhote naya nayi naye purana purani poora
  poori poore aadha saara saare alag doosra doosri doosre dono asli nakli saaf garam thanda tez dheere lamba halka bhaari
  khaali kaala safed laal pagal bewakoof kamaal gazab lajawab dhanyavad shukriya namaste kripya maaf haan ji arre waah
  mubarak badhai bhagwan haal hal haalat mausam barish naukri chhutti shaadi mehnat himmat izzat kismat taiyar`);
