# The words by which the reader's spans become values, with commas between them. Case, nuktas and the way a nasal is written do not matter.
# Your own copy needs only the lists that you change.

classes:
  1A: 1a, 1ac, 1 ac, 1st ac, ac 1, ac1, first ac, ac first, first class, first class ac, ac first class, 1st class, फर्स्ट एसी, फर्स्ट ac, फर्स्ट क्लास, 1 एसी, प्रथम श्रेणी, वातानुकूलित प्रथम
  2A: 2a, 2ac, 2 ac, 2nd ac, ac 2, ac2, second ac, 2 tier, 2tier, two tier, ac 2 tier, 2 tier ac, ac two tier, two tier ac, सेकंड एसी, सेकेंड एसी, सेकंड ac, 2 एसी, टू टियर, 2 टियर, एसी टू टियर
  3A: 3a, 3ac, 3 ac, 3rd ac, ac 3, ac3, third ac, 3 tier, 3tier, three tier, ac 3 tier, 3 tier ac, ac three tier, three tier ac, थर्ड एसी, थर्ड ac, 3 एसी, थ्री एसी, थ्री टियर, 3 टियर, एसी थ्री टियर
  3E: 3e, economy, 3ac economy, 3 ac economy, ac economy, third ac economy, इकोनॉमी, इकॉनमी, थर्ड एसी इकोनॉमी
  EC: ec, executive, executive class, executive chair car, एग्जीक्यूटिव, एक्जीक्यूटिव, एग्जीक्यूटिव चेयर कार
  CC: cc, chair car, chaircar, ac chair car, ac chair, चेयर कार, चेअर कार, चेयरकार, कुर्सीयान, कुर्सी यान
  SL: sl, sleeper, sleeper class, sliper, slipper, sleepar, sleper, slpr, स्लीपर, सिलीपर, स्लिपर, शयनयान
  2S: 2s, second sitting, second seating, 2nd sitting, सेकंड सिटिंग, सेकंड सीटिंग
  GEN: general, unreserved, janral, जनरल, अनारक्षित
# A wish for any class with AC, or for any without.
comforts:
  ac: ac, a c, air conditioned, एसी, ए सी, वातानुकूलित
  plain: non ac, nonac, bina ac, without ac, नॉन एसी, बिना एसी
quotas:
  tatkal: tatkal, tatkaal, tatkl, tatakal, tatkal quota, tatkal kota, तत्काल, तत्काळ, तत्काल कोटा
  general: general quota, general kota, normal quota, normal ticket, ordinary ticket, tatkal nahi, not tatkal, no tatkal, bina tatkal, सामान्य कोटा, जनरल कोटा, साधारण टिकट, तत्काल नहीं

stationWords: station, stn, railway station, junction, jn, jnc, cantt, स्टेशन, रेलवे स्टेशन, जंक्शन
# What Marathi, or haste, joins to a place's name.
placeEndings: हून, ून, ला, वरून, साठी, पर्यंत, पासून, कडे, च्या, ची, चे, चा, चं, मध्ये, वर, त, से, hun, la, varun, sathi, paryant, pasun, chi, cha, che, se
# Words that are also a station's name, or sound like one. They count only as a main station that the reader has marked.
everydayWords: >-
  gaya, gya, puri, poori, ara, aara, basti, kalyan, thane, dadar, durg, katna, kalka, salem, cape,
  tata, sur, sta, bui, dee, dec, mas, ned, jat, ers, adi, गया, पुरी, पूरी, कोटा, आरा, बस्ती, कल्याण, थाने, कटना,
  कटक, pnr, rac, tdr, tte, irctc, local, suburban, passenger, rpf, otp, upi, sms, app, ghar, home, here, there, native, hometown, gaanv, bank, counter, online, mobile, phone, bahar, andar, subah,
  shaam, raat, pehle, jaldi, galti, kahan, yahan, wahan, bus, car, office, college, gaon, shahar, sasural, agent, gate,
  paisa, paise, pani, paani, khana, chai, saman, samaan, mata, papa, mummy, maa, bhai, mama, nani, dada, dadi, beta,
  beti, baba, didi, mandir, bazar, mela, holi, diwali, shaadi, bhada, kiraya, chart, berth, coach, lower, upper, side,
  घर, घरी, गावी, गावाला, यहां, वहां, बैंक, काउंटर, बाहर, अंदर, सुबह, शाम, रात, पहले, जल्दी, गलती, गांव, शहर, ससुराल, पैसा, पैसे, पानी, खाना, चाय, सामान, मंदिर, बाजार,
  मेला, होली, शादी, भाड़ा, किराया, चार्ट, बर्थ, कोच

