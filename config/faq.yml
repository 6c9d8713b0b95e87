# Answers to general questions. A passenger's question is compared with each of `questions`, by its words and by its
# meaning, so a few in each form of the language are enough. These answers are model-written general guidance: check them
# against the railway's current rules before you put them before passengers.

- questions:
    - How much luggage can I carry?
    - What is the free baggage weight limit in kg?
    - Charge for extra or excess luggage
    - ट्रेन में सामान की सीमा कितने किलो है?
    - ज़्यादा वज़न के सामान पर कितना शुल्क लगता है?
    - luggage ki limit kitne kilo hai
    - kitne bag aur kitna wazan saman free hai
    - Luggage rules and baggage allowance
    - एक यात्री कितना सामान साथ रख सकता है?
    - ek yatri kitna saman saath rakh sakta hai
  answer:
    english: The free allowance for each passenger is 70 kg in 1A, 50 kg in 2A, 40 kg in 3A, chair car and sleeper, and 35 kg in second class. Book anything heavier at the luggage office before you board.
    hindi: हर यात्री 1A में 70, 2A में 50, 3A, चेयर कार और स्लीपर में 40, और द्वितीय श्रेणी में 35 किलो सामान मुफ़्त ले जा सकता है। इससे ज़्यादा हो तो चढ़ने से पहले लगेज ऑफ़िस में बुक कराएँ।
    hinglish: Har yatri 1A mein 70, 2A mein 50, 3A, chair car aur sleeper mein 40, aur second class mein 35 kilo saman free le ja sakta hai. Isse zyada ho to chadhne se pehle luggage office mein book karayein.

- questions:
    - Does a small child need a ticket?
    - Half ticket age limit for kids
    - Does an infant or baby travel free?
    - कितने साल के बच्चे का टिकट लगता है?
    - बच्चों का आधा टिकट किस उम्र तक है?
    - bachche ka ticket kis umar se lagta hai
    - 4 saal ke bete ka half ticket lagega kya
  answer:
    english: Children under 5 travel free without a berth. From 5 to 11 they pay half fare without a berth, or full fare with one. From 12 the fare is full.
    hindi: 5 साल से छोटे बच्चे बिना बर्थ मुफ़्त जाते हैं। 5 से 11 साल तक बिना बर्थ आधा और बर्थ के साथ पूरा किराया लगता है। 12 साल से पूरा किराया है।
    hinglish: 5 saal se chhote bachche bina berth free jaate hain. 5 se 11 saal tak bina berth aadha aur berth ke saath poora kiraya lagta hai. 12 saal se poora kiraya hai.

- questions:
    - Which ID proof is valid on the train?
    - Is Aadhaar, PAN card or DigiLocker accepted as identity?
    - यात्रा में कौन सा पहचान पत्र मान्य है?
    - क्या आधार कार्ड की फ़ोटो चलेगी?
    - kaun sa id proof chalega
    - pan card ya voter id dikha sakte hain kya
    - Is an ID required for travel?
    - कौन सी आईडी मान्य है?
  answer:
    english: One passenger on the ticket must carry an original photo ID, such as Aadhaar, a passport, a voter card, a driving licence or PAN. Documents issued in DigiLocker count; a photo or a photocopy does not.
    hindi: टिकट के किसी एक यात्री के पास मूल फ़ोटो पहचान पत्र होना चाहिए, जैसे आधार, पासपोर्ट, वोटर कार्ड, ड्राइविंग लाइसेंस या PAN। DigiLocker में जारी दस्तावेज़ मान्य हैं; फ़ोटो या फ़ोटोकॉपी नहीं।
    hinglish: Ticket ke kisi ek yatri ke paas original photo ID hona chahiye, jaise Aadhaar, passport, voter card, driving licence ya PAN. DigiLocker mein issued document chalte hain; photo ya photocopy nahi.

- questions:
    - Do I need a printout of the e-ticket, or is the SMS enough?
    - क्या टिकट का प्रिंट ज़रूरी है या मोबाइल का मैसेज चलेगा?
    - ticket ka printout chahiye ya phone me sms chalega
  answer:
    english: For an e-ticket, the SMS or the ticket on your phone is enough, with your ID. A counter ticket must be carried in the original.
    hindi: ई-टिकट के लिए पहचान पत्र के साथ SMS या फ़ोन में टिकट काफ़ी है। काउंटर टिकट मूल रूप में साथ रखना होता है।
    hinglish: E-ticket ke liye ID ke saath SMS ya phone mein ticket kaafi hai. Counter ticket original saath rakhna hota hai.

