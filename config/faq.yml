# Answers to general questions. A passenger's question is compared with each of `questions`, by its words and by its
# meaning, so a few in each form of the language are enough. These answers are model-written general guidance: check them
# against the railway's current rules before you put them before passengers. `marathi` is optional.

- questions:
    - How much luggage can I carry?
    - What is the free baggage weight limit in kg?
    - Charge for extra or excess luggage
    - ट्रेन में सामान की सीमा कितने किलो है?
    - ज़्यादा वज़न के सामान पर कितना शुल्क लगता है?
    - ट्रेन में कितना सामान ले जा सकते हैं?
    - luggage ki limit kitne kilo hai
    - train me apne saath kitna saman le ja sakta hu
    - kitne bag aur kitna wazan saman free hai
    - Luggage rules and baggage allowance
    - एक यात्री कितना सामान साथ रख सकता है?
    - ek yatri kitna saman saath rakh sakta hai
    - रेल्वेत किती किलो सामान नेता येते?
  answer:
    english: The free allowance for each passenger is 70 kg in 1A, 50 kg in 2A, 40 kg in 3A, chair car and sleeper, and 35 kg in second class. Book anything heavier at the luggage office before you board.
    hindi: हर यात्री 1A में 70, 2A में 50, 3A, चेयर कार और स्लीपर में 40, और द्वितीय श्रेणी में 35 किलो सामान मुफ़्त ले जा सकता है। इससे ज़्यादा हो तो चढ़ने से पहले लगेज ऑफ़िस में बुक कराएँ।
    hinglish: Har yatri 1A mein 70, 2A mein 50, 3A, chair car aur sleeper mein 40, aur second class mein 35 kilo saman free le ja sakta hai. Isse zyada ho to chadhne se pehle luggage office mein book karayein.
    marathi: प्रत्येक प्रवाशाला 1A मध्ये 70, 2A मध्ये 50, 3A, चेअर कार आणि स्लीपरमध्ये 40, आणि द्वितीय वर्गात 35 किलो सामान मोफत नेता येते. त्याहून जास्त असल्यास गाडीत चढण्यापूर्वी लगेज ऑफिसमध्ये बुक करा.

- questions:
    - Does a small child need a ticket?
    - Half ticket age limit for kids
    - Does an infant or baby travel free?
    - कितने साल के बच्चे का टिकट लगता है?
    - बच्चों का आधा टिकट किस उम्र तक है?
    - bachche ka ticket kis umar se lagta hai
    - 4 saal ke bete ka half ticket lagega kya
    - लहान मुलांचे तिकीट कोणत्या वयापासून लागते?
  answer:
    english: Children under 5 travel free without a berth. From 5 to 11 they pay half fare without a berth, or full fare with one. From 12 the fare is full.
    hindi: 5 साल से छोटे बच्चे बिना बर्थ मुफ़्त जाते हैं। 5 से 11 साल तक बिना बर्थ आधा और बर्थ के साथ पूरा किराया लगता है। 12 साल से पूरा किराया है।
    hinglish: 5 saal se chhote bachche bina berth free jaate hain. 5 se 11 saal tak bina berth aadha aur berth ke saath poora kiraya lagta hai. 12 saal se poora kiraya hai.
    marathi: 5 वर्षांखालील मुले बर्थशिवाय मोफत प्रवास करतात. 5 ते 11 वर्षे बर्थशिवाय अर्धे आणि बर्थसह पूर्ण भाडे लागते. 12 वर्षांपासून पूर्ण भाडे आहे.

- questions:
    - Which ID proof is valid on the train?
    - Is Aadhaar, PAN card or DigiLocker accepted as identity?
    - यात्रा में कौन सा पहचान पत्र मान्य है?
    - क्या आधार कार्ड की फ़ोटो चलेगी?
    - kaun sa id proof chalega
    - pan card ya voter id dikha sakte hain kya
    - Is an ID required for travel?
    - कौन सी आईडी मान्य है?
    - प्रवासात कोणते ओळखपत्र चालते?
  answer:
    english: One passenger on the ticket must carry an original photo ID, such as Aadhaar, a passport, a voter card, a driving licence or PAN. Documents issued in DigiLocker count; a photo or a photocopy does not.
    hindi: टिकट के किसी एक यात्री के पास मूल फ़ोटो पहचान पत्र होना चाहिए, जैसे आधार, पासपोर्ट, वोटर कार्ड, ड्राइविंग लाइसेंस या PAN। DigiLocker में जारी दस्तावेज़ मान्य हैं; फ़ोटो या फ़ोटोकॉपी नहीं।
    hinglish: Ticket ke kisi ek yatri ke paas original photo ID hona chahiye, jaise Aadhaar, passport, voter card, driving licence ya PAN. DigiLocker mein issued document chalte hain; photo ya photocopy nahi.
    marathi: तिकिटावरील एका प्रवाशाकडे आधार, पासपोर्ट, मतदार कार्ड, वाहन परवाना किंवा PAN असे मूळ फोटो ओळखपत्र हवे. DigiLocker मध्ये जारी झालेली कागदपत्रे चालतात; फोटो किंवा झेरॉक्स चालत नाही.

- questions:
    - Do I need a printout of the e-ticket, or is the SMS enough?
    - क्या टिकट का प्रिंट ज़रूरी है या मोबाइल का मैसेज चलेगा?
    - ticket ka printout chahiye ya phone me sms chalega
    - तिकिटाची प्रिंट लागते की मोबाईलवरचा मेसेज चालेल?
  answer:
    english: For an e-ticket, the SMS or the ticket on your phone is enough, with your ID. A counter ticket must be carried in the original.
    hindi: ई-टिकट के लिए पहचान पत्र के साथ SMS या फ़ोन में टिकट काफ़ी है। काउंटर टिकट मूल रूप में साथ रखना होता है।
    hinglish: E-ticket ke liye ID ke saath SMS ya phone mein ticket kaafi hai. Counter ticket original saath rakhna hota hai.
    marathi: ई-तिकिटासाठी ओळखपत्रासोबत SMS किंवा फोनमधील तिकीट पुरेसे आहे. काउंटरचे तिकीट मात्र मूळ स्वरूपात सोबत ठेवावे लागते.

- questions:
    - Can I take my pet dog on the train?
    - Is a cat allowed in the coach?
    - क्या पालतू कुत्ते या बिल्ली को ले जा सकते हैं?
    - kutta ya billi train me le ja sakte hain
    - pet dog ke liye kya rule hai
    - Are pets allowed?
    - पालतू जानवर का नियम
    - paltu janwar allowed hai kya
    - apne kutte ko saath me safar kara sakte hain
    - क्या कुत्ता यात्री के साथ डिब्बे में जा सकता है?
    - पाळीव कुत्रा किंवा मांजर गाडीतून नेता येते का?
  answer:
    english: A dog or a cat can travel with you only in first AC, when you have booked a whole coupe or cabin; otherwise it goes in the luggage van. Book it at the parcel office, with a vet's certificate.
    hindi: कुत्ता या बिल्ली आपके साथ सिर्फ़ फ़र्स्ट AC में जा सकते हैं, जब पूरा कूपे या केबिन आपका हो; नहीं तो लगेज वैन में। डॉक्टर के प्रमाणपत्र के साथ पार्सल ऑफ़िस में बुक कराएँ।
    hinglish: Kutta ya billi aapke saath sirf first AC mein ja sakte hain, jab poora coupe ya cabin aapka ho; nahi to luggage van mein. Vet ke certificate ke saath parcel office mein book karayein.
    marathi: संपूर्ण कूपे किंवा केबिन तुमची असेल तरच कुत्रा किंवा मांजर फर्स्ट AC मध्ये सोबत नेता येते; नाहीतर लगेज व्हॅनमधून. पशुवैद्याच्या प्रमाणपत्रासह पार्सल ऑफिसमध्ये बुक करा.

- questions:
    - Is there a senior citizen concession?
    - Discount for students, patients or disabled passengers
    - वरिष्ठ नागरिकों को किराए में छूट मिलती है क्या?
    - दिव्यांग, मरीज़ या छात्र के लिए रियायत
    - buzurg ko ticket me chhoot milti hai kya
    - student ya divyang concession kaise milega
    - Concession for handicapped or cancer patients
    - सीनियर सिटीजन या छात्र को कंसेशन
    - senior citizen discount hai kya
    - ज्येष्ठ नागरिकांना भाड्यात सवलत मिळते का?
  answer:
    english: "The senior citizens' concession has been suspended since March 2020. Concessions remain for some disabled passengers, patients and students, with a certificate: ask at a reservation counter."
    hindi: 'वरिष्ठ नागरिकों की रियायत मार्च 2020 से बंद है। कुछ दिव्यांग यात्रियों, मरीज़ों और छात्रों को प्रमाणपत्र पर रियायत मिलती है: आरक्षण काउंटर पर पूछें।'
    hinglish: 'Senior citizen concession March 2020 se band hai. Kuch divyang yatriyon, mareezon aur students ko certificate par concession milta hai: reservation counter par poochein.'
    marathi: 'ज्येष्ठ नागरिकांची सवलत मार्च 2020 पासून बंद आहे. काही दिव्यांग प्रवासी, रुग्ण आणि विद्यार्थ्यांना प्रमाणपत्रावर सवलत मिळते: आरक्षण खिडकीवर विचारा.'

- questions:
    - Who gets the lower berth quota?
    - Lower berth for a pregnant woman or an elderly passenger
    - बुज़ुर्ग या गर्भवती महिला को नीचे की बर्थ कैसे मिलेगी?
    - lower berth kaise milti hai
    - लोअर बर्थ का नियम
    - खालचा बर्थ कसा मिळतो?
  answer:
    english: Some lower berths are kept for men of 60 and over, women of 45 and over, and pregnant women, while they last. On board, the TTE can give you one that is vacant.
    hindi: कुछ नीचे की बर्थ 60 या अधिक उम्र के पुरुषों, 45 या अधिक उम्र की महिलाओं और गर्भवती महिलाओं के लिए रखी जाती हैं। ट्रेन में TTE खाली बर्थ दे सकते हैं।
    hinglish: Kuch lower berth 60 ya zyada umar ke purushon, 45 ya zyada umar ki mahilaon aur garbhvati mahilaon ke liye rakhi jaati hain. Train mein TTE khali berth de sakte hain.
    marathi: काही खालचे बर्थ 60 किंवा अधिक वयाचे पुरुष, 45 किंवा अधिक वयाच्या महिला आणि गरोदर महिलांसाठी राखीव असतात. गाडीत TTE रिकामा बर्थ देऊ शकतात.