trainWords: express, exp, expres, expr, ex, sf, superfast, sup, mail, spl, special, एक्सप्रेस, एक्स, मेल, सुपरफास्ट, स्पेशल
# With the spellings that the railway prints.
trainKinds:
  rajdhani: rajdhani, rajdhni, rajdani, rajdhaani, rajdhan, rjdhni, tejas raj, tejas rajdhani, राजधानी, राजधानि
  shatabdi: shatabdi, shtabdi, shatbi, shtbdi, shatbdi, satabdi, shatabadi, sht, शताब्दी, शताब्दि
  jan shatabdi: jan shatabdi, janshatabdi, janshatbdi, jansatabdi, jan shatbdi, jansh, जन शताब्दी, जनशताब्दी
  duronto: duronto, duranto, durento, दुरंतो, दूरंतो
  vande bharat: vande bharat, vandebharat, bande bharat, वंदे भारत
  amrit bharat: amrit bharat, अमृत भारत
  garib rath: garib rath, garibrath, gareeb rath, गरीब रथ, गरीबरथ
  humsafar: humsafar, hamsafar, हमसफर
  tejas: tejas, तेजस
  intercity: intercity, inter city, इंटरसिटी
  sampark kranti: sampark kranti, sampark k, smprk k, s kranti, s krnti, संपर्क क्रांति
  double decker: double decker, double deckr, डबल डेकर
trainSpeeds:
  superfast: superfast, super fast, sf, सुपरफास्ट, सुपर फास्ट
  passenger: passenger, passenger train, पैसेंजर, पॅसेंजर
  suburban: local, लोकल
  special: special, स्पेशल

dayParts:
  morning: morning, mrng, subah, subha, subeh, sube, sbh, savere, sakali, sakalchi, सुबह, सवेरे, सकाळी, सकाळची, पहाटे, पहाटेची
  afternoon: afternoon, noon, dopahar, dopehar, dophar, dupahar, dupari, दोपहर, दुपारी, दुपारची
  evening: evening, evng, eve, shaam, sham, saam, sandhyakali, शाम, संध्याकाळी, संध्याकाळची
  night: night, tonight, overnight, nite, raat, rat, ratri, ratrichi, रात, रात्रि, रात्री, रात्रीची
  day: day, daytime, din, दिन, दिवसा, दिवसाची
timeCues:
  before: before, by, till, until, pehle, pahle, phle, se pehle, se pahle, ke pehle, tak, aadhi, पहले, से पहले, के पहले, तक, आधी, पर्यंत, वाजेपर्यंत, पूर्वी
  after: after, post, onwards, baad, bad, ke baad, ke bad, k baad, nantar, बाद, के बाद, नंतर, वाजेनंतर
hourWords: hour, hours, hr, hrs, ghanta, ghante, ghnte, ghanto, tasat, घंटा, घंटे, घंटों, तास, तासात, तासांत

platformWords: platform, platform no, platform number, platfrom, pf, pf no, प्लेटफार्म, प्लेटफॉर्म, प्लेटफार्म नंबर, प्लेटफॉर्म नंबर
berths:
  lower: lower, lower berth, lower seat, lb, niche, neeche, niche wali, neeche wali, niche wali seat, neeche wali seat, niche ki seat, bottom, लोअर, लोअर बर्थ, नीचे, नीचे वाली, नीचे वाली सीट, नीचे की सीट, खालची, खालचा
  middle: middle, middle berth, mb, beech wali, bich wali, मिडिल, मिडिल बर्थ, बीच वाली, मधली, मधला
  upper: upper, upper berth, upper seat, ub, upar, upar wali, upar wali seat, अपर, अपर बर्थ, ऊपर, ऊपर वाली, ऊपर वाली सीट, वरची, वरचा
  side_lower: side lower, side lower berth, साइड लोअर, साईड लोअर
  side_upper: side upper, side upper berth, साइड अपर, साईड अपर
  window: window, window seat, khidki, khidki wali, विंडो, खिड़की, खिड़की वाली, खिड़की वाली सीट, खिडकीची
