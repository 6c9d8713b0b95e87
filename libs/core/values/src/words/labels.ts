import { Lexicon } from '../lexicon';
import type { PiiType } from '../pii/types';

/** `postal_pin` is a bare "PIN", which is also India's postal code. `other` names something that is not personal. */
export type LabelKind = Exclude<PiiType, 'phone' | 'email' | 'upi'> | 'postal_pin' | 'other';

/** Each of `firsts` before each of `seconds`. */
function pairs(firsts: string, seconds: string): string {
  const split = (list: string): string[] => list.trim().split(/\s+/);
  return split(firsts)
    .flatMap((first) => split(seconds).map((second) => `${first}_${second}`))
    .join(' ');
}

const PIN = 'pin पिन পিন ਪਿੰਨ ਪਿਨ પિન ପିନ பின் పిన్ ಪಿನ್ പിൻ پن';
const CARD = 'card कार्ड কার্ড ਕਾਰਡ કાર્ડ କାର୍ଡ கார்டு கார்ட் அட்டை కార్డు కార్డ్ ಕಾರ್ಡ್ കാർഡ് کارڈ';
const NUMBER = 'no number num nambar नंबर नं संख्या क्रमांक';
const MY = 'mera meraa mara hamara my मेरा हमारा';

/** A label, and the same with "card" after it, so that "Aadhaar card" names no payment card. */
const withCard = (names: string): string => `${names} ${pairs(names, CARD)}`;