- questions:
    - What does RAC mean?
    - Can I board with an RAC ticket?
    - आरएसी टिकट का क्या मतलब है?
    - RAC kya hota hai
    - RAC म्हणजे काय?
  answer:
    english: RAC is Reservation Against Cancellation. You may board, and you share a side lower berth; you get a full one if somebody cancels.
    hindi: RAC का मतलब है रद्द होने पर आरक्षण। आप यात्रा कर सकते हैं और साइड लोअर बर्थ साझा करते हैं; किसी के रद्द करने पर पूरी बर्थ मिल जाती है।
    hinglish: RAC ka matlab hai Reservation Against Cancellation. Aap yatra kar sakte hain aur side lower berth share karte hain; kisi ke cancel karne par poori berth mil jaati hai.
    marathi: RAC म्हणजे Reservation Against Cancellation. तुम्ही प्रवास करू शकता आणि साइड लोअर बर्थ दोघांत वाटून मिळतो; कोणी तिकीट रद्द केल्यास पूर्ण बर्थ मिळतो.

- questions:
    - Can I travel on a waitlisted ticket?
    - What happens if my waiting list ticket is not confirmed?
    - क्या वेटिंग टिकट पर यात्रा कर सकते हैं?
    - waiting ticket pe safar kar sakte hain kya
    - waiting ticket confirm na ho to paisa wapas milta hai kya
    - वेटिंग तिकिटावर प्रवास करता येतो का?
  answer:
    english: A waitlisted ticket is not valid in a reserved coach. An e-ticket that is still wholly waitlisted when the chart is made is cancelled and refunded by itself.
    hindi: वेटिंग टिकट आरक्षित कोच में मान्य नहीं है। चार्ट बनने पर भी पूरी तरह वेटिंग रहा ई-टिकट अपने आप रद्द होकर रिफ़ंड हो जाता है।
    hinglish: Waiting ticket reserved coach mein valid nahi hai. Chart banne par bhi poori tarah waiting raha e-ticket apne aap cancel hokar refund ho jata hai.
    marathi: वेटिंग तिकीट आरक्षित डब्यात चालत नाही. चार्ट तयार झाल्यावरही पूर्ण वेटिंग राहिलेले ई-तिकीट आपोआप रद्द होते आणि पैसे परत मिळतात.

- questions:
    - What do GNWL, RLWL, PQWL and TQWL mean?
    - GNWL और RLWL में क्या अंतर है?
    - GNWL PQWL ka matlab kya hai
    - GNWL आणि RLWL मध्ये काय फरक आहे?
  answer:
    english: 'They are waiting lists: GNWL the general one, which clears best; RLWL for stations along the route; PQWL for a quota that small stations share; TQWL for Tatkal.'
    hindi: 'ये प्रतीक्षा सूचियाँ हैं: GNWL सामान्य, जो सबसे ज़्यादा कन्फ़र्म होती है; RLWL बीच के स्टेशनों की; PQWL छोटे स्टेशनों के साझा कोटे की; TQWL तत्काल की।'
    hinglish: 'Ye waiting lists hain: GNWL general, jo sabse zyada confirm hoti hai; RLWL beech ke stations ki; PQWL chhote stations ke shared quota ki; TQWL Tatkal ki.'
    marathi: 'या प्रतीक्षा याद्या आहेत: GNWL सर्वसाधारण, जी सर्वाधिक कन्फर्म होते; RLWL मधल्या स्थानकांची; PQWL लहान स्थानकांच्या सामायिक कोट्याची; TQWL तत्काळची.'

- questions:
    - How many days in advance does reservation open?
    - कितने दिन पहले आरक्षण खुलता है?
    - advance booking kitne din pehle hoti hai
    - आरक्षण किती दिवस आधी सुरू होते?
  answer:
    english: Reservations open 60 days before the train leaves its first station.
    hindi: आरक्षण ट्रेन के पहले स्टेशन से चलने के 60 दिन पहले खुलता है।
    hinglish: Reservation train ke pehle station se chalne ke 60 din pehle khulta hai.
    marathi: गाडी पहिल्या स्थानकावरून सुटण्याच्या 60 दिवस आधी आरक्षण सुरू होते.

- questions:
    - When is the reservation chart prepared?
    - चार्ट कितने घंटे पहले बनता है?
    - chart kab banta hai
    - चार्ट कधी तयार होतो?
  answer:
    english: The first chart is made some hours before the train leaves, or the evening before for an early train, and the last about half an hour before. Your PNR status shows your seat once it is made.
    hindi: पहला चार्ट ट्रेन चलने से कुछ घंटे पहले, और सुबह की ट्रेनों का पिछली शाम बनता है; आख़िरी लगभग आधा घंटा पहले। उसके बाद PNR स्थिति में आपकी सीट दिखती है।
    hinglish: Pehla chart train chalne se kuch ghante pehle, aur subah ki trains ka pichhli shaam banta hai; aakhri lagbhag aadha ghanta pehle. Uske baad PNR status mein aapki seat dikhti hai.
    marathi: पहिला चार्ट गाडी सुटण्याच्या काही तास आधी, आणि सकाळच्या गाड्यांचा आदल्या संध्याकाळी तयार होतो; शेवटचा सुमारे अर्धा तास आधी. त्यानंतर PNR स्थितीत तुमची सीट दिसते.

- questions:
    - How do I change my boarding point?
    - Can I board from another station?
    - बोर्डिंग स्टेशन कैसे बदलें?
    - boarding point kaise change karein
    - बोर्डिंग स्टेशन कसे बदलायचे?
  answer:
    english: Change the boarding station where you booked, online or at a counter, at least a day before the train leaves. You can then no longer board at the old one.
    hindi: जहाँ टिकट बुक किया था, वहीं ऑनलाइन या काउंटर पर, ट्रेन चलने से कम से कम एक दिन पहले बोर्डिंग स्टेशन बदलें। उसके बाद पुराने स्टेशन से नहीं चढ़ सकते।
    hinglish: Jahan ticket book kiya tha, wahin online ya counter par, train chalne se kam se kam ek din pehle boarding station badlein. Uske baad purane station se nahi chadh sakte.
    marathi: जिथे तिकीट काढले तिथेच, ऑनलाइन किंवा खिडकीवर, गाडी सुटण्याच्या किमान एक दिवस आधी बोर्डिंग स्थानक बदला. त्यानंतर जुन्या स्थानकावरून चढता येत नाही.

- questions:
    - Can somebody else travel on my ticket?
    - How do I change the passenger's name or transfer a ticket to a family member?
    - क्या टिकट पर यात्री का नाम बदल सकते हैं?
    - ticket kisi aur ke naam transfer ho sakta hai
    - mere ticket pe bhai ja sakta hai kya
    - माझ्या तिकिटावर दुसरे कोणी जाऊ शकते का?
  answer:
    english: A confirmed ticket can be transferred once, to a parent, brother, sister, child or spouse. Apply at a reservation office at least 24 hours before departure, with ID and proof of the relation.
    hindi: कन्फ़र्म टिकट एक बार माता-पिता, भाई, बहन, संतान या जीवनसाथी के नाम हो सकता है। ट्रेन चलने से कम से कम 24 घंटे पहले, पहचान और रिश्ते के प्रमाण के साथ आरक्षण कार्यालय में आवेदन दें।
    hinglish: Confirm ticket ek baar mata-pita, bhai, behen, santan ya jeevansathi ke naam ho sakta hai. Train chalne se kam se kam 24 ghante pehle, ID aur rishte ke proof ke saath reservation office mein application dein.
    marathi: कन्फर्म तिकीट एकदा आई-वडील, भाऊ, बहीण, मूल किंवा जोडीदाराच्या नावावर करता येते. गाडी सुटण्याच्या किमान 24 तास आधी ओळखपत्र आणि नात्याच्या पुराव्यासह आरक्षण कार्यालयात अर्ज करा.

- questions:
    - 'Is bedding provided: a blanket, sheet and pillow?'
    - क्या ट्रेन में कंबल, चादर और तकिया मिलता है?
    - kambal chadar bedroll milta hai kya
    - Is the bedroll free?
    - बेडरोल मुफ़्त है क्या?
    - गाडीत चादर, उशी आणि ब्लँकेट मिळते का?
  answer:
    english: Sheets, a pillow and a blanket are included in the AC sleeper classes of most trains. In sleeper class, bring your own.
    hindi: ज़्यादातर ट्रेनों की AC शयन श्रेणियों में चादर, तकिया और कंबल किराए में शामिल हैं। स्लीपर में अपना बिस्तर लाएँ।
    hinglish: Zyadatar trains ki AC sleeper classes mein chadar, takiya aur kambal kiraye mein shamil hain. Sleeper mein apna bistar layein.
    marathi: बहुतेक गाड्यांच्या AC शयन वर्गांत चादर, उशी आणि ब्लँकेट भाड्यातच मिळते. स्लीपरमध्ये स्वतःचे अंथरूण आणा.

- questions:
    - How do I get a wheelchair or a battery car at the station?
    - स्टेशन पर व्हीलचेयर कैसे मिलेगी?
    - station pe wheelchair milegi kya
    - स्टेशनवर व्हीलचेअर कशी मिळेल?
  answer:
    english: Ask the station manager's office, or call 139 ahead of time. Main stations lend wheelchairs, and some have battery cars.
    hindi: स्टेशन प्रबंधक के कार्यालय में पूछें, या पहले से 139 पर कॉल करें। बड़े स्टेशनों पर व्हीलचेयर और कुछ पर बैटरी कार मिलती है।
    hinglish: Station manager ke office mein poochein, ya pehle se 139 par call karein. Bade stations par wheelchair aur kuch par battery car milti hai.
    marathi: स्टेशन व्यवस्थापकांच्या कार्यालयात विचारा, किंवा आधीच 139 वर फोन करा. मोठ्या स्थानकांवर व्हीलचेअर आणि काहींवर बॅटरी कार मिळते.