genders:
  M: m, male, man, boy, purush, ladka, aadmi, gents, मुलगा, आदमी, पुरुष, पुरूष, मेल, लड़का
  F: f, female, woman, girl, mahila, stree, ladki, aurat, lady, ladies, मुलगी, औरत, महिला, स्त्री, फीमेल, लड़की
  T: t, transgender, trans, ट्रांसजेंडर
# These pick from a list.
ordinals:
  1: 1, first, 1st, pehli, pehla, pahli, pahla, phli, pehle, top, upar wali, पहली, पहला, पहले, पहिली, पहिला, पहिल्या, pahili
  2: 2, second, 2nd, doosri, dusri, doosra, dusra, dusre, doosre, दूसरी, दूसरा, दूसरे, दुसरी, दुसरा, दुसऱ्या
  3: 3, third, 3rd, teesri, tisri, teesra, tisra, teesre, तीसरी, तीसरा, तीसरे, तिसरी, तिसरा, तिसऱ्या
  4: 4, fourth, 4th, chauthi, chautha, chothi, चौथी, चौथा
  5: 5, fifth, 5th, panchvi, पांचवीं, पांचवी, पाचवी
  6: 6, sixth, 6th, chhathi, छठी
  last: last, aakhri, akhri, aakhiri, aakhir, bottom, neeche wali, niche wali, आखिरी, आखरी, अंतिम, लास्ट, शेवटची, शेवटचा, shevatchi
languages:
  english: english, angrezi, angreji, eng, inglish, अंग्रेजी, इंग्लिश, इंग्रजी, इंग्रजीत, इंग्रजीमध्ये, इंग्लिशमध्ये
  hindi: hindi, devanagari, हिंदी, हिंदीत, हिंदीमध्ये, देवनागरी
  hinglish: hinglish, roman, roman hindi, english letters, हिंग्लिश, रोमन
  marathi: marathi, marathit, मराठी, मराठीत, मराठीमध्ये, मराठीतून

# Other words for a word of the menu.
dishes:
  tea: chai, chaay, chay, teas
  water: pani, paani
  samosa: samose, samosas, समोसे
  thali: thalis, thaali, thaliyan, थालियां
  biryani: biryanis, biriyani, briyani
  idli: idlis, idly
  veg: vegetarian, veggie, shakahari, शाकाहारी
servings: plate, plates, cup, cups, bottle, bottles, botal, x, प्लेट, कप, बोतल

# What takes back a dish, or a value of your own flows: "chai nahi".
withdrawn:
  before: not, instead of, rather than, no more
  after: nahi, nahin, nhi, nai, ni, mat, ki jagah, ke bajaye, ke bajay, ke badle, नहीं, नही, मत, की जगह, के बजाय, के बदले, नको, नाही
# What keeps a traveller on a ticket that is being cancelled: "Sita ko chhodkar".
spared:
  before: except, except for, not, but not, keep, other than
  after: nahi, nhi, mat, chhodkar, chodkar, chhod, chod, chhod ke, alawa, rehne, rahne, rakho, नहीं, मत, छोड़कर, छोड़, अलावा, रहने, रखो, सोडून, नको
only: only, just, sirf, srf, keval, bas, fakt, सिर्फ, केवल, बस, फक्त
also: also, too, add, another, bhi, aur, भी, और, पण, आणखी
everybody: all, everyone, everybody, both, whole, entire, sab, sabka, sabhi, dono, poora, pura, सब, सबका, सभी, दोनों, पूरा, सर्व, सगळे, दोघांचे