- questions:
    - Can I take my pet dog on the train?
    - Is a cat allowed in the coach?
    - क्या पालतू कुत्ते या बिल्ली को ले जा सकते हैं?
    - kutta ya billi train me le ja sakte hain
    - pet dog ke liye kya rule hai
    - Are pets allowed?
    - पालतू जानवर का नियम
    - paltu janwar allowed hai kya
  answer:
    english: A dog or a cat can travel with you only in first AC, when you have booked a whole coupe or cabin; otherwise it goes in the luggage van. Book it at the parcel office, with a vet's certificate.
    hindi: कुत्ता या बिल्ली आपके साथ सिर्फ़ फ़र्स्ट AC में जा सकते हैं, जब पूरा कूपे या केबिन आपका हो; नहीं तो लगेज वैन में। डॉक्टर के प्रमाणपत्र के साथ पार्सल ऑफ़िस में बुक कराएँ।
    hinglish: Kutta ya billi aapke saath sirf first AC mein ja sakte hain, jab poora coupe ya cabin aapka ho; nahi to luggage van mein. Vet ke certificate ke saath parcel office mein book karayein.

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
  answer:
    english: "The senior citizens' concession has been suspended since March 2020. Concessions remain for some disabled passengers, patients and students, with a certificate: ask at a reservation counter."
    hindi: 'वरिष्ठ नागरिकों की रियायत मार्च 2020 से बंद है। कुछ दिव्यांग यात्रियों, मरीज़ों और छात्रों को प्रमाणपत्र पर रियायत मिलती है: आरक्षण काउंटर पर पूछें।'
    hinglish: 'Senior citizen concession March 2020 se band hai. Kuch divyang yatriyon, mareezon aur students ko certificate par concession milta hai: reservation counter par poochein.'

- questions:
    - Who gets the lower berth quota?
    - Lower berth for a pregnant woman or an elderly passenger
    - बुज़ुर्ग या गर्भवती महिला को नीचे की बर्थ कैसे मिलेगी?
    - lower berth kaise milti hai
    - लोअर बर्थ का नियम
  answer:
    english: Some lower berths are kept for men of 60 and over, women of 45 and over, and pregnant women, while they last. On board, the TTE can give you one that is vacant.
    hindi: कुछ नीचे की बर्थ 60 या अधिक उम्र के पुरुषों, 45 या अधिक उम्र की महिलाओं और गर्भवती महिलाओं के लिए रखी जाती हैं। ट्रेन में TTE खाली बर्थ दे सकते हैं।
    hinglish: Kuch lower berth 60 ya zyada umar ke purushon, 45 ya zyada umar ki mahilaon aur garbhvati mahilaon ke liye rakhi jaati hain. Train mein TTE khali berth de sakte hain.

- questions:
    - What does RAC mean?
    - Can I board with an RAC ticket?
    - आरएसी टिकट का क्या मतलब है?
    - RAC kya hota hai
  answer:
    english: RAC is Reservation Against Cancellation. You may board, and you share a side lower berth; you get a full one if somebody cancels.
    hindi: RAC का मतलब है रद्द होने पर आरक्षण। आप यात्रा कर सकते हैं और साइड लोअर बर्थ साझा करते हैं; किसी के रद्द करने पर पूरी बर्थ मिल जाती है।
    hinglish: RAC ka matlab hai Reservation Against Cancellation. Aap yatra kar sakte hain aur side lower berth share karte hain; kisi ke cancel karne par poori berth mil jaati hai.

- questions:
    - Can I travel on a waitlisted ticket?
    - What happens if my waiting list ticket is not confirmed?
    - क्या वेटिंग टिकट पर यात्रा कर सकते हैं?
    - waiting ticket pe safar kar sakte hain kya
  answer:
    english: A waitlisted ticket is not valid in a reserved coach. An e-ticket that is still wholly waitlisted when the chart is made is cancelled and refunded by itself.
    hindi: वेटिंग टिकट आरक्षित कोच में मान्य नहीं है। चार्ट बनने पर भी पूरी तरह वेटिंग रहा ई-टिकट अपने आप रद्द होकर रिफ़ंड हो जाता है।
    hinglish: Waiting ticket reserved coach mein valid nahi hai. Chart banne par bhi poori tarah waiting raha e-ticket apne aap cancel hokar refund ho jata hai.