- questions:
    - Is there a waiting room, retiring room or dormitory at the station?
    - स्टेशन पर प्रतीक्षालय या रिटायरिंग रूम की सुविधा
    - station pe rukne ke liye retiring room ya waiting room
    - स्टेशन पर डॉरमेट्री है क्या?
    - retiring room booking kaise hoti hai
    - स्टेशनवर राहण्यासाठी रिटायरिंग रूम मिळते का?
  answer:
    english: Most large stations have waiting rooms for ticket holders, and paid retiring rooms that you book with a confirmed or RAC PNR, on IRCTC's site or at the station. 139 can tell you about a particular station.
    hindi: ज़्यादातर बड़े स्टेशनों पर टिकट वालों के लिए प्रतीक्षालय हैं, और सशुल्क रिटायरिंग रूम, जो कन्फ़र्म या RAC PNR से IRCTC की साइट या स्टेशन पर बुक होते हैं। किसी ख़ास स्टेशन के लिए 139 पर पूछें।
    hinglish: Zyadatar bade stations par ticket walon ke liye waiting room hain, aur paid retiring room, jo confirm ya RAC PNR se IRCTC ki site ya station par book hote hain. Kisi khaas station ke liye 139 par poochein.
    marathi: बहुतेक मोठ्या स्थानकांवर तिकीटधारकांसाठी प्रतीक्षालये आहेत, आणि सशुल्क रिटायरिंग रूम, ज्या कन्फर्म किंवा RAC PNR वर IRCTC च्या साइटवर किंवा स्थानकावर बुक होतात. विशिष्ट स्थानकासाठी 139 वर विचारा.

- questions:
    - Is there a cloak room to leave my bags?
    - क्लॉक रूम में सामान जमा कर सकते हैं?
    - cloak room me saman rakhna hai
    - Where can I keep my luggage at the station?
    - स्टेशन पर सामान कहाँ रखें?
    - स्टेशनवर सामान कुठे ठेवायचे?
  answer:
    english: Large stations have a paid cloak room. Bring your ticket and ID, and lock each bag.
    hindi: बड़े स्टेशनों पर सशुल्क क्लॉक रूम होता है। टिकट और पहचान पत्र लाएँ, और हर बैग पर ताला लगाएँ।
    hinglish: Bade stations par paid cloak room hota hai. Ticket aur ID layein, aur har bag par taala lagayein.
    marathi: मोठ्या स्थानकांवर सशुल्क क्लोक रूम असते. तिकीट आणि ओळखपत्र आणा, आणि प्रत्येक बॅगेला कुलूप लावा.

- questions:
    - What is the railway helpline or customer care number?
    - रेलवे का हेल्पलाइन नंबर क्या है?
    - railway helpline number batao
    - रेल्वेचा हेल्पलाइन नंबर काय आहे?
  answer:
    english: The railway helpline is 139, day and night. In any emergency you can also call 112.
    hindi: रेलवे हेल्पलाइन 139 है, दिन-रात। किसी भी आपात स्थिति में 112 पर भी कॉल कर सकते हैं।
    hinglish: Railway helpline 139 hai, din-raat. Kisi bhi emergency mein 112 par bhi call kar sakte hain.
    marathi: रेल्वेची हेल्पलाइन 139 आहे, दिवस-रात्र. कोणत्याही आणीबाणीत 112 वरही फोन करू शकता.

- questions:
    - How do I file a TDR?
    - टीडीआर कैसे भरें?
    - TDR kaise file karte hain
    - TDR rules and time limit
    - TDR कसा भरायचा?
  answer:
    english: A TDR claims a refund when a ticket can no longer be cancelled. File it where you booked, under your booked tickets. If the train is over three hours late and you do not travel, file it before the train leaves.
    hindi: जब टिकट रद्द नहीं हो सकता, तब रिफ़ंड के लिए TDR भरा जाता है। जहाँ बुक किया था, वहीं बुक किए टिकटों में जाकर भरें। ट्रेन तीन घंटे से ज़्यादा लेट हो और आप यात्रा न करें, तो उसके चलने से पहले भरें।
    hinglish: Jab ticket cancel nahi ho sakta, tab refund ke liye TDR bhara jata hai. Jahan book kiya tha, wahin booked tickets mein jakar bharein. Train teen ghante se zyada late ho aur aap yatra na karein, to uske chalne se pehle bharein.
    marathi: तिकीट रद्द करता येत नसेल तेव्हा परताव्यासाठी TDR भरतात. जिथे बुक केले तिथेच, बुक केलेल्या तिकिटांत जाऊन भरा. गाडी तीन तासांहून जास्त उशिरा असेल आणि तुम्ही प्रवास करणार नसाल, तर ती सुटण्यापूर्वी भरा.

- questions:
    - What is the fine for travelling without a ticket?
    - बिना टिकट यात्रा पर कितना जुर्माना है?
    - bina ticket pakde gaye to fine kitna
    - विनातिकीट प्रवासाला किती दंड आहे?
  answer:
    english: You pay the fare and a penalty on top of it. If you have boarded without a ticket, go to the TTE at once, and ask for a receipt.
    hindi: किराए के साथ जुर्माना भी देना होता है। बिना टिकट चढ़ गए हों तो तुरंत TTE से मिलें, और रसीद लें।
    hinglish: Kiraye ke saath jurmana bhi dena hota hai. Bina ticket chadh gaye hon to turant TTE se milein, aur raseed lein.
    marathi: भाड्यासोबत दंडही भरावा लागतो. विनातिकीट चढला असाल तर लगेच TTE ला भेटा, आणि पावती घ्या.

- questions:
    - Do I need a platform ticket, and how long is it valid?
    - प्लेटफ़ॉर्म टिकट कितनी देर मान्य है?
    - platform ticket kitne ka hai
    - प्लॅटफॉर्म तिकीट किती वेळ चालते?
  answer:
    english: Anyone who is not travelling needs a platform ticket. It usually costs ₹10 and is valid for two hours.
    hindi: जो यात्रा नहीं कर रहे, उन्हें प्लेटफ़ॉर्म टिकट चाहिए। यह आम तौर पर ₹10 का होता है और दो घंटे मान्य रहता है।
    hinglish: Jo yatra nahi kar rahe, unhein platform ticket chahiye. Yeh aam taur par ₹10 ka hota hai aur do ghante valid rehta hai.
    marathi: प्रवास न करणाऱ्यांना प्लॅटफॉर्म तिकीट लागते. ते साधारणपणे ₹10 चे असते आणि दोन तास चालते.

- questions:
    - Which items are banned, such as a gas cylinder or crackers?
    - Are smoking and alcohol allowed on the train?
    - क्या गैस सिलेंडर या पटाखे ले जा सकते हैं?
    - क्या ट्रेन में शराब या सिगरेट पी सकते हैं?
    - cylinder patakhe petrol le jana mana hai kya
    - train me daru ya cigarette allowed hai
    - गाडीत सिलिंडर, फटाके किंवा दारू नेता येते का?
  answer:
    english: Gas cylinders, stoves, crackers, fuel, acid and anything else that can burn or explode are banned. Smoking and drinking alcohol are offences on trains and at stations.
    hindi: गैस सिलेंडर, स्टोव, पटाखे, ईंधन, तेज़ाब और हर ज्वलनशील या विस्फोटक चीज़ मना है। ट्रेन और स्टेशन पर धूम्रपान और शराब पीना अपराध है।
    hinglish: Gas cylinder, stove, patakhe, petrol, tezaab aur har jalne ya phatne wali cheez mana hai. Train aur station par smoking aur sharab peena apradh hai.
    marathi: गॅस सिलिंडर, स्टोव्ह, फटाके, इंधन, ॲसिड आणि कोणतीही ज्वलनशील किंवा स्फोटक वस्तू नेण्यास मनाई आहे. गाडीत आणि स्थानकावर धूम्रपान व मद्यपान हा गुन्हा आहे.

- questions:
    - How do I send a bike or a parcel by train?
    - ट्रेन से बाइक या पार्सल कैसे भेजें?
    - bike parcel kaise karte hain
    - रेल्वेने बाईक किंवा पार्सल कसे पाठवायचे?
  answer:
    english: Book it at the station's parcel office. For a two-wheeler, bring its registration and your ID, and empty the tank.
    hindi: स्टेशन के पार्सल ऑफ़िस में बुक कराएँ। दोपहिया के लिए उसकी RC और अपना पहचान पत्र लाएँ, और टंकी खाली रखें।
    hinglish: Station ke parcel office mein book karayein. Bike ke liye uski RC aur apna ID layein, aur tanki khali rakhein.
    marathi: स्थानकाच्या पार्सल ऑफिसमध्ये बुक करा. दुचाकीसाठी तिचे RC आणि तुमचे ओळखपत्र आणा, आणि टाकी रिकामी ठेवा.

- questions:
    - At what time can the middle berth be opened for sleeping?
    - बीच की बर्थ कितने बजे खोल सकते हैं?
    - middle berth pe sone ka time kya hai
    - मधला बर्थ किती वाजता उघडता येतो?
  answer:
    english: Berths are for sleeping from 22:00 to 06:00. By day, the middle berth is folded and the lower one shared.
    hindi: बर्थ पर सोने का समय रात 10 से सुबह 6 बजे तक है। दिन में बीच की बर्थ बंद रहती है और नीचे वाली पर सब बैठते हैं।
    hinglish: Berth par sone ka time raat 10 se subah 6 baje tak hai. Din mein middle berth band rehti hai aur lower par sab baithte hain.
    marathi: बर्थवर झोपण्याची वेळ रात्री 10 ते सकाळी 6 आहे. दिवसा मधला बर्थ बंद असतो आणि खालच्यावर सगळे बसतात.

- questions:
    - What is a PNR, and where do I find it?
    - पीएनआर क्या होता है?
    - PNR ka full form kya hai
    - PNR म्हणजे काय?
  answer:
    english: A PNR (Passenger Name Record) is a booking's 10-digit number. It is at the top of the ticket, and in the booking SMS.
    hindi: PNR (पैसेंजर नेम रिकॉर्ड) बुकिंग का 10 अंकों का नंबर है। यह टिकट में सबसे ऊपर और बुकिंग के SMS में होता है।
    hinglish: PNR (Passenger Name Record) booking ka 10 digit ka number hai. Yeh ticket mein sabse upar aur booking ke SMS mein hota hai.
    marathi: PNR (पॅसेंजर नेम रेकॉर्ड) हा बुकिंगचा 10 अंकी क्रमांक आहे. तो तिकिटावर सर्वात वर आणि बुकिंगच्या SMS मध्ये असतो.