/** The words by which a writer says what a value is. */
export const LABELS = new Lexicon<LabelKind>([
  [
    'otp',
    `
    otp otps o.t.p o_t_p otipi one_time_password one-time_password one_time_pin one_time_code totp
    ${pairs('verification verify login auth authentication confirmation activation sms 2fa secret delivery access', 'code')}
    ओटीपी ओ_टी_पी ओ.टी.पी वेरिफिकेशन_कोड सत्यापन_कोड ওটিপি ਓਟੀਪੀ ઓટીપી ଓଟିପି ஓடிபி ఓటీపీ ಒಟಿಪಿ ഒടിപി ഒ.ടി.പി او_ٹی_پی`,
  ],
  [
    'pin',
    `
    mpin m-pin m_pin tpin t-pin ipin upipin atmpin passcode pass_code एमपिन पासकोड ரகசிய_எண்
    ${pairs('atm upi card debit credit bank login app secret security transaction wallet lock gpay paytm phonepe', 'pin पिन')}
    ${pairs('एटीएम यूपीआई कार्ड गुप्त', 'पिन pin')}`,
  ],
  ['postal_pin', `${PIN} pincode पिनकोड`],
  [
    'cvv',
    'cvv cvv2 cvc cvc2 ccv c.v.v c_v_v security_code सीवीवी सी_वी_वी সিভিভি ਸੀਵੀਵੀ સીવીવી ସିଭିଭି சிவிவி సీవీవీ ಸಿವಿವಿ സിവിവി سی_وی_وی',
  ],
  [
    'expiry',
    `
    expiry exp expires expire expiration expiring expairy valid_thru valid_till valid_upto valid_through validity
    एक्सपायरी एक्सपायर वैधता समाप्ति মেয়াদ এক্সপায়ারি ਮਿਆਦ ਐਕਸਪਾਇਰੀ એક્સપાયરી ଏକ୍ସପାଏରୀ காலாவதி ఎక్స్పైరీ గడువు ಎಕ್ಸ್ಪೈರಿ എക്സ്പയറി കാലാവധി ایکسپائری`,
  ],
  [
    'password',
    `
    password passwd pasword passward passwrd paswd pswd pwd pw_: pw_= passphrase pass_word pass_: pass_= पासवर्ड पासवड পাসওয়ার্ড
    ਪਾਸਵਰਡ પાસવર્ડ ପାସୱାର୍ଡ பாஸ்வேர்ட் பாஸ்வேர்டு கடவுச்சொல் పాస్వర్డ్ ಪಾಸ್ವರ್ಡ್ പാസ്വേഡ് പാസ്വേർഡ് پاسورڈ پاس_ورڈ`,
  ],
  [
    'aadhaar',
    withCard(
      'aadhaar aadhar adhar adhaar aadhaara uid uidai vid आधार আধার ਆਧਾਰ ਅਧਾਰ આધાર ଆଧାର ஆதார் ఆధార్ ಆಧಾರ್ ആധാർ آدھار',
    ),
  ],
  ['pan', `${withCard('pan पैन पॅन প্যান ਪੈਨ પાન ପାନ பான் పాన్ ಪ್ಯಾನ್ പാൻ پین')} pancard`],
  [
    'passport',
    'passport pasport पासपोर्ट পাসপোর্ট ਪਾਸਪੋਰਟ પાસપોર્ટ ପାସପୋର୍ଟ பாஸ்போர்ட் கடவுச்சீட்டு పాస్పోర్ట్ ಪಾಸ್ಪೋರ್ಟ್ പാസ്പോർട്ട് پاسپورٹ',
  ],
  [
    'voter_id',
    withCard(
      'voter voterid epic election matdata वोटर मतदाता मतदार ভোটার ਵੋਟਰ મતદાર વોટર ଭୋଟର வாக்காளர் ఓటర్ ఓటరు ಮತದಾರ ವೋಟರ್ വോട്ടർ ووٹر',
    ),
  ],
  [
    'licence',
    `
    licence license lisence licens ${pairs('dl', `${NUMBER} : hai is`)} ${pairs(MY, 'dl')} लाइसेंस लायसेंस लायसन्स डीएल
    লাইসেন্স ਲਾਇਸੈਂਸ લાઇસન્સ લાયસન્સ ଲାଇସେନ୍ସ லைசென்ஸ் உரிமம் లైసెన్స్ ಲೈಸೆನ್ಸ್ ലൈസൻസ് لائسنس`,
  ],
  [
    'government_id',
    `
    ${withCard('uan abha pran esic esi epf pf ration rashan ayushman pmjay eshram e-shram samagra ckyc ssn cnic nrega')}
    ${withCard('राशन आभा आयुष्मान यूएएन पीएफ श्रम समग्र রেশন ਰਾਸ਼ਨ રેશન ରାସନ ரேஷன் రేషన్ ರೇಷನ್ റേഷൻ راشن')}
    ${pairs('health government govt national family', 'id')} id_proof pehchan_patra पहचान_पत्र`,
  ],
  ['card', `${CARD} cc debitcard creditcard visa mastercard rupay amex`],
  [
    'account',
    `
    account acct acc a/c acount ~khaata ~khaate खाता खाते अकाउंट एकाउंट অ্যাকাউন্ট একাউন্ট ਖਾਤਾ ਅਕਾਊਂਟ ખાતા ખાતું એકાઉન્ટ ଖାତା
    ଆକାଉଣ୍ଟ கணக்கு அக்கவுண்ட் ఖాతా అకౌంట్ ಖಾತೆ ಅಕೌಂಟ್ അക്കൗണ്ട് اکاؤنٹ`,
  ],
  [
    'dob',
    `
    dob d.o.b d_o_b birth birthday birthdate bday born janmdin janamdin janmtithi ${pairs('janm janam janma', 'tithi tarikh tareekh din date')}
    जन्म जन्मतिथि जन्मदिन जन्मतारीख बर्थ_डेट डेट_ऑफ_बर्थ জন্ম জন্মতারিখ ਜਨਮ જન્મ જન્મતારીખ ଜନ୍ମ பிறந்த పుట్టిన ಹುಟ್ಟಿದ ಜನ್ಮ ജനന ജനനത്തീയതി پیدائش`,
  ],
  [
    'vehicle',
    `
    vehicle car bike scooty scooter truck cab taxi auto gaadi gadi gaddi plate rc गाड़ी वाहन कार बाइक গাড়ি ਗੱਡੀ ગાડી ଗାଡ଼ି
    வண்டி வாகன వాహనం బండి ವಾಹನ ಗಾಡಿ വണ്ടി വാഹന گاڑی`,
  ],
  ['ip', 'ip ipv4 ipv6 ip_address आईपी'],
  [
    'name',
    `
    ${pairs(`${MY} uska unka iska apna उसका उनका`, 'naam nam name नाम')} ${pairs('my his her', 'full_name name')} mera_pura_naam मेरा_पूरा_नाम
    ${pairs('naam name नाम नाव নাম பெயர் పేరు ಹೆಸರು പേര്', ': -')} maza_nav majhe_nav amar_naam amar_nam en_peyar naa_peru
    माझे_नाव माझं_नाव আমার_নাম মোর_নাম ਮੇਰਾ_ਨਾਮ ਮੇਰਾ_ਨਾਂ મારું_નામ ମୋ_ନାମ ମୋର_ନାମ என்_பெயர் எனது_பெயர் నా_పేరు ನನ್ನ_ಹೆಸರು എന്റെ_പേര് میرا_نام`,
  ],
  [
    'address',
    `
    address adress addres addr एड्रेस ऐड्रेस पत्ता ${pairs(`${MY} ka का`, 'pata पता')} pata_: पता_: i_live_at i_stay_at
    ঠিকানা ਪਤਾ સરનામું ଠିକଣା முகவரி చిరునామా ವಿಳಾಸ വിലാസം میرا_پتہ`,
  ],
  [
    'other',
    `
    pnr order txn transaction utr rrn awb tracking invoice ref reference imei serial booking ticket complaint train flight
    version ver v model error android ios since year saal coupon promo room seat amount balance price helpline rs inr ₹ $
    phone mobile mob contact call whatsapp ending last_4 last_four
    ${pairs('email mail e-mail web mac', 'address')} ${pairs('product app brand company user file item shop train station', 'name')}
    पीएनआर ऑर्डर आर्डर टिकट ट्रेन शिकायत साल सन रु फ़ोन मोबाइल`,
  ],
]);

