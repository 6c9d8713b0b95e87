# The words by which slots are found, with commas between them. Case, nuktas and the way a nasal is written do not matter.

classes:
  1A: 1a, 1ac, 1 ac, 1st ac, ac 1, ac1, first ac, ac first, first class, first class ac, ac first class, 1st class, फर्स्ट एसी, फर्स्ट ac, फर्स्ट क्लास, 1 एसी, प्रथम श्रेणी, वातानुकूलित प्रथम
  2A: 2a, 2ac, 2 ac, 2nd ac, ac 2, ac2, second ac, 2 tier, 2tier, two tier, ac 2 tier, 2 tier ac, ac two tier, two tier ac, सेकंड एसी, सेकेंड एसी, सेकंड ac, 2 एसी, टू टियर, 2 टियर, एसी टू टियर
  3A: 3a, 3ac, 3 ac, 3rd ac, ac 3, ac3, third ac, 3 tier, 3tier, three tier, ac 3 tier, 3 tier ac, ac three tier, three tier ac, थर्ड एसी, थर्ड ac, 3 एसी, थ्री एसी, थ्री टियर, 3 टियर, एसी थ्री टियर
  3E: 3e, economy, 3ac economy, 3 ac economy, ac economy, third ac economy, इकोनॉमी, इकॉनमी, थर्ड एसी इकोनॉमी
  EC: ec, executive, executive class, executive chair car, एग्जीक्यूटिव, एक्जीक्यूटिव, एग्जीक्यूटिव चेयर कार
  CC: cc, chair car, chaircar, ac chair car, ac chair, चेयर कार, चेयरकार, कुर्सीयान, कुर्सी यान
  SL: sl, sleeper, sleeper class, sliper, slipper, sleepar, sleper, slpr, स्लीपर, सिलीपर, स्लिपर, शयनयान
  2S: 2s, second sitting, second seating, 2nd sitting, सेकंड सिटिंग, सेकंड सीटिंग
  GEN: general, unreserved, janral, जनरल, अनारक्षित
quotas:
  tatkal: tatkal, tatkaal, tatkl, tatakal, tatkal quota, tatkal kota, तत्काल, तत्काल कोटा
  general: general quota, general kota, normal quota, normal ticket, ordinary ticket, tatkal nahi, not tatkal, no tatkal, bina tatkal, सामान्य कोटा, जनरल कोटा, साधारण टिकट, तत्काल नहीं

# What stands before or after a station to give it its role.
origin:
  before: from, frm, ex, leave, leaves, leaving, boarding, boarding at, board at, starting at, between
  after: se, sey, से
destination:
  before: to, till, upto, for, towards, reach, reaches, reaching, visit
  after: ka ticket, ki ticket, ki train, ka kiraya, का टिकट, की टिकट, की ट्रेन, का किराया, tak, ke liye, k liye, ke lie, ko, jana, jaana, jane, jaane, jaunga, jaungi, jayenge, ja, pahunchna, तक, के लिए, के लिये, को, जाना, जाने, जाऊंगा, जाऊंगी, जाएंगे, जा, पहुंचना
station:
  before: at, near, crossed
  after: par, pe, pr, पर, पे
# What takes a value back when another is given: "Jaipur nahi, Patna".
withdrawn:
  before: not, instead of, rather than, not to, not from, not on, not in, no more
  after: nahi, nahin, nhi, nai, ni, mat, ki jagah, ke bajaye, ke bajay, ke badle, नहीं, नही, मत, की जगह, के बजाय, के बदले