- questions:
    - How do I buy a general or unreserved ticket?
    - Can I get a general ticket online?
    - general ticket milega kya
    - chalu dibbe ka ticket kaise le
    - UTS app se local ticket
    - जनरल टिकट कहाँ से मिलेगा?
    - अनारक्षित टिकट कैसे लें?
    - जनरल तिकीट कुठे मिळेल?
  answer:
    english: I book only reserved seats. Buy a general (unreserved) ticket at the station's counter or ticket machine, or in the railway's RailOne app. It gives no fixed seat.
    hindi: मैं सिर्फ़ आरक्षित सीट बुक करता हूँ। जनरल (अनारक्षित) टिकट स्टेशन की खिड़की, टिकट मशीन या रेलवे के RailOne ऐप से लें। इसमें सीट तय नहीं होती।
    hinglish: Main sirf reserved seat book karta hoon. General (unreserved) ticket station ke counter, ticket machine ya railway ke RailOne app se lein. Ismein seat fix nahi hoti.
    marathi: मी फक्त आरक्षित सीट बुक करतो. जनरल (अनारक्षित) तिकीट स्थानकाची खिडकी, तिकीट मशीन किंवा रेल्वेच्या RailOne ॲपवरून घ्या. त्यात सीट ठरलेली नसते.

- questions:
    - How long is a general ticket valid?
    - general ticket kitne ghante valid rehta hai
    - जनरल टिकट कितनी देर तक मान्य है?
    - जनरल तिकीट किती तास चालते?
  answer:
    english: For under 200 km, start within three hours of buying it, or by the first train. For 200 km or more, you can buy it up to three days ahead, for the date printed on it.
    hindi: 200 किमी से कम के लिए, टिकट लेने के तीन घंटे में या पहली ट्रेन से यात्रा शुरू करें। 200 किमी या अधिक का टिकट तीन दिन पहले तक ले सकते हैं; वह छपी तारीख़ के लिए होता है।
    hinglish: 200 km se kam ke liye, ticket lene ke teen ghante mein ya pehli train se yatra shuru karein. 200 km ya zyada ka ticket teen din pehle tak le sakte hain; woh chhapi date ke liye hota hai.
    marathi: 200 किमीपेक्षा कमी अंतरासाठी, तिकीट घेतल्यापासून तीन तासांत किंवा पहिल्या गाडीने प्रवास सुरू करा. 200 किमी किंवा अधिकचे तिकीट तीन दिवस आधीपर्यंत घेता येते; ते छापील तारखेसाठी असते.

- questions:
    - Can I sit in sleeper with a general ticket?
    - general ticket pe sleeper ya AC me baith sakte hain
    - जनरल टिकट पर स्लीपर में बैठ सकते हैं?
    - जनरल तिकिटावर स्लीपरमध्ये बसता येते का?
  answer:
    english: 'No, a general ticket is valid only in unreserved coaches. Ask the TTE before you board: if a berth is vacant, you can pay the difference for it.'
    hindi: 'नहीं, जनरल टिकट सिर्फ़ अनारक्षित डिब्बे में मान्य है। चढ़ने से पहले TTE से पूछें: बर्थ खाली हो तो किराए का अंतर देकर मिल सकती है।'
    hinglish: 'Nahi, general ticket sirf unreserved dibbe mein valid hai. Chadhne se pehle TTE se poochein: berth khali ho to kiraye ka antar dekar mil sakti hai.'
    marathi: 'नाही, जनरल तिकीट फक्त अनारक्षित डब्यात चालते. चढण्यापूर्वी TTE ला विचारा: बर्थ रिकामा असल्यास भाड्यातील फरक भरून मिळू शकतो.'

- questions:
    - How do I download my ticket?
    - I need the PDF of my e-ticket
    - ticket download karna hai
    - ticket ka pdf kaise nikale
    - टिकट डाउनलोड कैसे करें?
    - तिकीट डाउनलोड कसे करायचे?
  answer:
    english: Sign in to the site or app on which you booked, open your bookings, and choose the ticket to download or print it. The booking SMS, with your ID, is also enough for travel.
    hindi: जिस साइट या ऐप से बुक किया था, उसमें अपनी बुकिंग खोलें और टिकट चुनकर डाउनलोड या प्रिंट करें। यात्रा के लिए पहचान पत्र के साथ बुकिंग का SMS भी काफ़ी है।
    hinglish: Jis site ya app se book kiya tha, usmein apni bookings kholein aur ticket chunkar download ya print karein. Yatra ke liye ID ke saath booking ka SMS bhi kaafi hai.
    marathi: ज्या साइट किंवा ॲपवरून बुक केले तिथे तुमची बुकिंग उघडा आणि तिकीट निवडून डाउनलोड किंवा प्रिंट करा. प्रवासासाठी ओळखपत्रासोबत बुकिंगचा SMS ही पुरेसा आहे.

- questions:
    - I missed my train, what now?
    - Is there a refund for a missed train?
    - meri train chhoot gayi ab kya karu
    - train miss ho gayi paisa milega kya
    - ट्रेन छूट गई, अब क्या करें?
    - माझी गाडी चुकली, आता काय करू?
  answer:
    english: A reserved ticket is valid only on its own train, so you need a new one for another. A confirmed ticket is normally not refunded once the train has left. If you missed it because a connecting train was late, ask at the station at once.
    hindi: आरक्षित टिकट सिर्फ़ उसी ट्रेन में मान्य है, इसलिए दूसरी ट्रेन का नया टिकट लेना होगा। ट्रेन जाने के बाद कन्फ़र्म टिकट का रिफ़ंड आम तौर पर नहीं मिलता। पिछली ट्रेन लेट होने से छूटी हो तो तुरंत स्टेशन पर पूछें।
    hinglish: Reserved ticket sirf usi train mein valid hai, isliye doosri train ka naya ticket lena hoga. Train jaane ke baad confirm ticket ka refund aam taur par nahi milta. Pichhli train late hone se chhooti ho to turant station par poochein.
    marathi: आरक्षित तिकीट फक्त त्याच गाडीत चालते, म्हणून दुसऱ्या गाडीचे नवे तिकीट काढावे लागेल. गाडी गेल्यावर कन्फर्म तिकिटाचा परतावा सहसा मिळत नाही. आधीची गाडी उशिरा आल्याने चुकली असेल तर लगेच स्थानकावर विचारा.

- questions:
    - Can I change the date of my journey?
    - Reschedule, postpone or prepone a ticket
    - ticket ki date change karni hai
    - yatra ki tarikh aage badha sakte hain kya
    - टिकट की तारीख़ बदलनी है
    - तिकिटाची तारीख बदलता येते का?
  answer:
    english: "I cannot change a ticket's date: book the new date first, then cancel the old ticket. A counter ticket's date can be changed at a reservation counter, for a fee, up to 48 hours before departure."
    hindi: 'मैं टिकट की तारीख़ नहीं बदल सकता: पहले नई तारीख़ का टिकट लें, फिर पुराना रद्द करें। काउंटर टिकट की तारीख़ ट्रेन चलने से 48 घंटे पहले तक, शुल्क देकर, आरक्षण काउंटर पर बदलती है।'
    hinglish: 'Main ticket ki date nahi badal sakta: pehle nayi date ka ticket lein, phir purana cancel karein. Counter ticket ki date train chalne se 48 ghante pehle tak, fee dekar, reservation counter par badalti hai.'
    marathi: 'मी तिकिटाची तारीख बदलू शकत नाही: आधी नव्या तारखेचे तिकीट काढा, मग जुने रद्द करा. काउंटर तिकिटाची तारीख गाडी सुटण्याच्या 48 तास आधीपर्यंत, शुल्क भरून, आरक्षण खिडकीवर बदलता येते.'

- questions:
    - Do I get a refund if the train is over three hours late?
    - train late hai to refund milega kya
    - train 5 ghante late hai paisa wapas milega
    - ट्रेन तीन घंटे लेट हो तो रिफ़ंड मिलता है?
    - गाडी उशिरा असेल तर पैसे परत मिळतात का?
  answer:
    english: 'If the train is over three hours late at your station and nobody on the ticket travels, the whole fare is refunded. Do not cancel in the usual way: file a TDR, or hand in a counter ticket, before the train actually leaves.'
    hindi: 'ट्रेन आपके स्टेशन पर तीन घंटे से ज़्यादा लेट हो और टिकट का कोई यात्री न जाए, तो पूरा किराया वापस मिलता है। सामान्य तरीके से रद्द न करें: ट्रेन के असल में चलने से पहले TDR भरें, या काउंटर टिकट जमा करें।'
    hinglish: 'Train aapke station par teen ghante se zyada late ho aur ticket ka koi yatri na jaye, to poora kiraya wapas milta hai. Normal tareeke se cancel na karein: train ke asal mein chalne se pehle TDR bharein, ya counter ticket jama karein.'
    marathi: 'गाडी तुमच्या स्थानकावर तीन तासांहून जास्त उशिरा असेल आणि तिकिटावरील कोणीही प्रवास केला नाही, तर पूर्ण भाडे परत मिळते. नेहमीप्रमाणे रद्द करू नका: गाडी प्रत्यक्ष सुटण्यापूर्वी TDR भरा, किंवा काउंटर तिकीट जमा करा.'

- questions:
    - The railway cancelled my train, will I get my money back?
    - railway ne train radd kar di refund kaise milega
    - train cancel ho gayi to paisa milega kya
    - रेलवे ने ट्रेन रद्द कर दी, पैसा कैसे मिलेगा?
    - रेल्वेने गाडी रद्द केली तर परतावा कसा मिळेल?
  answer:
    english: When the railway cancels a train, an e-ticket's whole fare comes back by itself, so do not cancel it yourself. Hand in a counter ticket at a reservation counter within three days.
    hindi: रेलवे ट्रेन रद्द करे तो ई-टिकट का पूरा किराया अपने आप लौटता है, इसलिए ख़ुद रद्द न करें। काउंटर टिकट तीन दिन में आरक्षण काउंटर पर जमा करें।
    hinglish: Railway train cancel kare to e-ticket ka poora kiraya apne aap lautta hai, isliye khud cancel na karein. Counter ticket teen din mein reservation counter par jama karein.
    marathi: रेल्वेने गाडी रद्द केल्यास ई-तिकिटाचे पूर्ण भाडे आपोआप परत येते, म्हणून स्वतः रद्द करू नका. काउंटर तिकीट तीन दिवसांत आरक्षण खिडकीवर जमा करा.