- questions:
    - What do GNWL, RLWL, PQWL and TQWL mean?
    - GNWL और RLWL में क्या अंतर है?
    - GNWL PQWL ka matlab kya hai
  answer:
    english: 'They are waiting lists: GNWL the general one, which clears best; RLWL for stations along the route; PQWL for a quota that small stations share; TQWL for Tatkal.'
    hindi: 'ये प्रतीक्षा सूचियाँ हैं: GNWL सामान्य, जो सबसे ज़्यादा कन्फ़र्म होती है; RLWL बीच के स्टेशनों की; PQWL छोटे स्टेशनों के साझा कोटे की; TQWL तत्काल की।'
    hinglish: 'Ye waiting lists hain: GNWL general, jo sabse zyada confirm hoti hai; RLWL beech ke stations ki; PQWL chhote stations ke shared quota ki; TQWL Tatkal ki.'

- questions:
    - How many days in advance does reservation open?
    - कितने दिन पहले आरक्षण खुलता है?
    - advance booking kitne din pehle hoti hai
  answer:
    english: Reservations open 60 days before the train leaves its first station.
    hindi: आरक्षण ट्रेन के पहले स्टेशन से चलने के 60 दिन पहले खुलता है।
    hinglish: Reservation train ke pehle station se chalne ke 60 din pehle khulta hai.

- questions:
    - When is the reservation chart prepared?
    - चार्ट कितने घंटे पहले बनता है?
    - chart kab banta hai
  answer:
    english: The first chart is made some hours before the train leaves, or the evening before for an early train, and the last about half an hour before. Your PNR status shows your seat once it is made.
    hindi: पहला चार्ट ट्रेन चलने से कुछ घंटे पहले, और सुबह की ट्रेनों का पिछली शाम बनता है; आख़िरी लगभग आधा घंटा पहले। उसके बाद PNR स्थिति में आपकी सीट दिखती है।
    hinglish: Pehla chart train chalne se kuch ghante pehle, aur subah ki trains ka pichhli shaam banta hai; aakhri lagbhag aadha ghanta pehle. Uske baad PNR status mein aapki seat dikhti hai.

- questions:
    - How do I change my boarding point?
    - Can I board from another station?
    - बोर्डिंग स्टेशन कैसे बदलें?
    - boarding point kaise change karein
  answer:
    english: Change the boarding station where you booked, online or at a counter, at least a day before the train leaves. You can then no longer board at the old one.
    hindi: जहाँ टिकट बुक किया था, वहीं ऑनलाइन या काउंटर पर, ट्रेन चलने से कम से कम एक दिन पहले बोर्डिंग स्टेशन बदलें। उसके बाद पुराने स्टेशन से नहीं चढ़ सकते।
    hinglish: Jahan ticket book kiya tha, wahin online ya counter par, train chalne se kam se kam ek din pehle boarding station badlein. Uske baad purane station se nahi chadh sakte.

- questions:
    - Can somebody else travel on my ticket?
    - How do I change the passenger's name or transfer a ticket to a family member?
    - क्या टिकट पर यात्री का नाम बदल सकते हैं?
    - ticket kisi aur ke naam transfer ho sakta hai
    - mere ticket pe bhai ja sakta hai kya
  answer:
    english: A confirmed ticket can be transferred once, to a parent, brother, sister, child or spouse. Apply at a reservation office at least 24 hours before departure, with ID and proof of the relation.
    hindi: कन्फ़र्म टिकट एक बार माता-पिता, भाई, बहन, संतान या जीवनसाथी के नाम हो सकता है। ट्रेन चलने से कम से कम 24 घंटे पहले, पहचान और रिश्ते के प्रमाण के साथ आरक्षण कार्यालय में आवेदन दें।
    hinglish: Confirm ticket ek baar mata-pita, bhai, behen, santan ya jeevansathi ke naam ho sakta hai. Train chalne se kam se kam 24 ghante pehle, ID aur rishte ke proof ke saath reservation office mein application dein.