/** "Is", which closes a value in most of these languages. */
export const COPULAS = Lexicon.of(`
  is was hai h he hain hy tha thi aahe ahe hoon hu है हैं था थी हूँ आहे হল হলো হচ্ছে ਹੈ છે ଅଟେ ହେଉଛି ஆகும் ആണ് ہے تھا
`);

export const POSSESSIVES = Lexicon.of(`
  my your our his her mera meri mere hamara aapka apka uska मेरा मेरी मेरे आपका माझा माझे माझी amar আমার ਮੇਰਾ મારો મારું ମୋ ମୋର
  என் எனது నా ನನ್ನ എന്റെ میرا میری
`);

/** What else may stand between a label and its value without parting them. */
export const LINKS = Lexicon.of(`
  : - = > , . # " ' “ ” ‘ ’ ( ) * the this that it s as ye yeh yah ya wo to toh bhi no num number nmbr nambar id code date details
  new old naya purana current correct sahi wala vala aaya aya mila received lo le lijiye likho here virtual sir ji
  नं नंबर संख्या क्रमांक आईडी कोड यह ये तो भी नया पुराना आया मिला लो लीजिए तिथि तारीख़ डेट
  নম্বর নাম্বার তারিখ ਨੰਬਰ ਮਿਤੀ નંબર તારીખ ନମ୍ବର ତାରିଖ எண் நம்பர் தேதி నంబర్ నెంబర్ సంఖ్య తేదీ ನಂಬರ್ ಸಂಖ್ಯೆ ದಿನಾಂಕ നമ്പർ തീയതി نمبر تاریخ
`);

export const NEGATIONS = Lexicon.of('nahi nahin nhi nai nh nahe not never mat नहीं नही मत नाही');

/** A small or round number before one of these is a count. */
export const COUNT_UNITS = Lexicon.of(`
  % din dino day days ~baar time times min mins minute minutes sec second seconds ghante ghanta hour hours hrs baje digit digits
  ank saal year years mahine month months star stars attempts try rs rupees rupaye rupay rupye ₹ दिन बार मिनट घंटे बजे अंक अंकों डिजिट साल महीने रुपये रुपए
`);