- questions:
    - My train is diverted and skips my station
    - train ka route divert ho gaya refund milega
    - ट्रेन का मार्ग बदल गया तो क्या करें?
    - गाडीचा मार्ग बदलला तर परतावा मिळतो का?
  answer:
    english: If the train is diverted and you do not travel, file a TDR within 72 hours of its scheduled departure to claim the whole fare.
    hindi: ट्रेन का मार्ग बदले और आप यात्रा न करें, तो पूरे किराए के लिए उसके निर्धारित प्रस्थान से 72 घंटे के भीतर TDR भरें।
    hinglish: Train divert ho aur aap yatra na karein, to poore kiraye ke liye uske scheduled departure se 72 ghante ke andar TDR bharein.
    marathi: गाडीचा मार्ग बदलला आणि तुम्ही प्रवास केला नाही, तर पूर्ण भाड्यासाठी नियोजित सुटण्याच्या वेळेपासून 72 तासांत TDR भरा.

- questions:
    - How many days does a refund take to reach my account?
    - refund kitne din me aata hai
    - रिफ़ंड कितने दिन में खाते में आता है?
    - परतावा किती दिवसांत जमा होतो?
  answer:
    english: A cancelled ticket's refund goes back to the account or card that paid, usually within a week. A TDR claim is examined first, and can take two months or more.
    hindi: रद्द टिकट का रिफ़ंड उसी खाते या कार्ड में जाता है जिससे भुगतान हुआ था, आम तौर पर एक हफ़्ते में। TDR की पहले जाँच होती है, जिसमें दो महीने या ज़्यादा लग सकते हैं।
    hinglish: Cancelled ticket ka refund usi account ya card mein jata hai jisse payment hua tha, aam taur par ek hafte mein. TDR ki pehle jaanch hoti hai, jismein do mahine ya zyada lag sakte hain.
    marathi: रद्द तिकिटाचा परतावा ज्या खात्यातून किंवा कार्डने पैसे भरले तिथेच, साधारण आठवड्यात जमा होतो. TDR ची आधी तपासणी होते, त्याला दोन महिने किंवा जास्त लागू शकतात.

- questions:
    - Money was deducted but the ticket was not booked
    - paise kat gaye par ticket book nahi hua
    - payment fail ho gaya paisa kab aayega
    - पैसे कट गए पर टिकट नहीं बना
    - पैसे कापले पण तिकीट मिळाले नाही
  answer:
    english: Check your bookings before you pay again. If no ticket was made, the money comes back by itself, usually within a week. If it does not, give the transaction number to the site on which you booked.
    hindi: दोबारा भुगतान से पहले अपनी बुकिंग देख लें। टिकट न बना हो तो पैसा अपने आप लौटता है, आम तौर पर एक हफ़्ते में। न लौटे तो बुकिंग वाली साइट को ट्रांज़ैक्शन नंबर दें।
    hinglish: Dobara payment se pehle apni bookings dekh lein. Ticket na bana ho to paisa apne aap lautta hai, aam taur par ek hafte mein. Na laute to booking wali site ko transaction number dein.
    marathi: पुन्हा पैसे भरण्यापूर्वी तुमची बुकिंग तपासा. तिकीट निघाले नसेल तर पैसे आपोआप, साधारण आठवड्यात परत येतात. न आल्यास बुकिंगच्या साइटला व्यवहार क्रमांक द्या.

- questions:
    - What are the cancellation charges?
    - cancellation charge ka rule kya hai
    - रद्द करने के शुल्क का नियम क्या है?
    - तिकीट रद्द करण्याचे शुल्क किती असते?
  answer:
    english: Well before departure, each confirmed passenger pays ₹240 in 1A or EC, ₹200 in 2A, ₹180 in 3A or chair car, ₹120 in sleeper and ₹60 in 2S. Nearer to it, a quarter and then half of the fare is kept, and in the last hours all of it. I show the exact refund before I cancel.
    hindi: काफ़ी पहले रद्द करने पर हर कन्फ़र्म यात्री के 1A या EC में ₹240, 2A में ₹200, 3A या चेयर कार में ₹180, स्लीपर में ₹120 और 2S में ₹60 कटते हैं। समय पास आने पर चौथाई, फिर आधा, और आख़िरी घंटों में पूरा किराया कटता है। रद्द करने से पहले मैं सही रिफ़ंड दिखाता हूँ।
    hinglish: Kaafi pehle cancel karne par har confirm yatri ke 1A ya EC mein ₹240, 2A mein ₹200, 3A ya chair car mein ₹180, sleeper mein ₹120 aur 2S mein ₹60 katte hain. Samay paas aane par chauthai, phir aadha, aur aakhri ghanton mein poora kiraya katta hai. Cancel karne se pehle main sahi refund dikhata hoon.
    marathi: बरेच आधी रद्द केल्यास प्रत्येक कन्फर्म प्रवाशामागे 1A किंवा EC मध्ये ₹240, 2A मध्ये ₹200, 3A किंवा चेअर कारमध्ये ₹180, स्लीपरमध्ये ₹120 आणि 2S मध्ये ₹60 कापले जातात. वेळ जवळ आल्यावर पाव, मग अर्धे, आणि शेवटच्या तासांत पूर्ण भाडे कापले जाते. रद्द करण्यापूर्वी मी नेमका परतावा दाखवतो.

- questions:
    - Is a Tatkal ticket refundable?
    - tatkal ticket pe refund milta hai kya
    - तत्काल टिकट पर रिफ़ंड मिलता है क्या?
    - तत्काळ तिकिटाचा परतावा मिळतो का?
  answer:
    english: A confirmed Tatkal ticket is not refunded, unless the train is cancelled or over three hours late. A waitlisted one is refunded, less a small charge.
    hindi: कन्फ़र्म तत्काल टिकट का रिफ़ंड नहीं मिलता, जब तक ट्रेन रद्द या तीन घंटे से ज़्यादा लेट न हो। वेटिंग तत्काल का पैसा थोड़ा शुल्क काटकर लौटता है।
    hinglish: Confirm Tatkal ticket ka refund nahi milta, jab tak train cancel ya teen ghante se zyada late na ho. Waiting Tatkal ka paisa thoda charge kaatkar lautta hai.
    marathi: गाडी रद्द किंवा तीन तासांहून जास्त उशिरा नसेल, तर कन्फर्म तत्काळ तिकिटाचा परतावा मिळत नाही. वेटिंग तत्काळचे पैसे थोडे शुल्क कापून परत मिळतात.

- questions:
    - How much extra does Tatkal cost?
    - tatkal me kitna extra charge lagta hai
    - तत्काल का अतिरिक्त शुल्क कितना है?
    - तत्काळला किती जास्त पैसे लागतात?
  answer:
    english: 'Tatkal adds 30% of the base fare: ₹100 to ₹200 in sleeper, ₹125 to ₹225 in chair car, ₹300 to ₹400 in 3A, and ₹400 to ₹500 in 2A or EC. In 2S it adds ₹10 to ₹15.'
    hindi: 'तत्काल में मूल किराए का 30% जुड़ता है: स्लीपर में ₹100 से ₹200, चेयर कार में ₹125 से ₹225, 3A में ₹300 से ₹400, और 2A या EC में ₹400 से ₹500। 2S में ₹10 से ₹15।'
    hinglish: 'Tatkal mein base fare ka 30% judta hai: sleeper mein ₹100 se ₹200, chair car mein ₹125 se ₹225, 3A mein ₹300 se ₹400, aur 2A ya EC mein ₹400 se ₹500. 2S mein ₹10 se ₹15.'
    marathi: 'तत्काळमध्ये मूळ भाड्याच्या 30% जास्त लागतात: स्लीपरमध्ये ₹100 ते ₹200, चेअर कारमध्ये ₹125 ते ₹225, 3A मध्ये ₹300 ते ₹400, आणि 2A किंवा EC मध्ये ₹400 ते ₹500. 2S मध्ये ₹10 ते ₹15.'

- questions:
    - Is Aadhaar needed to book Tatkal?
    - tatkal ke liye aadhaar link zaruri hai kya
    - तत्काल के लिए आधार ज़रूरी है क्या?
    - तत्काळसाठी आधार लागते का?
  answer:
    english: Since July 2025, booking Tatkal on IRCTC needs an account that is verified with Aadhaar. Do that in your IRCTC profile, and never send the number or an OTP in this chat.
    hindi: जुलाई 2025 से IRCTC पर तत्काल के लिए आधार से सत्यापित खाता चाहिए। यह अपनी IRCTC प्रोफ़ाइल में करें, और इस चैट में नंबर या OTP कभी न भेजें।
    hinglish: July 2025 se IRCTC par Tatkal ke liye Aadhaar se verified account chahiye. Yeh apni IRCTC profile mein karein, aur is chat mein number ya OTP kabhi na bhejein.
    marathi: जुलै 2025 पासून IRCTC वर तत्काळसाठी आधारने पडताळलेले खाते लागते. ते तुमच्या IRCTC प्रोफाइलमध्ये करा, आणि या चॅटमध्ये क्रमांक किंवा OTP कधीही पाठवू नका.

- questions:
    - What is Premium Tatkal?
    - premium tatkal kya hota hai
    - प्रीमियम तत्काल क्या है?
    - प्रीमियम तत्काळ म्हणजे काय?
  answer:
    english: Premium Tatkal opens with Tatkal, but its fare rises as seats sell. It is sold only online, has no waiting list, and is not refunded. I cannot book it.
    hindi: प्रीमियम तत्काल, तत्काल के साथ खुलता है, पर सीटें बिकने के साथ किराया बढ़ता है। यह सिर्फ़ ऑनलाइन मिलता है, और इसमें वेटिंग और रिफ़ंड नहीं है। मैं इसे बुक नहीं कर सकता।
    hinglish: Premium Tatkal, Tatkal ke saath khulta hai, par seats bikne ke saath kiraya badhta hai. Yeh sirf online milta hai, aur ismein waiting aur refund nahi hai. Main ise book nahi kar sakta.
    marathi: प्रीमियम तत्काळ तत्काळसोबतच सुरू होते, पण सीट विकल्या जातील तसे भाडे वाढते. ते फक्त ऑनलाइन मिळते, आणि त्यात वेटिंग व परतावा नसतो. मी ते बुक करू शकत नाही.

- questions:
    - Can I get a seat after the chart is made?
    - What is current booking?
    - chart banne ke baad ticket mil sakta hai kya
    - करंट टिकट कैसे मिलता है?
    - चार्ट तयार झाल्यावर तिकीट मिळते का?
  answer:
    english: Berths that are vacant after the first chart are sold as current bookings, online and at the station, until about half an hour before departure.
    hindi: पहले चार्ट के बाद खाली बर्थ करंट बुकिंग में, ऑनलाइन और स्टेशन पर, ट्रेन चलने से लगभग आधा घंटा पहले तक मिलती हैं।
    hinglish: Pehle chart ke baad khali berth current booking mein, online aur station par, train chalne se lagbhag aadha ghanta pehle tak milti hain.
    marathi: पहिल्या चार्टनंतर रिकामे बर्थ करंट बुकिंगमध्ये, ऑनलाइन आणि स्थानकावर, गाडी सुटण्याच्या सुमारे अर्धा तास आधीपर्यंत मिळतात.