- questions:
    - 'Is bedding provided: a blanket, sheet and pillow?'
    - क्या ट्रेन में कंबल, चादर और तकिया मिलता है?
    - kambal chadar bedroll milta hai kya
    - Is the bedroll free?
    - बेडरोल मुफ़्त है क्या?
  answer:
    english: Sheets, a pillow and a blanket are included in the AC sleeper classes of most trains. In sleeper class, bring your own.
    hindi: ज़्यादातर ट्रेनों की AC शयन श्रेणियों में चादर, तकिया और कंबल किराए में शामिल हैं। स्लीपर में अपना बिस्तर लाएँ।
    hinglish: Zyadatar trains ki AC sleeper classes mein chadar, takiya aur kambal kiraye mein shamil hain. Sleeper mein apna bistar layein.

- questions:
    - How do I get a wheelchair or a battery car at the station?
    - स्टेशन पर व्हीलचेयर कैसे मिलेगी?
    - station pe wheelchair milegi kya
  answer:
    english: Ask the station manager's office, or call 139 ahead of time. Main stations lend wheelchairs, and some have battery cars.
    hindi: स्टेशन प्रबंधक के कार्यालय में पूछें, या पहले से 139 पर कॉल करें। बड़े स्टेशनों पर व्हीलचेयर और कुछ पर बैटरी कार मिलती है।
    hinglish: Station manager ke office mein poochein, ya pehle se 139 par call karein. Bade stations par wheelchair aur kuch par battery car milti hai.

- questions:
    - Is there a waiting room, retiring room or dormitory at the station?
    - स्टेशन पर प्रतीक्षालय या रिटायरिंग रूम की सुविधा
    - station pe rukne ke liye retiring room ya waiting room
    - स्टेशन पर डॉरमेट्री है क्या?
    - retiring room booking kaise hoti hai
  answer:
    english: Most large stations have waiting rooms for ticket holders, and paid retiring rooms that you book with a confirmed or RAC PNR, on IRCTC's site or at the station. 139 can tell you about a particular station.
    hindi: ज़्यादातर बड़े स्टेशनों पर टिकट वालों के लिए प्रतीक्षालय हैं, और सशुल्क रिटायरिंग रूम, जो कन्फ़र्म या RAC PNR से IRCTC की साइट या स्टेशन पर बुक होते हैं। किसी ख़ास स्टेशन के लिए 139 पर पूछें।
    hinglish: Zyadatar bade stations par ticket walon ke liye waiting room hain, aur paid retiring room, jo confirm ya RAC PNR se IRCTC ki site ya station par book hote hain. Kisi khaas station ke liye 139 par poochein.

- questions:
    - Is there a cloak room to leave my bags?
    - क्लॉक रूम में सामान जमा कर सकते हैं?
    - cloak room me saman rakhna hai
    - Where can I keep my luggage at the station?
    - स्टेशन पर सामान कहाँ रखें?
  answer:
    english: Large stations have a paid cloak room. Bring your ticket and ID, and lock each bag.
    hindi: बड़े स्टेशनों पर सशुल्क क्लॉक रूम होता है। टिकट और पहचान पत्र लाएँ, और हर बैग पर ताला लगाएँ।
    hinglish: Bade stations par paid cloak room hota hai. Ticket aur ID layein, aur har bag par taala lagayein.

- questions:
    - What is the railway helpline or customer care number?
    - रेलवे का हेल्पलाइन नंबर क्या है?
    - railway helpline number batao
  answer:
    english: The railway helpline is 139, day and night. In any emergency you can also call 112.
    hindi: रेलवे हेल्पलाइन 139 है, दिन-रात। किसी भी आपात स्थिति में 112 पर भी कॉल कर सकते हैं।
    hinglish: Railway helpline 139 hai, din-raat. Kisi bhi emergency mein 112 par bhi call kar sakte hain.

- questions:
    - How do I file a TDR?
    - Do I get a refund if the train is over three hours late?
    - टीडीआर कैसे भरें?
    - TDR kaise file karte hain
    - TDR rules and time limit
    - ट्रेन तीन घंटे लेट हो तो रिफ़ंड मिलता है?
  answer:
    english: A TDR claims a refund when a ticket can no longer be cancelled. File it where you booked, under your booked tickets. If the train is over three hours late and you do not travel, file it before the train leaves.
    hindi: जब टिकट रद्द नहीं हो सकता, तब रिफ़ंड के लिए TDR भरा जाता है। जहाँ बुक किया था, वहीं बुक किए टिकटों में जाकर भरें। ट्रेन तीन घंटे से ज़्यादा लेट हो और आप यात्रा न करें, तो उसके चलने से पहले भरें।
    hinglish: Jab ticket cancel nahi ho sakta, tab refund ke liye TDR bhara jata hai. Jahan book kiya tha, wahin booked tickets mein jakar bharein. Train teen ghante se zyada late ho aur aap yatra na karein, to uske chalne se pehle bharein.