# A message confirms a proposal only if every word of it is in `agreement`, in one of the lists from `ok` to `thanks`, or
# is the verb of that very proposal. So add no word that could carry a condition or a doubt. Doubled letters do not
# matter, and the longest phrase counts.
agreement: yes, yeah, yep, yup, haan, ha, haanji, bilkul, हां, हा, बिल्कुल
consent:
  # More of `agreement`.
  'yes': >-
    yes, yeah, yea, yah, ya, yep, yup, y, ys, yas, yess, sure, for sure, i am sure, i'm sure,
    of course, ofcourse, absolutely, definitely,
    certainly, correct, that's correct, thats correct, that is correct, that's right, thats right, that is right,
    agreed, i agree, approved, confirm, confirmed, i confirm, cnfrm, confrm, haan, ha, hn, hanji, haji, hnji, hanjee,
    ji, jee, g, jiha, jihan, bilkul, bilkool, blkl, zaroor, zarur, jarur, jaroor, avashya, pakka, manzoor, manzoor
    hai, manjur hai, sahi, sahi hai, sahi h, हां, हा, हान, हांजी, जी, यस, येस, बिल्कुल, बिलकुल, जरूर, अवश्य, पक्का,
    होय, नक्की, बरोबर, बरोबर आहे, hoy, nakki, मंजूर, मंजूर है, सही, सही है, कन्फर्म, कंफर्म, श्योर
  # A weaker yes, which may also be a way to take leave.
  ok: >-
    ok, okay, okey, oky, oki, okie, oke, k, okji, alright, all right, fine, that's fine, thats fine, that is fine,
    it's fine, its fine, perfect, done, sounds good, looks good, looks fine, all good, that works, works for me,
    theek, thik, thk, tik, theek hai, thik hai, thk hai, tik hai, theek h, thik h, thk h, tik h, theek he, thik he,
    thike, theeke, thikhai, chalega, kar, kr, कर, हो, चालेल, ठीक आहे, ho, chalel, thik aahe, ओके, ठीक, ठीक है, ठिक है, चलेगा, डन
  # "Do it", alone or after the verb.
  go: >-
    do it, do that, do so, please do, pls do, plz do, go ahead, go ahead and, go ahead with, go for it, go on,
    proceed, proceed with, continue, let's do it, lets do it, let's go, lets go, karo, kro, kar do, kr do,
    kardo, krdo, kar de, kr de, karde, krde, kar den, kar dein, kar dena, kr dena, kardena, kar dijiye, kr dijiye, kar
    dijie, kar dijye, kar dijiyega, kar deejiye, kardijiye, kar dijea, kar dalo, kar lo, kr lo, karlo, kar lijiye,
    kijiye, kijie, kariye, karie, kare, karen, karein, kre, kara do, karado, karwa do, karva do, karwado, karwa
    dijiye, kara dijiye, karwao, karao, kar hi do, kar do na, kr do na, kardo na, krdo na, karo na, kro na, kar dijiye
    na, karna hai, karna h, karna he, krna hai, krna h, krna he, karni hai, karni h, krni hai, krni h, karne hai,
    karne hain, karana hai, karani hai, karwana hai, karwana h, karwani hai, karvana hai, krwana hai, krwana h, krvana
    h, karna chahta, karna chahti, karna chahte, karna chahta hu, karna chahti hu, karna chahta hoon, karna chahti
    hoon, karwana chahta, karwana chahti, karana chahta, karana chahti, karke, kar ke, aage badho, aage badhiye, करो, कर दो, करदो, कर दे, कर दें, कर देना, कर दीजिए, कर दीजिये, कर दिजिए, कर दीजिएगा, कर डालो, कर लो, कर लीजिए,
    कीजिए, कीजिये, करिए, करिये, करें, करे, करा दो, करवा दो, करा दीजिए, करवा दीजिए, करवाओ, कराओ, कर ही दो, कर दो ना,
    करो ना, कर दो न, करना है, करनी है, करने हैं, कराना है, करानी है, करवाना है, करवानी है, करना चाहता, करना चाहती,
    करना चाहते, करना चाहता हूं, करना चाहती हूं, करवाना चाहता, करवाना चाहती, कराना चाहता, कराना चाहती, करके, आगे बढ़ो,
    आगे बढ़िए, आगे बढ़ें, करा, करून टाका, करून द्या, करायचं आहे, करायचे आहे, करायची आहे, kara, karun taka, karun dya
  # These ask for a ticket or a dish with no verb of booking or ordering.
  want: >-
    chahiye, chahie, chaiye, chahiy, want, need, i want, i need, i'd like, i would like, get me, give me, चाहिए,
    चाहिये, हवं आहे, हवे आहे, हवी आहे, पाहिजे, pahije
  # What makes a request of the English verb after it.
  wish: >-
    want to, need to, have to, wish to, like to, wanna, i want to, i need to, i have to, i wish to, i wanna, i'd like
    to, i would like to, we want to, we need to, want you to, can you, could you, will you, would you, can u, you can,
    you may, help me, help me to, let's, lets
  # The thing that is booked, cancelled or ordered.
  it: >-
    it, this, that, the, my, a, our, ticket, tickets, tkt, tiket, tikat, booking, reservation, pnr, mera
    ticket, meri ticket, meri booking, apna ticket, apni ticket, ye, yeh, yahi, ise, isko, isse, टिकट, टिकिट, बुकिंग, मेरा टिकट, मेरी टिकट, यह, ये, यही, इसे, इसको, तिकीट, माझं तिकीट, माझे तिकीट
  please: please, pls, plz, plis, pliz, plez, pleez, plse, kindly, kripya, kripaya, कृपया, प्लीज
  courtesy: >-
    sir, sirji, madam, mam, ma'am, bhai, bhaiya, bhaiyya, bhaisahab, sahab, bro, boss, yaar, yr, dost, dear, didi,
    aap, are, arey, acha, achha, accha, acchha, chalo, chaliye, sab, abhi, now, right now, right away, jaldi, jaldi
    se, turant, quickly, asap, great, good, cool, badhiya, why not, kyu nahi, kyun nahi, kyon nahi, सर, मैडम, भाई,
    भैया, साहब, यार, आप, अरे, अच्छा, चलो, चलिए, सब, अभी, जल्दी, जल्दी से, तुरंत, बढ़िया, क्यों नहीं
  thanks: >-
    thanks, thank you, thank u, thankyou, thanku, thanks a lot, thank you so much, thx, thnx, thanx, thnks, ty,
    dhanyavad, dhanyawad, dhanywad, shukriya, धन्यवाद, शुक्रिया, थैंक्स, थैंक यू
  # The verb of each change.
  book: >-
    book, buk, reserve, booking kar do, booking karo, booking karni hai, बुक, बुकिंग कर दो, बुकिंग करो, बुकिंग कर
    दीजिए
  cancel: >-
    cancel, cancle, cancl, cncl, cansel, cancal, kensil, kainsil, radd, nirast, रद्द, रद, कैंसल, कैंसिल, केंसिल,
    कैन्सल, कैन्सिल, निरस्त
  orderFood: >-
    order, khana order, order food, order the food, khana bhej do, खाना ऑर्डर,
    ordr, oder, place order, place the order, place it, send, bring, bhejo, bhej do, bhejdo, bhej dijiye,
    bhijwa do, manga do, mangwa do, mangwa lo, mangao, mangwao, mangana hai, mangwana hai, le aao, la do, ऑर्डर,
    आर्डर, भेजो, भेज दो, भेज दीजिए, भिजवा दो, मंगा दो, मंगवा दो, मंगाओ, मंगाना है, मंगवाना है, ले आओ, ला दो
  # The rest tell a request from talk about one. They play no part in a yes.
  not: >-
    karna nahi, karni nahi, karwana nahi, karana nahi, krna nhi, karna nhi, करना नहीं, करनी नहीं, करवाना नहीं, कराना नहीं,
    no, not, never, don't, dont, do not, didn't, did not, won't, no need to, nahi, nahin, nhi, nai, ni, na, mat, नहीं,
    नही, ना, न, मत, नको, नका, नाही, करू नका, nako, naka
  leave: >-
    leave it, keep it, keep my ticket, keep the ticket, forget it, never mind, rehne do, rahne do, rehne de, rehne
    dijiye, chhodo, chhod do, रहने दो, रहने दें, रहने दीजिए, छोड़ो, छोड़ दो
  doubt: >-
    if, unless, whether, suppose, in case, how, what, when, why, can i, could i, should i, may i, do i, will i, is it,
    maybe, might, thinking, later, charge, charges, fee, fees, cost, price, rate, policy, rule, rules, process,
    procedure, possible, agar, yadi, kya, kitna, kitne, kitni, kitana, kaise, kese, kab, kyun, kyu, shayad, soch, baad
    me, baad mein, sakta, sakti, sakte, milega, milenge, katega, katenge, lagega, hoga, niyam, daam, ya nahi, karna
    hai to, karna hai toh, karna chahiye, karne par, karne pe, अगर, यदि, क्या, कितना, कितने, कितनी, कैसे, कब, क्यों,
    शायद, सोच, बाद में, सकता, सकती, सकते, मिलेगा, मिलेंगे, कटेगा, कटेंगे, लगेगा, होगा, नियम, दाम, चार्ज, शुल्क, या
    नहीं, किती, काय, कसे, कसं, जर, kiti, kay, करना है तो, करना चाहिए, करने पर
  # Harmless words that mean something else together.
  other: >-
    ha ha, हा हा, confirm ticket, confirmed ticket, ticket confirm, ticket confirmed, booking confirmed, कन्फर्म टिकट,
    टिकट कन्फर्म, cancel that