- questions:
    - What are the chances that a waiting list clears?
    - waiting confirm hone ke kitne chance hain
    - वेटिंग कन्फ़र्म होने की कितनी संभावना है?
    - वेटिंग कन्फर्म होण्याची शक्यता किती?
  answer:
    english: 'Nobody can promise it: it depends on cancellations, and many places clear only when the chart is made. A low GNWL number has the best chance, and a Tatkal waiting list the least.'
    hindi: 'इसका वादा कोई नहीं कर सकता: यह रद्द होने वाले टिकटों पर निर्भर है, और कई सीटें चार्ट बनने पर ही मिलती हैं। छोटे GNWL नंबर की संभावना सबसे ज़्यादा है, और तत्काल वेटिंग की सबसे कम।'
    hinglish: 'Iska vaada koi nahi kar sakta: yeh cancellations par nirbhar hai, aur kai seats chart banne par hi milti hain. Chhote GNWL number ka chance sabse zyada hai, aur Tatkal waiting ka sabse kam.'
    marathi: 'याची खात्री कोणीही देऊ शकत नाही: ते रद्द होणाऱ्या तिकिटांवर अवलंबून असते, आणि अनेक जागा चार्ट तयार होतानाच मिळतात. लहान GNWL क्रमांकाची शक्यता सर्वाधिक, आणि तत्काळ वेटिंगची सर्वात कमी.'

- questions:
    - Some on my ticket are confirmed and some are waiting
    - ek seat confirm hai aur ek waiting to kya hoga
    - एक टिकट में कुछ कन्फ़र्म और कुछ वेटिंग हैं
    - एकाच तिकिटावर काही कन्फर्म आणि काही वेटिंग आहेत
  answer:
    english: A partly confirmed e-ticket is not cancelled by itself, and those who wait get no berth. If they do not travel, get a certificate from the TTE and file a TDR for their fare.
    hindi: आंशिक कन्फ़र्म ई-टिकट अपने आप रद्द नहीं होता, और वेटिंग वालों को बर्थ नहीं मिलती। वे यात्रा न करें तो TTE से प्रमाणपत्र लेकर उनके किराए के लिए TDR भरें।
    hinglish: Partly confirm e-ticket apne aap cancel nahi hota, aur waiting walon ko berth nahi milti. Woh yatra na karein to TTE se certificate lekar unke kiraye ke liye TDR bharein.
    marathi: अंशतः कन्फर्म ई-तिकीट आपोआप रद्द होत नाही, आणि वेटिंगवरील प्रवाशांना बर्थ मिळत नाही. त्यांनी प्रवास न केल्यास TTE कडून प्रमाणपत्र घेऊन त्यांच्या भाड्यासाठी TDR भरा.

- questions:
    - Why does my confirmed ticket show no seat number?
    - ticket CNF hai par seat number nahi dikh raha
    - कन्फ़र्म टिकट में सीट नंबर क्यों नहीं है?
    - कन्फर्म तिकिटावर सीट नंबर का नाही?
  answer:
    english: In first AC, and for a ticket that has moved up from the waiting list, the coach and berth are often given only when the chart is made. The seat is still yours.
    hindi: फ़र्स्ट AC में, और वेटिंग से कन्फ़र्म हुए टिकट में, कोच और बर्थ अक्सर चार्ट बनने पर ही मिलते हैं। आपकी सीट पक्की है।
    hinglish: First AC mein, aur waiting se confirm hue ticket mein, coach aur berth aksar chart banne par hi milte hain. Aapki seat pakki hai.
    marathi: फर्स्ट AC मध्ये, आणि वेटिंगमधून कन्फर्म झालेल्या तिकिटात, डबा आणि बर्थ बहुधा चार्ट तयार झाल्यावरच मिळतो. तुमची जागा पक्की आहे.

- questions:
    - How many people can be on one ticket?
    - ek ticket me kitne log book ho sakte hain
    - Group booking for a wedding party
    - एक टिकट पर कितने यात्री हो सकते हैं?
    - एका तिकिटावर किती जण जाऊ शकतात?
  answer:
    english: One ticket takes up to six passengers, or four in Tatkal. For a large group, apply at a main station's reservation office.
    hindi: एक टिकट पर छह यात्री तक, और तत्काल में चार हो सकते हैं। बड़े समूह के लिए किसी बड़े स्टेशन के आरक्षण कार्यालय में आवेदन दें।
    hinglish: Ek ticket par chhah yatri tak, aur Tatkal mein chaar ho sakte hain. Bade group ke liye kisi bade station ke reservation office mein application dein.
    marathi: एका तिकिटावर सहा, आणि तत्काळमध्ये चार प्रवासी असू शकतात. मोठ्या गटासाठी मोठ्या स्थानकाच्या आरक्षण कार्यालयात अर्ज करा.

- questions:
    - The name or age on my booked ticket is wrong
    - ticket me naam ki spelling ya umar galat chhap gayi
    - बने हुए टिकट में नाम या उम्र ग़लत है
    - तिकिटावर नाव किंवा वय चुकले आहे
  answer:
    english: A booked ticket cannot be edited online. Take it and your ID to a reservation office at least 24 hours before departure, where a small mistake may be corrected. Otherwise book again, and cancel this one.
    hindi: बना हुआ टिकट ऑनलाइन नहीं बदलता। ट्रेन चलने से कम से कम 24 घंटे पहले टिकट और पहचान पत्र लेकर आरक्षण कार्यालय जाएँ; छोटी ग़लती सुधर सकती है। नहीं तो नया टिकट लेकर इसे रद्द करें।
    hinglish: Bana hua ticket online nahi badalta. Train chalne se kam se kam 24 ghante pehle ticket aur ID lekar reservation office jayein; chhoti galti sudhar sakti hai. Nahi to naya ticket lekar ise cancel karein.
    marathi: काढलेले तिकीट ऑनलाइन बदलता येत नाही. गाडी सुटण्याच्या किमान 24 तास आधी तिकीट आणि ओळखपत्र घेऊन आरक्षण कार्यालयात जा; लहान चूक दुरुस्त होऊ शकते. नाहीतर नवे तिकीट काढून हे रद्द करा.

- questions:
    - I lost my counter ticket, can I get a duplicate?
    - ticket kho gaya duplicate kaise milega
    - टिकट खो गया या फट गया
    - तिकीट हरवले तर काय करावे?
  answer:
    english: For a lost or torn confirmed or RAC counter ticket, a reservation counter issues a duplicate for a fee; bring your ID. An e-ticket can simply be downloaded again.
    hindi: खोए या फटे कन्फ़र्म या RAC काउंटर टिकट का डुप्लिकेट आरक्षण काउंटर पर शुल्क देकर मिलता है; पहचान पत्र लाएँ। ई-टिकट दोबारा डाउनलोड हो जाता है।
    hinglish: Khoye ya phate confirm ya RAC counter ticket ka duplicate reservation counter par fee dekar milta hai; ID layein. E-ticket dobara download ho jata hai.
    marathi: हरवलेल्या किंवा फाटलेल्या कन्फर्म किंवा RAC काउंटर तिकिटाची दुसरी प्रत आरक्षण खिडकीवर शुल्क भरून मिळते; ओळखपत्र आणा. ई-तिकीट पुन्हा डाउनलोड करता येते.

- questions:
    - Can a counter ticket be cancelled online?
    - counter wala ticket online cancel hota hai kya
    - खिड़की से लिया टिकट ऑनलाइन रद्द होता है?
    - खिडकीवर काढलेले तिकीट ऑनलाइन रद्द होते का?
  answer:
    english: Yes, on IRCTC's site, if you gave a mobile number when you booked. To collect the money, hand in the original ticket at a counter within the time that the site shows.
    hindi: हाँ, IRCTC की साइट पर, अगर बुकिंग में मोबाइल नंबर दिया था। पैसा लेने के लिए साइट पर बताए समय में मूल टिकट काउंटर पर जमा करें।
    hinglish: Haan, IRCTC ki site par, agar booking mein mobile number diya tha. Paisa lene ke liye site par bataye samay mein original ticket counter par jama karein.
    marathi: हो, बुकिंगच्या वेळी मोबाईल नंबर दिला असेल तर IRCTC च्या साइटवर. पैसे घेण्यासाठी साइटवर दिलेल्या मुदतीत मूळ तिकीट खिडकीवर जमा करा.

- questions:
    - Can I upgrade my ticket to a higher class?
    - What is auto upgradation?
    - sleeper ka ticket AC me upgrade ho sakta hai
    - टिकट अपग्रेड कैसे होता है?
    - तिकीट वरच्या वर्गात अपग्रेड होते का?
  answer:
    english: If you chose auto upgradation when you booked, the chart may move you up at no cost. On board, the TTE can give you a vacant berth of a higher class for the difference in fare.
    hindi: बुकिंग में ऑटो अपग्रेडेशन चुना हो तो चार्ट बनते समय मुफ़्त में ऊँची श्रेणी मिल सकती है। ट्रेन में TTE किराए का अंतर लेकर ऊँची श्रेणी की खाली बर्थ दे सकते हैं।
    hinglish: Booking mein auto upgradation chuna ho to chart bante samay free mein oonchi class mil sakti hai. Train mein TTE kiraye ka antar lekar oonchi class ki khali berth de sakte hain.
    marathi: बुकिंगमध्ये ऑटो अपग्रेडेशन निवडले असेल तर चार्ट तयार होताना वरचा वर्ग मोफत मिळू शकतो. गाडीत TTE भाड्यातील फरक घेऊन वरच्या वर्गातील रिकामा बर्थ देऊ शकतात.

- questions:
    - Can I change my berth after booking?
    - booking ke baad seat badal sakte hain kya
    - बुकिंग के बाद सीट बदल सकती है?
    - बुकिंगनंतर सीट बदलून मिळते का?
  answer:
    english: A berth cannot be changed once it is given. On board, ask the TTE for a vacant one, or swap with a willing passenger and tell the TTE.
    hindi: मिली हुई बर्थ बदली नहीं जाती। ट्रेन में TTE से खाली बर्थ माँगें, या किसी यात्री की सहमति से अदला-बदली करके TTE को बताएँ।
    hinglish: Mili hui berth badli nahi jaati. Train mein TTE se khali berth maangein, ya kisi yatri ki marzi se adla-badli karke TTE ko batayein.
    marathi: मिळालेला बर्थ बदलता येत नाही. गाडीत TTE कडे रिकामा बर्थ मागा, किंवा सहप्रवाशाच्या संमतीने अदलाबदल करून TTE ला सांगा.