- questions:
    - What is the fine for travelling without a ticket?
    - बिना टिकट यात्रा पर कितना जुर्माना है?
    - bina ticket pakde gaye to fine kitna
  answer:
    english: You pay the fare and a penalty on top of it. If you have boarded without a ticket, go to the TTE at once, and ask for a receipt.
    hindi: किराए के साथ जुर्माना भी देना होता है। बिना टिकट चढ़ गए हों तो तुरंत TTE से मिलें, और रसीद लें।
    hinglish: Kiraye ke saath jurmana bhi dena hota hai. Bina ticket chadh gaye hon to turant TTE se milein, aur raseed lein.

- questions:
    - Do I need a platform ticket, and how long is it valid?
    - प्लेटफ़ॉर्म टिकट कितनी देर मान्य है?
    - platform ticket kitne ka hai
  answer:
    english: Anyone who is not travelling needs a platform ticket. It usually costs ₹10 and is valid for two hours.
    hindi: जो यात्रा नहीं कर रहे, उन्हें प्लेटफ़ॉर्म टिकट चाहिए। यह आम तौर पर ₹10 का होता है और दो घंटे मान्य रहता है।
    hinglish: Jo yatra nahi kar rahe, unhein platform ticket chahiye. Yeh aam taur par ₹10 ka hota hai aur do ghante valid rehta hai.

- questions:
    - Which items are banned, such as a gas cylinder or crackers?
    - Are smoking and alcohol allowed on the train?
    - क्या गैस सिलेंडर या पटाखे ले जा सकते हैं?
    - क्या ट्रेन में शराब या सिगरेट पी सकते हैं?
    - cylinder patakhe petrol le jana mana hai kya
    - train me daru ya cigarette allowed hai
  answer:
    english: Gas cylinders, stoves, crackers, fuel, acid and anything else that can burn or explode are banned. Smoking and drinking alcohol are offences on trains and at stations.
    hindi: गैस सिलेंडर, स्टोव, पटाखे, ईंधन, तेज़ाब और हर ज्वलनशील या विस्फोटक चीज़ मना है। ट्रेन और स्टेशन पर धूम्रपान और शराब पीना अपराध है।
    hinglish: Gas cylinder, stove, patakhe, petrol, tezaab aur har jalne ya phatne wali cheez mana hai. Train aur station par smoking aur sharab peena apradh hai.

- questions:
    - How do I send a bike or a parcel by train?
    - ट्रेन से बाइक या पार्सल कैसे भेजें?
    - bike parcel kaise karte hain
  answer:
    english: Book it at the station's parcel office. For a two-wheeler, bring its registration and your ID, and empty the tank.
    hindi: स्टेशन के पार्सल ऑफ़िस में बुक कराएँ। दोपहिया के लिए उसकी RC और अपना पहचान पत्र लाएँ, और टंकी खाली रखें।
    hinglish: Station ke parcel office mein book karayein. Bike ke liye uski RC aur apna ID layein, aur tanki khali rakhein.

- questions:
    - At what time can the middle berth be opened for sleeping?
    - बीच की बर्थ कितने बजे खोल सकते हैं?
    - middle berth pe sone ka time kya hai
  answer:
    english: Berths are for sleeping from 22:00 to 06:00. By day, the middle berth is folded and the lower one shared.
    hindi: बर्थ पर सोने का समय रात 10 से सुबह 6 बजे तक है। दिन में बीच की बर्थ बंद रहती है और नीचे वाली पर सब बैठते हैं।
    hinglish: Berth par sone ka time raat 10 se subah 6 baje tak hai. Din mein middle berth band rehti hai aur lower par sab baithte hain.

- questions:
    - What is a PNR, and where do I find it?
    - पीएनआर क्या होता है?
    - PNR ka full form kya hai
  answer:
    english: A PNR (Passenger Name Record) is a booking's 10-digit number. It is at the top of the ticket, and in the booking SMS.
    hindi: PNR (पैसेंजर नेम रिकॉर्ड) बुकिंग का 10 अंकों का नंबर है। यह टिकट में सबसे ऊपर और बुकिंग के SMS में होता है।
    hinglish: PNR (Passenger Name Record) booking ka 10 digit ka number hai. Yeh ticket mein sabse upar aur booking ke SMS mein hota hai.