/** A number before one of these is a sum, a year or the name of something else, unless a label is right beside it. */
export const AFTER_OTHER_NUMBER = Lexicon.of(`
  ka ki ke k wala wali wale rs rupees rupaye rupay rupye ₹ / kat kaat kate cut debit debited deducted gaye nikal pay paid recharge
  refund cashback train express model points coins mah का की के वाला वाली रुपये रुपए कट निकल ट्रेन
`);

/** What people say about a password, a name or an address, as against the thing itself. */
export const SAID_OF_VALUES = Lexicon.of(`
  wrong incorrect invalid correct right same different weak strong long short easy hard simple safe secure empty blank null
  reset change update edit save set add delete remove show enter type fill share select verify confirm match check create
  forgot forget forgotten lost stolen leak hack lock block expire error issue problem option field page screen link box
  manager policy protection recovery login must mandatory compulsory necessary important good bad fine ok okay still always also
  again already never not no nothing but because please plz pls sir madam mam bhai ji yaar here there now too very even just
  list ticket chart account card bank app order number phone mobile email id user username name naam address spelling details
  location proof otp pin password aadhaar pan gone unknown private secret public visible fake real new old full complete
  ~galat glt sahi theek ~bhool ~bhoola ~yaad badal badla badalna badlo ~daal ~daala ~daalo ~daalna dalne ~maang ~maangta chahiye ~zaroori ~kamzor
  alag wahi vahi likha likh likho dikha dikh hata kat kaise kese kyu kyun kyon kaha kahan kidhar kitna kab pata batao bata bhejo
  ~kharaab bekar chori gayab nahi nahin nhi nai mat lekin aor isn wasn doesn didn me mai pe pr or h k wala baar
  ग़लत सही ठीक भूल याद बदल बदला बदलना बदलें बदलो रीसेट रिसेट चेंज अपडेट सेट सेव डाल डाला डालो डालना माँग चाहिए ज़रूरी कमज़ोर अलग लिखा
  दिख दिखा हटा कट कैसे क्यों कहाँ कब पता बताओ बताइए भेजो ख़राब चोरी ग़ायब नहीं नही मत लेकिन लिस्ट सूची टिकट चार्ट जी सर भाई चुकीचा
  ভুল ভুলে কি কী ਗਲਤ ਭੁੱਲ ਕੀ ખોટો ભૂલી શું ଭୁଲ தவறு மறந்து என்ன తప్పు ఏమిటి ತಪ್ಪು ಏನು തെറ്റ് എന്താണ് غلط بھول کیا
`);

/** A dwelling, which with its number begins an address that needs no other label. */
export const DWELLINGS = Lexicon.of(`
  ${pairs('house flat plot makan makaan ghar door h h. मकान फ़्लैट प्लॉट घर', NUMBER)} hno
`);

export const ADDRESS_WORDS = Lexicon.of(`
  house flat plot floor block sector phase road rd street lane marg gali nagar colony vihar puram enclave society apartment
  apartments residency tower layout cross chowk bazar mohalla village vill gaon gram post po dist district jila tehsil near opp
  delhi mumbai kolkata chennai bangalore bengaluru hyderabad pune ahmedabad jaipur lucknow patna bhopal indore noida gurgaon
  gurugram kanpur nagpur surat bihar maharashtra gujarat rajasthan punjab haryana kerala karnataka pradesh bengal
  jharkhand odisha assam telangana chhattisgarh uttarakhand झारखंड राजस्थान महाराष्ट्र गुजरात हरियाणा पंजाब छत्तीसगढ़
  मकान फ़्लैट प्लॉट सेक्टर रोड मार्ग गली नगर कॉलोनी विहार चौक मोहल्ला गाँव ग्राम पोस्ट ज़िला तहसील
  दिल्ली मुंबई जयपुर लखनऊ पटना भोपाल इंदौर नोएडा बिहार प्रदेश রোড নগর ਨਗਰ નગર ନଗର தெரு நகர் నగర్ వీధి ನಗರ ರಸ್ತೆ നഗർ
`);

/** Other words that make a PIN beside them a postal code. */
export const POSTAL_WORDS = Lexicon.of(`
  area city state postal address delivery deliver deliverable serviceable location पता इलाक़े डिलीवरी
`);