stationWords: station, stn, railway station, junction, jn, jnc, cantt, स्टेशन, रेलवे स्टेशन, जंक्शन
# Words that are also a station's name, or sound like one. They count only as a main station, and with a cue.
everydayWords: >-
  gaya, gya, puri, poori, ara, aara, basti, kalyan, thane, dadar, durg, katna, kalka, salem, cape,
  tata, sur, sta, bui, dee, dec, mas, ned, jat, ers, adi, गया, पुरी, पूरी, कोटा, आरा, बस्ती, कल्याण, थाने, कटना,
  कटक, pnr, rac, tdr, tte, irctc, local, suburban, passenger, rpf, otp, upi, sms, app, ghar, bank, counter, online, mobile, phone, bahar, andar, subah,
  shaam, raat, pehle, jaldi, galti, kahan, yahan, wahan, bus, car, office, college, gaon, shahar, sasural, agent, gate,
  paisa, paise, pani, paani, khana, chai, saman, samaan, mata, papa, mummy, maa, bhai, mama, nani, dada, dadi, beta,
  beti, baba, didi, mandir, bazar, mela, holi, diwali, shaadi, bhada, kiraya, chart, berth, coach, lower, upper, side,
  घर, बैंक, काउंटर, बाहर, अंदर, सुबह, शाम, रात, पहले, जल्दी, गलती, गांव, शहर, ससुराल, पैसा, पैसे, पानी, खाना, चाय, सामान, मंदिर, बाजार,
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

platformWords: platform, platform no, platform number, platfrom, pf, pf no, प्लेटफार्म, प्लेटफॉर्म, प्लेटफार्म नंबर, प्लेटफॉर्म नंबर
pnrWords: pnr, पीएनआर
phoneWords: phone, mobile, mob, call, contact, whatsapp, फोन, मोबाइल, कॉल
people: >-
  log, logo, logon, jane, aadmi, bande, yatri, yatriyon, people, persons, person, passengers, passenger, adults,
  pax, tickets, seats, berths, लोग, लोगों, जन, आदमी, यात्री, यात्रियों, व्यक्ति, व्यक्तियों
genders:
  M: m, male, man, boy, purush, ladka, पुरुष, पुरूष, मेल, लड़का
  F: f, female, woman, girl, mahila, stree, ladki, महिला, स्त्री, फीमेल, लड़की
  T: t, transgender, trans, ट्रांसजेंडर
# These pick from a list of buttons.
ordinals:
  1: 1, first, 1st, pehli, pehla, pahli, pahla, पहली, पहला
  2: 2, second, 2nd, doosri, dusri, doosra, dusra, दूसरी, दूसरा
  3: 3, third, 3rd, teesri, tisri, teesra, तीसरी, तीसरा
  4: 4, fourth, 4th, chauthi, चौथी
  5: 5, fifth, 5th, panchvi, पांचवीं
  6: 6, sixth, 6th, chhathi, छठी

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

agreement: yes, yeah, yep, ok, okay, sure, confirm, haan, han, ha, haa, hanji, haanji, ji haan, bilkul, theek hai, thik hai, हां, हा, जी हां, बिल्कुल, ठीक है
negation: no, not, don't, dont, wait, but, nahi, nahin, nhi, nai, na, mat, ruko, lekin, magar, नहीं, नही, ना, मत, रुको, लेकिन, मगर
# Words that add nothing to a value, besides the usual stop words.
filler: >-
  ji, sir, madam, please, pls, plz, ok, sorry, actually, one, wali, wala, waali, wale, hai, h, number, no, num, pnr,
  train, gaadi, gadi, class, date, tarikh, ticket, liye, जी, सर, कृपया, वाली, वाला, नंबर, पीएनआर, ट्रेन, गाड़ी, क्लास, श्रेणी,
  तारीख, टिकट, लिए
# Words around travellers' names that are no part of them.
aroundNames: >-
  name, names, age, aged, years, year, yrs, yr, old, gender, and, is, are, my, for, i, am, me, it's, passenger, wife,
  husband, son, daughter, sorry, please, naam, nam, umar, umr, saal, sal, aur, hai, h, mera, meri, main, ka, ki, ke,
  liye, yatri, patni, pati, beta, beti, नाम, उम्र, आयु, साल, वर्ष, और, है, मेरा, मेरी, मैं, का, की, के, लिए, यात्री, पत्नी, पति,
  बेटा, बेटी
# A message with only these announces a complaint, and does not make one yet.
complaining: >-
  complaint, complain, complaints, shikayat, grievance, problem, issue, file, lodge, register, raise, make, report,
  want, need, like, darj, karni, karna, karani, karwani, likhni, likho, karo, ek, chahta, chahti, शिकायत, कंप्लेंट, समस्या,
  दर्ज, करनी, करना, करानी, करवानी, लिखनी, लिखो, करो, एक, चाहता, चाहती