- questions:
    - Can I travel beyond my destination, or get off earlier?
    - apne station se aage tak jana ho to kya kare
    - टिकट को आगे के स्टेशन तक कैसे बढ़ाएँ?
    - तिकिटाच्या पुढच्या स्टेशनपर्यंत जाता येते का?
  answer:
    english: To go further, ask the TTE before your station, and pay for the extra distance; a berth depends on room. You may get off earlier, but the rest of the fare is not refunded.
    hindi: आगे जाना हो तो अपने स्टेशन से पहले TTE से कहें और आगे का किराया दें; बर्थ जगह होने पर मिलेगी। पहले उतर सकते हैं, पर बाक़ी किराया वापस नहीं मिलता।
    hinglish: Aage jana ho to apne station se pehle TTE se kahein aur aage ka kiraya dein; berth jagah hone par milegi. Pehle utar sakte hain, par baaki kiraya wapas nahi milta.
    marathi: पुढे जायचे असल्यास तुमच्या स्थानकाआधी TTE ला सांगा आणि पुढचे भाडे भरा; बर्थ जागा असल्यास मिळेल. आधी उतरता येते, पण उरलेले भाडे परत मिळत नाही.

- questions:
    - What is the difference between 1A, 2A, 3A and 3E?
    - What do SL, CC, EC and 2S mean?
    - 3A aur 3E me kya fark hai
    - सेकंड एसी और थर्ड एसी में क्या अंतर है?
    - 2A आणि 3A मध्ये काय फरक आहे?
  answer:
    english: 1A has AC cabins with doors, 2A two tiers of berths, 3A three, and 3E three with less room at a lower fare. SL has berths without AC. EC and CC are AC seats, of which EC is the roomier, and 2S is a seat without AC.
    hindi: 1A में दरवाज़े वाले AC केबिन, 2A में दो और 3A में तीन तल की बर्थ हैं; 3E में कम जगह और कम किराया है। SL बिना AC की बर्थ है। EC और CC में AC सीटें हैं, EC में ज़्यादा जगह; 2S बिना AC की सीट है।
    hinglish: 1A mein darwaze wale AC cabin, 2A mein do aur 3A mein teen tier ki berth hain; 3E mein kam jagah aur kam kiraya hai. SL bina AC ki berth hai. EC aur CC mein AC seats hain, EC mein zyada jagah; 2S bina AC ki seat hai.
    marathi: 1A मध्ये दार असलेल्या AC केबिन, 2A मध्ये दोन आणि 3A मध्ये तीन स्तरांचे बर्थ असतात; 3E मध्ये कमी जागा आणि कमी भाडे. SL म्हणजे AC नसलेला बर्थ. EC आणि CC या AC सीट आहेत, EC अधिक ऐसपैस; 2S ही AC नसलेली सीट.

- questions:
    - What do the coach letters B, A, S and M stand for?
    - M1 ya D1 coach kis class ka hota hai
    - कोच के अक्षर का क्या मतलब है?
    - डब्यावरील अक्षरांचा अर्थ काय?
  answer:
    english: H is first AC, A is 2A, B is 3A, M is 3E, S is sleeper, C is chair car, E is executive chair car, and D is second sitting. HA and AB coaches have two classes.
    hindi: H फ़र्स्ट AC है, A 2A, B 3A, M 3E, S स्लीपर, C चेयर कार, E एग्ज़ीक्यूटिव चेयर कार, और D सेकंड सिटिंग। HA और AB कोच में दो श्रेणियाँ होती हैं।
    hinglish: H first AC hai, A 2A, B 3A, M 3E, S sleeper, C chair car, E executive chair car, aur D second sitting. HA aur AB coach mein do classes hoti hain.
    marathi: H म्हणजे फर्स्ट AC, A 2A, B 3A, M 3E, S स्लीपर, C चेअर कार, E एक्झिक्युटिव्ह चेअर कार, आणि D सेकंड सिटिंग. HA आणि AB डब्यांत दोन वर्ग असतात.

- questions:
    - Is there a ladies quota or a coach for women?
    - Safety for a woman travelling alone
    - ladies quota kya hota hai
    - महिला कोटा किसे मिलता है?
    - महिलांसाठी राखीव कोटा असतो का?
  answer:
    english: Many trains keep a few berths for women who travel alone or with young children, under the ladies quota on IRCTC or at a counter. If you feel unsafe on the way, call 139 for the railway's police.
    hindi: कई ट्रेनों में अकेली या छोटे बच्चों के साथ जा रही महिलाओं के लिए कुछ बर्थ होती हैं, जो IRCTC या काउंटर पर महिला कोटे में मिलती हैं। रास्ते में असुरक्षित लगे तो रेलवे पुलिस के लिए 139 पर कॉल करें।
    hinglish: Kai trains mein akeli ya chhote bachchon ke saath ja rahi mahilaon ke liye kuch berth hoti hain, jo IRCTC ya counter par ladies quota mein milti hain. Raaste mein unsafe lage to railway police ke liye 139 par call karein.
    marathi: अनेक गाड्यांत एकट्या किंवा लहान मुलांसह जाणाऱ्या महिलांसाठी काही बर्थ असतात, जे IRCTC वर किंवा खिडकीवर महिला कोट्यात मिळतात. वाटेत असुरक्षित वाटल्यास रेल्वे पोलिसांसाठी 139 वर फोन करा.

- questions:
    - What is the Vikalp scheme?
    - vikalp option kya hota hai
    - विकल्प योजना क्या है?
    - विकल्प योजना म्हणजे काय?
  answer:
    english: With Vikalp, a passenger who is still waitlisted may be moved to another train on the route, at no extra cost. A berth is not certain, and the time and stations may differ, so check your PNR after the chart.
    hindi: विकल्प में वेटिंग रह गए यात्री को बिना अतिरिक्त शुल्क उसी मार्ग की दूसरी ट्रेन मिल सकती है। बर्थ पक्की नहीं है, और समय व स्टेशन बदल सकते हैं, इसलिए चार्ट के बाद PNR देखें।
    hinglish: Vikalp mein waiting reh gaye yatri ko bina extra charge usi route ki doosri train mil sakti hai. Berth pakki nahi hai, aur samay aur station badal sakte hain, isliye chart ke baad PNR dekhein.
    marathi: विकल्पमध्ये वेटिंग राहिलेल्या प्रवाशाला जादा शुल्काशिवाय त्याच मार्गावरील दुसरी गाडी मिळू शकते. बर्थची खात्री नसते, आणि वेळ व स्थानके बदलू शकतात, म्हणून चार्टनंतर PNR पाहा.

- questions:
    - Is food included in the fare of Rajdhani or Vande Bharat?
    - rajdhani me khana free milta hai kya
    - क्या किराए में खाना शामिल है?
    - तिकिटाच्या भाड्यात जेवण मिळते का?
  answer:
    english: On Rajdhani, Shatabdi, Duronto and Vande Bharat trains, meals are part of the fare if you chose them when you booked. On others you buy food, and you may always bring your own.
    hindi: राजधानी, शताब्दी, दुरंतो और वंदे भारत में, बुकिंग में चुना हो तो खाना किराए में शामिल है। बाक़ी ट्रेनों में खाना ख़रीदना होता है, और अपना खाना हमेशा ला सकते हैं।
    hinglish: Rajdhani, Shatabdi, Duronto aur Vande Bharat mein, booking mein chuna ho to khana kiraye mein shamil hai. Baaki trains mein khana kharidna hota hai, aur apna khana hamesha la sakte hain.
    marathi: राजधानी, शताब्दी, दुरंतो आणि वंदे भारतमध्ये, बुकिंगच्या वेळी निवडले असल्यास जेवण भाड्यातच असते. इतर गाड्यांत ते विकत घ्यावे लागते, आणि स्वतःचे जेवण नेहमीच नेता येते.

- questions:
    - Is there a charging point in the train?
    - train me mobile charging point hota hai kya
    - ट्रेन में मोबाइल चार्ज कर सकते हैं?
    - गाडीत मोबाईल चार्जिंगची सोय असते का?
  answer:
    english: Reserved coaches have sockets for phones and laptops, which may be switched off at night. Kettles and heaters are not allowed.
    hindi: आरक्षित कोचों में फ़ोन और लैपटॉप के सॉकेट होते हैं, जो रात में बंद किए जा सकते हैं। केतली और हीटर मना हैं।
    hinglish: Reserved coaches mein phone aur laptop ke socket hote hain, jo raat mein band kiye ja sakte hain. Kettle aur heater mana hain.
    marathi: आरक्षित डब्यांत फोन आणि लॅपटॉपसाठी सॉकेट असतात, जी रात्री बंद केली जाऊ शकतात. किटली आणि हीटरला मनाई आहे.

- questions:
    - Is there Wi-Fi at the station or on the train?
    - station pe free wifi milta hai kya
    - स्टेशन पर वाईफ़ाई है क्या?
    - स्टेशनवर वायफाय असते का?
  answer:
    english: Thousands of stations have RailWire Wi-Fi, which is free for a short time after you sign in with your mobile number. Most trains have no internet.
    hindi: हज़ारों स्टेशनों पर RailWire वाई-फ़ाई है, जो मोबाइल नंबर से साइन इन करने पर कुछ देर मुफ़्त है। ज़्यादातर ट्रेनों में इंटरनेट नहीं होता।
    hinglish: Hazaron stations par RailWire Wi-Fi hai, jo mobile number se sign in karne par kuch der free hai. Zyadatar trains mein internet nahi hota.
    marathi: हजारो स्थानकांवर RailWire वाय-फाय आहे, जे मोबाईल नंबरने साइन इन केल्यावर थोडा वेळ मोफत असते. बहुतेक गाड्यांत इंटरनेट नसते.