# The names of secrets. A value in one of the next messages is hidden as it would be straight after the name on the left.
secrets:
  otp: otp, o t p, one time password, verification code, ओटीपी, ओ टी पी
  atm pin: pin, mpin, upin, पिन
  cvv: cvv, cvc, सीवीवी
  expiry: expiry, exp date, valid thru, एक्सपायरी
  password: password, passwd, pwd, passcode, पासवर्ड
  card: card, कार्ड
  account: account, a c no, khata, खाता, अकाउंट
  aadhaar: aadhaar, aadhar, adhaar, adhar, आधार
  pan: pan, पैन
  passport: passport, पासपोर्ट
  voter id: voter, वोटर
  driving licence: licence, license, लाइसेंस

negation: no, not, don't, dont, wait, but, nahi, nahin, nhi, nai, na, mat, ruko, lekin, magar, नहीं, नही, ना, मत, रुको, लेकिन, मगर
# Words that add nothing to a value, besides the usual stop words.
filler: >-
  ji, sir, madam, please, pls, plz, ok, sorry, actually, one, wali, wala, waali, wale, hai, h, number, no, num, pnr,
  train, gaadi, gadi, class, date, tarikh, ticket, liye, जी, सर, कृपया, वाली, वाला, नंबर, पीएनआर, ट्रेन, गाड़ी, क्लास, श्रेणी,
  तारीख, टिकट, लिए, आहे, तिकीट, गाडी
# Words around travellers' names that are no part of them.
aroundNames: >-
  name, names, age, aged, and, is, are, my, for, am, me, add, also, wife, husband, son, daughter, sorry, please, no,
  naam, nam, umar, umr, aur, hai, mera, meri, main, ka, ki, ke, ko, bhi, karo, jodo, liye, nahi, patni, pati, beta, beti,
  नाम, उम्र, आयु, और, है, मेरा, मेरी, मैं, का, की, के, लिए, नहीं, पत्नी, पति, बेटा, बेटी, नाव, वय, आणि
# A message with only these announces a complaint, and does not make one yet.
complaining: >-
  complaint, complain, complaints, shikayat, grievance, problem, issue, file, lodge, register, raise, make, report,
  want, need, like, darj, karni, karna, karani, karwani, likhni, likho, karo, ek, chahta, chahti, शिकायत, कंप्लेंट, समस्या,
  दर्ज, करनी, करना, करानी, करवानी, लिखनी, लिखो, करो, एक, चाहता, चाहती