- questions:
    - Does the ticket include travel insurance?
    - train ticket ka insurance kya cover karta hai
    - यात्रा बीमा में क्या मिलता है?
    - प्रवास विमा कसा मिळतो?
  answer:
    english: IRCTC offers optional accident insurance with confirmed and RAC e-tickets, for under a rupee a passenger, with cover of up to ₹10 lakh. Name a nominee through the insurer's message.
    hindi: IRCTC कन्फ़र्म और RAC ई-टिकट पर एक रुपये से कम प्रति यात्री में वैकल्पिक दुर्घटना बीमा देता है, ₹10 लाख तक का। बीमा कंपनी के संदेश से नॉमिनी भरें।
    hinglish: IRCTC confirm aur RAC e-ticket par ek rupaye se kam prati yatri mein optional accident insurance deta hai, ₹10 lakh tak ka. Insurance company ke message se nominee bharein.
    marathi: IRCTC कन्फर्म आणि RAC ई-तिकिटावर प्रति प्रवासी एक रुपयाहून कमी रकमेत ₹10 लाखांपर्यंतचा ऐच्छिक अपघात विमा देते. विमा कंपनीच्या संदेशातून वारसाचे नाव भरा.

- questions:
    - I forgot my IRCTC password
    - How do I create an IRCTC account?
    - irctc login nahi ho raha password bhool gaya
    - आईआरसीटीसी का अकाउंट कैसे बनाएँ?
    - IRCTC चा पासवर्ड विसरलो
  answer:
    english: Register, or reset your password, on IRCTC's own site or app, with your mobile number and email. I cannot reach your account, and you should give nobody your password or OTP.
    hindi: IRCTC की अपनी साइट या ऐप पर मोबाइल नंबर और ईमेल से खाता बनाएँ या पासवर्ड बदलें। मैं आपका खाता नहीं खोल सकता; पासवर्ड या OTP किसी को न दें।
    hinglish: IRCTC ki apni site ya app par mobile number aur email se account banayein ya password reset karein. Main aapka account nahi khol sakta; password ya OTP kisi ko na dein.
    marathi: IRCTC च्या स्वतःच्या साइट किंवा ॲपवर मोबाईल नंबर आणि ईमेलने खाते उघडा किंवा पासवर्ड बदला. मला तुमचे खाते उघडता येत नाही; पासवर्ड किंवा OTP कोणालाही देऊ नका.

- questions:
    - A caller wants my OTP to give a refund
    - refund ke naam pe fraud call aaya
    - रिफ़ंड के नाम पर ठगी हो गई
    - परताव्याच्या नावाने फसवणुकीचा फोन आला
  answer:
    english: The railway never asks for an OTP, a PIN or an app to be installed for a refund. If you have lost money, tell your bank and call the cybercrime helpline, 1930, at once.
    hindi: रेलवे रिफ़ंड के लिए कभी OTP, PIN या कोई ऐप डालने को नहीं कहता। पैसा गया हो तो तुरंत बैंक को बताएँ और साइबर अपराध हेल्पलाइन 1930 पर कॉल करें।
    hinglish: Railway refund ke liye kabhi OTP, PIN ya koi app daalne ko nahi kehta. Paisa gaya ho to turant bank ko batayein aur cybercrime helpline 1930 par call karein.
    marathi: रेल्वे परताव्यासाठी कधीही OTP, PIN मागत नाही किंवा ॲप घ्यायला सांगत नाही. पैसे गेले असल्यास लगेच बँकेला कळवा आणि सायबर गुन्हे हेल्पलाइन 1930 वर फोन करा.

- questions:
    - How do I get a monthly season ticket?
    - monthly pass ya MST kaise banta hai
    - मासिक पास कैसे बनता है?
    - लोकलचा मासिक पास कसा काढायचा?
  answer:
    english: Buy a season ticket at the station's counter or in the railway's RailOne app, usually for up to 150 km. It is not valid in reserved coaches.
    hindi: सीज़न टिकट स्टेशन की खिड़की या रेलवे के RailOne ऐप से बनता है, आम तौर पर 150 किमी तक। यह आरक्षित कोच में मान्य नहीं है।
    hinglish: Season ticket station ke counter ya railway ke RailOne app se banta hai, aam taur par 150 km tak. Yeh reserved coach mein valid nahi hai.
    marathi: सीझन तिकीट स्थानकाच्या खिडकीवर किंवा रेल्वेच्या RailOne ॲपवर मिळते, साधारणपणे 150 किमीपर्यंत. ते आरक्षित डब्यात चालत नाही.

- questions:
    - What are the reservation counter's hours?
    - reservation counter kitne baje khulta hai
    - आरक्षण खिड़की कितने बजे खुलती है?
    - आरक्षण खिडकी किती वाजता उघडते?
  answer:
    english: Most reservation counters are open from 08:00 to 20:00, and until 14:00 on Sundays. Small stations keep shorter hours.
    hindi: ज़्यादातर आरक्षण काउंटर सुबह 8 से रात 8 बजे तक, और रविवार को दोपहर 2 बजे तक खुलते हैं। छोटे स्टेशनों पर समय कम होता है।
    hinglish: Zyadatar reservation counter subah 8 se raat 8 baje tak, aur Sunday ko dopahar 2 baje tak khulte hain. Chhote stations par samay kam hota hai.
    marathi: बहुतेक आरक्षण खिडक्या सकाळी 8 ते रात्री 8, आणि रविवारी दुपारी 2 पर्यंत उघड्या असतात. लहान स्थानकांवर वेळ कमी असते.

- questions:
    - When may the alarm chain be pulled?
    - chain pulling ka fine kitna hai
    - चेन खींचने पर क्या सज़ा है?
    - साखळी ओढल्यास दंड होतो का?
  answer:
    english: Pull the chain only in a real emergency, such as a fire or danger to life. Pulling it without good cause is an offence, for which you can be fined or jailed.
    hindi: चेन सिर्फ़ असली आपात स्थिति में खींचें, जैसे आग या जान का ख़तरा। बिना उचित कारण खींचना अपराध है, जिसमें जुर्माना या जेल हो सकती है।
    hinglish: Chain sirf asli emergency mein kheenchein, jaise aag ya jaan ka khatra. Bina sahi wajah kheenchna apradh hai, jismein fine ya jail ho sakti hai.
    marathi: आग किंवा जिवाला धोका अशा खऱ्या आणीबाणीतच साखळी ओढा. योग्य कारणाशिवाय ती ओढणे गुन्हा आहे, ज्यासाठी दंड किंवा तुरुंगवास होऊ शकतो.

- questions:
    - Will I get my money back?
    - In which cases is the fare refunded?
    - paisa wapas milega kya
    - kin halaton me refund milta hai
    - क्या पैसा वापस मिलेगा?
    - पैसे परत मिळतील का?
  answer:
    english: The whole fare is refunded if the train is cancelled, or is over three hours late and you do not travel. If you cancel, a charge is kept. For anything else, tell me what happened.
    hindi: ट्रेन रद्द हो, या तीन घंटे से ज़्यादा लेट हो और आप यात्रा न करें, तो पूरा किराया लौटता है। आप टिकट रद्द करें तो शुल्क कटता है। कोई और बात हो तो बताइए क्या हुआ।
    hinglish: Train cancel ho, ya teen ghante se zyada late ho aur aap yatra na karein, to poora kiraya lautta hai. Aap ticket cancel karein to charge katta hai. Koi aur baat ho to bataiye kya hua.
    marathi: गाडी रद्द झाल्यास, किंवा तीन तासांहून अधिक उशिरा असून तुम्ही प्रवास न केल्यास, पूर्ण भाडे परत मिळते. तुम्ही तिकीट रद्द केल्यास शुल्क कापले जाते. दुसरे काही असेल तर काय झाले ते सांगा.

- questions:
    - Is there a refund if the AC did not work?
    - AC kharab tha to refund milta hai kya
    - एसी न चलने पर पैसा वापस मिलता है?
    - AC बंद असल्यास परतावा मिळतो का?
  answer:
    english: You can claim the difference between the AC and the ordinary fare for that distance. Get a certificate from the TTE, and file a TDR within 20 hours of arrival.
    hindi: उतनी दूरी के AC और साधारण किराए का अंतर वापस माँग सकते हैं। TTE से प्रमाणपत्र लें, और पहुँचने के 20 घंटे के भीतर TDR भरें।
    hinglish: Utni doori ke AC aur ordinary kiraye ka antar wapas maang sakte hain. TTE se certificate lein, aur pahunchne ke 20 ghante ke andar TDR bharein.
    marathi: तेवढ्या अंतराच्या AC आणि साध्या भाड्यातील फरक परत मागता येतो. TTE कडून प्रमाणपत्र घ्या, आणि पोहोचल्यापासून 20 तासांत TDR भरा.

- questions:
    - How do I hire a porter?
    - station pe coolie ka rate kya hai
    - कुली कितने पैसे लेता है?
    - स्टेशनवर हमाल कसा मिळेल?
  answer:
    english: Licensed porters wear red and carry a numbered badge. Each station displays its own rates, so agree on the price first and note the number.
    hindi: लाइसेंस वाले कुली लाल वर्दी और नंबर वाला बिल्ला पहनते हैं। हर स्टेशन की दरें वहीं लिखी होती हैं; पहले दाम तय करें और नंबर नोट कर लें।
    hinglish: Licence wale coolie laal vardi aur number wala billa pehente hain. Har station ke rate wahin likhe hote hain; pehle daam tay karein aur number note kar lein.
    marathi: परवानाधारक हमाल लाल गणवेश आणि क्रमांकाचा बिल्ला घालतात. प्रत्येक स्थानकाचे दर तिथेच लावलेले असतात; आधी रक्कम ठरवा आणि क्रमांक लिहून ठेवा.

- questions:
    - Can I get an alarm before my station at night?
    - raat me station aane se pehle wake up call milega
    - स्टेशन आने से पहले अलार्म कैसे लगाएँ?
    - स्टेशन येण्यापूर्वी उठवण्याची सोय आहे का?
  answer:
    english: I cannot wake you. Set an alarm on your phone, ask the coach attendant, or ask 139 whether a destination alert can be set for your PNR.
    hindi: मैं आपको जगा नहीं सकता। फ़ोन में अलार्म लगाएँ, कोच अटेंडेंट से कहें, या 139 पर अपने PNR के लिए डेस्टिनेशन अलर्ट के बारे में पूछें।
    hinglish: Main aapko jaga nahi sakta. Phone mein alarm lagayein, coach attendant se kahein, ya 139 par apne PNR ke liye destination alert ke baare mein poochein.
    marathi: मी तुम्हाला उठवू शकत नाही. फोनमध्ये गजर लावा, कोच अटेंडंटला सांगा, किंवा 139 वर तुमच्या PNR साठी डेस्टिनेशन अलर्टबद्दल विचारा.
