# All that the assistant says, as ICU messages. Your own copy needs only the replies that you change, and each may use
# the {placeholders} that it has here. One of yours with no `marathi` is given in its `hindi`.

# Small talk
greeting:
  english: Namaste! I can find trains, seats and fares, book or cancel tickets, check a PNR, order food and take complaints. What do you need?
  hindi: नमस्ते! मैं ट्रेन, सीट और किराया बताने, टिकट बुक या रद्द करने, PNR देखने, खाना मँगाने और शिकायत दर्ज करने में मदद करता हूँ। बताइए, क्या चाहिए?
  hinglish: Namaste! Main train, seat aur kiraya batane, ticket book ya cancel karne, PNR dekhne, khana mangane aur shikayat darj karne mein madad karta hoon. Bataiye, kya chahiye?
  marathi: नमस्कार! मी गाड्या, जागा आणि भाडे सांगू शकतो, तिकीट बुक किंवा रद्द करू शकतो, PNR पाहू शकतो, जेवण मागवू शकतो आणि तक्रार नोंदवू शकतो. सांगा, काय हवे आहे?
thanks:
  english: You are welcome. Have a good journey!
  hindi: आपका स्वागत है। आपकी यात्रा शुभ हो!
  hinglish: Aapka swagat hai. Aapki yatra shubh ho!
  marathi: आपले स्वागत आहे. आपला प्रवास सुखाचा होवो!
out_of_scope:
  english: Sorry, I can only help with train travel.
  hindi: माफ़ कीजिए, मैं सिर्फ़ रेल यात्रा में मदद कर सकता हूँ।
  hinglish: Maaf kijiye, main sirf rail yatra mein madad kar sakta hoon.
  marathi: माफ करा, मी फक्त रेल्वे प्रवासाबद्दल मदत करू शकतो.
switched_off:
  english: Sorry, that cannot be done in this chat. The railway helpline is 139.
  hindi: माफ़ कीजिए, यह काम इस चैट में नहीं हो सकता। रेलवे हेल्पलाइन 139 है।
  hinglish: Maaf kijiye, yeh kaam is chat mein nahi ho sakta. Railway helpline 139 hai.
  marathi: माफ करा, हे काम या चॅटमध्ये होऊ शकत नाही. रेल्वे हेल्पलाइन 139 आहे.
noted:
  english: All right. What would you like to do?
  hindi: ठीक है। आप क्या करना चाहेंगे?
  hinglish: Theek hai. Aap kya karna chahenge?
  marathi: ठीक आहे. आपल्याला काय करायचे आहे?
anything_else:
  english: Is there anything else I can do?
  hindi: और कुछ मदद करूँ?
  hinglish: Aur kuch madad karoon?
  marathi: आणखी काही मदत करू का?
dropped:
  english: All right, I have left that. Anything else?
  hindi: ठीक है, उसे रहने देते हैं। और कुछ?
  hinglish: Theek hai, use rehne dete hain. Aur kuch?
  marathi: ठीक आहे, ते राहू दे. आणखी काही?
called_off:
  english: All right, I will not go ahead. Anything else?
  hindi: ठीक है, मैं आगे नहीं बढ़ूँगा। और कुछ?
  hinglish: Theek hai, main aage nahi badhunga. Aur kuch?
  marathi: ठीक आहे, मी पुढे जाणार नाही. आणखी काही?
waiting:
  english: Take your time.
  hindi: आराम से, कोई जल्दी नहीं।
  hinglish: Aaram se, koi jaldi nahi.
  marathi: सावकाश, काही घाई नाही.
language:
  english: I will reply in English.
  hindi: अब मैं हिंदी में जवाब दूँगा।
  hinglish: Ab main Hinglish mein jawab doonga.
  marathi: आता मी मराठीत उत्तर देईन.
resumed:
  english: 'Back to where we were ({title}):'
  hindi: 'जहाँ हम रुके थे ({title}):'
  hinglish: 'Jahan hum ruke the ({title}):'
  marathi: 'आपण जिथे थांबलो होतो ({title}):'
next:
  english: 'Now your other request ({title}):'
  hindi: 'अब आपकी दूसरी बात ({title}):'
  hinglish: 'Ab aapki doosri baat ({title}):'
  marathi: 'आता आपली दुसरी विनंती ({title}):'
queued:
  english: 'After this: {title}.'
  hindi: 'इसके बाद: {title}।'
  hinglish: 'Iske baad: {title}.'
  marathi: 'यानंतर: {title}.'
carried:
  english: 'From earlier: {values}.'
  hindi: 'पहले की बात से: {values}।'
  hinglish: 'Pehle ki baat se: {values}.'
  marathi: 'आधीच्या बोलण्यातून: {values}.'
no_answer:
  english: I do not have an answer to that. You can ask a person here, or call 139.
  hindi: इसका जवाब मेरे पास नहीं है। आप यहाँ किसी व्यक्ति से पूछ सकते हैं, या 139 पर कॉल करें।
  hinglish: Iska jawab mere paas nahi hai. Aap yahan kisi vyakti se pooch sakte hain, ya 139 par call karein.
  marathi: याचे उत्तर माझ्याकडे नाही. आपण इथे कर्मचाऱ्याला विचारू शकता, किंवा 139 वर कॉल करा.
secrets_hidden:
  english: Please never send an OTP, a PIN, a password, or a card or identity number here. I have hidden that one.
  hindi: कृपया यहाँ OTP, पिन, पासवर्ड, कार्ड या पहचान पत्र का नंबर कभी न भेजें। मैंने उसे छिपा दिया है।
  hinglish: Kripya yahan OTP, PIN, password, card ya ID number kabhi na bhejein. Maine use chhupa diya hai.
  marathi: कृपया इथे OTP, पिन, पासवर्ड, कार्ड किंवा ओळखपत्राचा क्रमांक कधीही पाठवू नका. मी तो लपवला आहे.

# People
emergency:
  english: Call 139 (railway) or 112 (any emergency) now, and tell the TTE, the guard or the RPF.
  hindi: तुरंत 139 (रेलवे) या 112 (कोई भी आपात स्थिति) पर कॉल करें, और TTE, गार्ड या RPF को बताएँ।
  hinglish: Turant 139 (railway) ya 112 (koi bhi emergency) par call karein, aur TTE, guard ya RPF ko batayein.
  marathi: लगेच 139 (रेल्वे) किंवा 112 (कोणतीही आपत्कालीन स्थिती) वर कॉल करा, आणि TTE, गार्ड किंवा RPF ला सांगा.
emergency.added:
  english: I have added that to your emergency{about, select, none {} other { ({about})}}. If you have not called 139 or 112 yet, call now.
  hindi: यह जानकारी आपकी आपात सूचना में जोड़ दी है{about, select, none {} other { ({about})}}। अब तक 139 या 112 पर कॉल नहीं किया तो अभी करें।
  hinglish: Yeh jaankari aapki emergency mein jod di hai{about, select, none {} other { ({about})}}. Ab tak 139 ya 112 par call nahi kiya to abhi karein.
  marathi: ही माहिती आपल्या आपत्कालीन सूचनेत जोडली आहे{about, select, none {} other { ({about})}}. अजून 139 किंवा 112 वर कॉल केला नसेल तर आता करा.
distress:
  english: 'I am very sorry that you feel this way, and you do not have to face it alone. Please call Tele-MANAS on 14416 now: it is free, open day and night, and in your language. If you are in danger, call 112, or tell someone near you.'
  hindi: 'मुझे बहुत दुख है कि आप ऐसा महसूस कर रहे हैं, और आपको यह अकेले नहीं सहना है। कृपया अभी टेली-मानस 14416 पर कॉल करें: यह मुफ़्त है, दिन-रात खुला है, और आपकी भाषा में है। ख़तरा हो तो 112 पर कॉल करें, या पास के किसी व्यक्ति को बताएँ।'
  hinglish: 'Mujhe bahut dukh hai ki aap aisa mehsoos kar rahe hain, aur aapko yeh akele nahi sehna hai. Kripya abhi Tele-MANAS 14416 par call karein: yeh free hai, din-raat khula hai, aur aapki bhasha mein hai. Khatra ho to 112 par call karein, ya paas ke kisi vyakti ko batayein.'
  marathi: 'आपल्याला असे वाटते आहे याचे मला खूप वाईट वाटते, आणि हे आपल्याला एकट्याने सहन करायचे नाही. कृपया आत्ताच टेली-मानस 14416 वर कॉल करा: ते मोफत आहे, दिवसरात्र सुरू असते, आणि आपल्या भाषेत आहे. धोका असल्यास 112 वर कॉल करा, किंवा जवळच्या कोणाला तरी सांगा.'
distress.added:
  english: Thank you for telling me. I have passed it on. Someone at 14416 will listen to you right now.
  hindi: बताने के लिए धन्यवाद। मैंने यह आगे भेज दिया है। 14416 पर कोई अभी आपकी बात सुनेगा।
  hinglish: Batane ke liye dhanyavad. Maine yeh aage bhej diya hai. 14416 par koi abhi aapki baat sunega.
  marathi: सांगितल्याबद्दल धन्यवाद. मी हे पुढे पाठवले आहे. 14416 वर कोणीतरी आत्ता आपले ऐकेल.
unsure:
  english: I am not sure what you need.
  hindi: मैं ठीक से समझ नहीं पाया।
  hinglish: Main theek se samajh nahi paya.
  marathi: मला नीट समजले नाही.
handed_over:
  english: I have passed this conversation to a person, who will answer here. Your reference is {reference}.
  hindi: मैंने यह बातचीत हमारे कर्मचारी को भेज दी है, वे यहीं जवाब देंगे। आपका संदर्भ नंबर {reference} है।
  hinglish: Maine yeh baatcheet hamare staff ko bhej di hai, woh yahin jawab denge. Aapka reference {reference} hai.
  marathi: हे संभाषण मी आमच्या कर्मचाऱ्याकडे पाठवले आहे, ते इथेच उत्तर देतील. आपला संदर्भ क्रमांक {reference} आहे.
nobody_online:
  english: None of our staff is online now. I have left this conversation for them, with the reference {reference}. For help at once, call 139. I can go on answering meanwhile.
  hindi: अभी कोई कर्मचारी ऑनलाइन नहीं है। मैंने यह बातचीत उनके लिए छोड़ दी है, संदर्भ नंबर {reference} है। तुरंत मदद के लिए 139 पर कॉल करें। तब तक आप मुझसे पूछ सकते हैं।
  hinglish: Abhi koi staff online nahi hai. Maine yeh baatcheet unke liye chhod di hai, reference {reference} hai. Turant madad ke liye 139 par call karein. Tab tak aap mujhse pooch sakte hain.
  marathi: सध्या कोणीही कर्मचारी ऑनलाइन नाही. हे संभाषण मी त्यांच्यासाठी ठेवले आहे, संदर्भ क्रमांक {reference} आहे. तातडीच्या मदतीसाठी 139 वर कॉल करा. तोपर्यंत आपण मला विचारू शकता.
staff_closed:
  english: Our staff have closed this conversation ({reference}). I can answer again, and you can ask for a person at any time.
  hindi: हमारे कर्मचारी ने यह बातचीत ({reference}) बंद कर दी है। अब मैं जवाब दूँगा; आप कभी भी किसी व्यक्ति से बात करने को कह सकते हैं।
  hinglish: Hamare staff ne yeh baatcheet ({reference}) band kar di hai. Ab main jawab doonga; aap kabhi bhi kisi vyakti se baat karne ko keh sakte hain.
  marathi: आमच्या कर्मचाऱ्याने हे संभाषण ({reference}) बंद केले आहे. आता मी उत्तर देईन; आपण कधीही कर्मचाऱ्याशी बोलण्याची विनंती करू शकता.

# Questions
ask.pnr:
  english: What is the 10-digit PNR?
  hindi: 10 अंकों का PNR नंबर बताइए।
  hinglish: 10 digit ka PNR number bataiye.
  marathi: 10 अंकी PNR क्रमांक सांगा.
ask.pnr_for_food:
  english: To order food to your seat, I need your 10-digit PNR.
  hindi: सीट पर खाना ऑर्डर करने के लिए अपना 10 अंकों का PNR बताइए।
  hinglish: Seat par khana order karne ke liye apna 10 digit ka PNR bataiye.
  marathi: सीटवर जेवण मागवण्यासाठी आपला 10 अंकी PNR सांगा.
ask.which_booking:
  english: Which ticket? Choose one, or give its PNR.
  hindi: कौन सा टिकट? एक चुनें, या उसका PNR बताइए।
  hinglish: Kaun sa ticket? Ek chunein, ya uska PNR bataiye.
  marathi: कोणते तिकीट? एक निवडा, किंवा त्याचा PNR सांगा.
ask.cancelled_pnr:
  english: Which ticket's refund? Give its PNR.
  hindi: किस टिकट का रिफ़ंड? उसका PNR बताइए।
  hinglish: Kis ticket ka refund? Uska PNR bataiye.
  marathi: कोणत्या तिकिटाचा परतावा? त्याचा PNR सांगा.
ask.train:
  english: Which train? Give its number or name.
  hindi: कौन सी ट्रेन? नंबर या नाम बताइए।
  hinglish: Kaun si train? Number ya naam bataiye.
  marathi: कोणती गाडी? क्रमांक किंवा नाव सांगा.
ask.which_train:
  english: Which of these trains?
  hindi: इनमें से कौन सी ट्रेन?
  hinglish: Inmein se kaun si train?
  marathi: यांपैकी कोणती गाडी?
ask.which_leg:
  english: Each train needs its own ticket. Which one first?
  hindi: हर ट्रेन का टिकट अलग लगेगा। पहले कौन सी?
  hinglish: Har train ka ticket alag lagega. Pehle kaun si?
  marathi: प्रत्येक गाडीचे तिकीट वेगळे लागेल. आधी कोणती?
ask.train_or_route:
  english: Which train, or between which stations?
  hindi: कौन सी ट्रेन, या कहाँ से कहाँ तक?
  hinglish: Kaun si train, ya kahan se kahan tak?
  marathi: कोणती गाडी, किंवा कुठून कुठपर्यंत?
ask.origin:
  english: From which station?
  hindi: किस स्टेशन से?
  hinglish: Kis station se?
  marathi: कोणत्या स्टेशनवरून?
ask.tatkal_origin:
  english: To book one, tell me which station you start from.
  hindi: बुक करना हो तो बताइए, किस स्टेशन से जाना है?
  hinglish: Book karna ho to bataiye, kis station se jana hai?
  marathi: बुक करायचे असल्यास सांगा, कोणत्या स्टेशनवरून निघणार?
ask.destination:
  english: To which station?
  hindi: किस स्टेशन तक जाना है?
  hinglish: Kis station tak jana hai?
  marathi: कोणत्या स्टेशनपर्यंत जायचे आहे?
ask.other_route:
  english: Would you like to try another station?
  hindi: कोई और स्टेशन देखना चाहेंगे?
  hinglish: Koi aur station dekhna chahenge?
  marathi: दुसरे एखादे स्टेशन पाहायचे आहे का?
ask.station:
  english: At which station?
  hindi: किस स्टेशन पर?
  hinglish: Kis station par?
  marathi: कोणत्या स्टेशनवर?
ask.date:
  english: On which date?
  hindi: किस तारीख़ को?
  hinglish: Kis tareekh ko?
  marathi: कोणत्या तारखेला?
ask.class:
  english: Which class?
  hindi: कौन सी श्रेणी?
  hinglish: Kaun si class?
  marathi: कोणता वर्ग?
ask.quota:
  english: General quota or Tatkal?
  hindi: सामान्य कोटा या तत्काल?
  hinglish: General quota ya Tatkal?
  marathi: सामान्य कोटा की तत्काळ?
ask.coach:
  english: Which coach, such as B2?
  hindi: कौन सा कोच, जैसे B2?
  hinglish: Kaun sa coach, jaise B2?
  marathi: कोणता डबा, उदा. B2?
ask.platform:
  english: Which platform? Write it as "platform 4".
  hindi: 'कौन सा प्लेटफ़ॉर्म? ऐसे लिखें: "प्लेटफ़ॉर्म 4"।'
  hinglish: 'Kaun sa platform? Aise likhein: "platform 4".'
  marathi: 'कोणता प्लॅटफॉर्म? असे लिहा: "platform 4".'
ask.passengers:
  english: How many are travelling? Write it as "2 people".
  hindi: 'कितने लोग जाएँगे? ऐसे लिखें: "2 लोग"।'
  hinglish: 'Kitne log jayenge? Aise likhein: "2 log".'
  marathi: 'किती जण जाणार? असे लिहा: "2 जण".'
ask.travellers:
  english: 'Who is travelling? Give each name, age and gender, such as: Asha 34 F, Om 8 M'
  hindi: 'कौन-कौन जाएगा? हर यात्री का नाम, उम्र और लिंग लिखें, जैसे: आशा 34 महिला, ओम 8 पुरुष'
  hinglish: 'Kaun kaun jayega? Har yatri ka naam, umar aur gender likhein, jaise: Asha 34 F, Om 8 M'
  marathi: कोण कोण जाणार? प्रत्येकाचे नाव, वय आणि लिंग लिहा, उदा. आशा 34 स्त्री, ओम 8 पुरुष
ask.more_travellers:
  english: Please give the name, age and gender of {count} more.
  hindi: बाकी {count} का भी नाम, उम्र और लिंग लिखें।
  hinglish: Baaki {count} ka bhi naam, umar aur gender likhein.
  marathi: उरलेल्या {count} जणांचेही नाव, वय आणि लिंग लिहा.
ask.fewer_travellers:
  english: I have {names}. Who is not going?
  hindi: 'मेरे पास ये नाम हैं: {names}। कौन नहीं जा रहा?'
  hinglish: 'Mere paas ye naam hain: {names}. Kaun nahi ja raha?'
  marathi: 'माझ्याकडे ही नावे आहेत: {names}. कोण जाणार नाही?'
ask.age:
  english: How old is {name}?
  hindi: '{name} की उम्र क्या है?'
  hinglish: '{name} ki umar kya hai?'
  marathi: '{name} यांचे वय किती आहे?'
ask.who_cancels:
  english: Whose place shall I cancel? The ticket has {names}.
  hindi: 'किसका टिकट रद्द करना है? इस पर ये यात्री हैं: {names}।'
  hinglish: 'Kiska ticket cancel karna hai? Is par ye yatri hain: {names}.'
  marathi: 'कोणाचे तिकीट रद्द करायचे आहे? यावर हे प्रवासी आहेत: {names}.'
ask.dishes:
  english: What would you like? Give the full names, with up to {most} of each.
  hindi: क्या मँगाना है? पूरा नाम लिखें; हर चीज़ ज़्यादा से ज़्यादा {most}।
  hinglish: Kya mangana hai? Poora naam likhein; har cheez zyada se zyada {most}.
  marathi: काय मागवायचे आहे? पूर्ण नाव लिहा; प्रत्येक पदार्थ जास्तीत जास्त {most}.
ask.details:
  english: Please tell me what went wrong.
  hindi: बताइए, क्या परेशानी हुई?
  hinglish: Bataiye, kya pareshani hui?
  marathi: सांगा, काय अडचण झाली?
ask.question:
  english: What would you like to know?
  hindi: आप क्या जानना चाहते हैं?
  hinglish: Aap kya janna chahte hain?
  marathi: आपल्याला काय जाणून घ्यायचे आहे?
ask.which_meaning:
  english: Is it one of these?
  hindi: क्या इनमें से कुछ चाहिए?
  hinglish: Kya inmein se kuch chahiye?
  marathi: यांपैकी काही हवे आहे का?
ask.language:
  english: I can reply in English, Hindi, Hinglish or Marathi.
  hindi: मैं हिंदी, अंग्रेज़ी, हिंग्लिश या मराठी में जवाब दे सकता हूँ।
  hinglish: Main Hindi, English, Hinglish ya Marathi mein jawab de sakta hoon.
  marathi: मी मराठी, हिंदी, इंग्रजी किंवा हिंग्लिशमध्ये उत्तर देऊ शकतो.
confirm.book:
  english: Shall I book it?
  hindi: बुक कर दूँ?
  hinglish: Book kar doon?
  marathi: बुक करू का?
confirm.cancel:
  english: Shall I cancel it? That cannot be undone.
  hindi: रद्द कर दूँ? इसे वापस नहीं लिया जा सकता।
  hinglish: Cancel kar doon? Ise wapas nahi liya ja sakta.
  marathi: रद्द करू का? हे मागे घेता येणार नाही.
confirm.orderFood:
  english: Shall I order it?
  hindi: ऑर्डर कर दूँ?
  hinglish: Order kar doon?
  marathi: ऑर्डर करू का?
confirm.declared:
  english: Shall I go ahead?
  hindi: आगे बढ़ूँ?
  hinglish: Aage badhoon?
  marathi: पुढे जाऊ का?
proposal.unconfirmed:
  english: 'I have not gone ahead. If all of this is right, answer with just a yes:'
  hindi: 'मैं अभी आगे नहीं बढ़ा हूँ। यह सब ठीक है तो सिर्फ़ "हाँ" लिखें:'
  hinglish: 'Main abhi aage nahi badha hoon. Yeh sab theek hai to sirf "haan" likhein:'
  marathi: 'मी अजून पुढे गेलेलो नाही. हे सर्व बरोबर असल्यास फक्त "होय" लिहा:'
proposal.lapsed:
  english: 'That was a while ago, so please check it once more:'
  hindi: 'इसे कुछ समय हो गया है, इसलिए एक बार फिर देख लीजिए:'
  hinglish: 'Ise kuch samay ho gaya hai, isliye ek baar phir dekh lijiye:'
  marathi: 'याला थोडा वेळ झाला आहे, म्हणून पुन्हा एकदा पाहा:'
proposal.superseded:
  english: 'That yes was to an earlier question, so I have not gone ahead. This is the one that is open:'
  hindi: 'वह "हाँ" पहले के सवाल के लिए थी, इसलिए मैं आगे नहीं बढ़ा। अभी का सवाल यह है:'
  hinglish: 'Woh "haan" pehle ke sawal ke liye thi, isliye main aage nahi badha. Abhi ka sawal yeh hai:'
  marathi: 'तो होकार आधीच्या प्रश्नासाठी होता, म्हणून मी पुढे गेलो नाही. आताचा प्रश्न हा आहे:'
unasked.book:
  english: I have booked nothing. If you want this ticket, say "book it".
  hindi: मैंने कुछ बुक नहीं किया है। यह टिकट चाहिए तो "बुक करो" लिखें।
  hinglish: Maine kuch book nahi kiya hai. Yeh ticket chahiye to "book karo" likhein.
  marathi: मी काहीही बुक केलेले नाही. हे तिकीट हवे असल्यास "बुक करा" लिहा.
unasked.cancel:
  english: Your ticket stays as it is. If you want it cancelled, say "cancel it".
  hindi: आपका टिकट जैसा है वैसा ही रहेगा। रद्द करना हो तो "रद्द करो" लिखें।
  hinglish: Aapka ticket jaisa hai waisa hi rahega. Cancel karna ho to "cancel karo" likhein.
  marathi: आपले तिकीट आहे तसेच राहील. रद्द करायचे असल्यास "रद्द करा" लिहा.
unasked.orderFood:
  english: I have ordered nothing. If you want this, say "order it".
  hindi: मैंने कुछ ऑर्डर नहीं किया है। यह चाहिए तो "ऑर्डर करो" लिखें।
  hinglish: Maine kuch order nahi kiya hai. Yeh chahiye to "order karo" likhein.
  marathi: मी काहीही ऑर्डर केलेले नाही. हे हवे असल्यास "ऑर्डर करा" लिहा.
unasked.declared:
  english: I have not done this. If you want it done, press the button.
  hindi: मैंने यह अभी नहीं किया है। करना हो तो बटन दबाएँ।
  hinglish: Maine yeh abhi nahi kiya hai. Karna ho to button dabayein.
  marathi: मी हे अजून केलेले नाही. करायचे असल्यास बटण दाबा.

# Values that cannot be used
mistake.berth_choice:
  english: I cannot ask for a particular berth or seat. The railway allots them.
  hindi: मैं पसंद की बर्थ या सीट नहीं माँग सकता। वह रेलवे तय करता है।
  hinglish: Main pasand ki berth ya seat nahi maang sakta. Woh railway tay karta hai.
  marathi: मी पसंतीचा बर्थ किंवा सीट मागू शकत नाही. ते रेल्वे ठरवते.
mistake.impossible_date:
  english: There is no such date.
  hindi: ऐसी कोई तारीख़ नहीं होती।
  hinglish: Aisi koi tareekh nahi hoti.
  marathi: अशी कोणतीही तारीख नसते.
mistake.vague_date:
  english: I need the exact day.
  hindi: मुझे पक्की तारीख़ चाहिए।
  hinglish: Mujhe pakki tareekh chahiye.
  marathi: मला नेमकी तारीख हवी आहे.
mistake.past_date:
  english: '{date} has passed.'
  hindi: '{date} बीत चुकी है।'
  hinglish: '{date} beet chuki hai.'
  marathi: '{date} होऊन गेली आहे.'
mistake.bad_pnr:
  english: A PNR has 10 digits.
  hindi: PNR में 10 अंक होते हैं।
  hinglish: PNR mein 10 digit hote hain.
  marathi: PNR मध्ये 10 अंक असतात.
mistake.bad_train_number:
  english: A train number has 5 digits.
  hindi: ट्रेन नंबर में 5 अंक होते हैं।
  hinglish: Train number mein 5 digit hote hain.
  marathi: गाडीच्या क्रमांकात 5 अंक असतात.
mistake.same_station:
  english: The journey starts and ends at the same station.
  hindi: चलने और पहुँचने का स्टेशन एक ही है।
  hinglish: Chalne aur pahunchne ka station ek hi hai.
  marathi: निघण्याचे आणि पोहोचण्याचे स्टेशन एकच आहे.
mistake.unknown_place:
  english: I know of no station called "{place}".
  hindi: '"{place}" नाम का कोई स्टेशन मुझे नहीं मिला।'
  hinglish: '"{place}" naam ka koi station mujhe nahi mila.'
  marathi: '"{place}" नावाचे स्टेशन मला सापडले नाही.'
mistake.no_such_item:
  english: The list has no such item.
  hindi: सूची में ऐसा कोई विकल्प नहीं है।
  hinglish: List mein aisa koi option nahi hai.
  marathi: यादीत असा कोणताही पर्याय नाही.
mistake.value:
  english: I cannot use that value.
  hindi: यह जानकारी मैं नहीं ले सकता।
  hinglish: Yeh value main nahi le sakta.
  marathi: ही माहिती मी घेऊ शकत नाही.
mistake.too_many:
  english: One ticket can hold {most} passengers at most.
  hindi: एक टिकट पर ज़्यादा से ज़्यादा {most} यात्री हो सकते हैं।
  hinglish: Ek ticket par zyada se zyada {most} yatri ho sakte hain.
  marathi: एका तिकिटावर जास्तीत जास्त {most} प्रवासी असू शकतात.

# Trains
trains_between:
  english: 'Trains from {origin} to {destination}{date, select, none {} other { on {date}}}:'
  hindi: '{origin} से {destination} की ट्रेनें{date, select, none {} other {, {date}}}:'
  hinglish: '{origin} se {destination} ki trains{date, select, none {} other {, {date}}}:'
  marathi: '{origin} ते {destination} गाड्या{date, select, none {} other {, {date}}}:'
line.leg:
  english: '{train}: {from} {departure} → {to} {arrival}'
  hindi: '{train}: {from} {departure} → {to} {arrival}'
  hinglish: '{train}: {from} {departure} → {to} {arrival}'
  marathi: '{train}: {from} {departure} → {to} {arrival}'
line.estimated:
  english: '{times} (estimated)'
  hindi: '{times} (अनुमानित)'
  hinglish: '{times} (andaazan)'
  marathi: '{times} (अंदाजे)'
line.departures:
  english: leaves at {times}
  hindi: '{times} बजे चलती है'
  hinglish: '{times} baje chalti hai'
  marathi: '{times} वाजता सुटते'
line.begins:
  english: runs from {date}
  hindi: '{date} से चलेगी'
  hinglish: '{date} se chalegi'
  marathi: '{date} पासून धावेल'
line.duration:
  english: '{hours, plural, =0 {{minutes} min} other {# h{minutes, plural, =0 {} other { # min}}}}'
  hindi: '{hours, plural, =0 {{minutes} मिनट} other {# घं{minutes, plural, =0 {} other { # मि}}}}'
  hinglish: '{hours, plural, =0 {{minutes} min} other {# h{minutes, plural, =0 {} other { # min}}}}'
  marathi: '{hours, plural, =0 {{minutes} मिनिटे} other {# ता{minutes, plural, =0 {} other { # मि}}}}'
line.window:
  english: '{side, select, arrival {arriving} other {leaving}} {bound, select, before {by {to}} after {after {from}} other {between {from} and {to}}}'
  hindi: '{bound, select, before {{to} तक} after {{from} के बाद} other {{from} से {to} के बीच}} {side, select, arrival {पहुँचने} other {चलने}} वाली'
  hinglish: '{bound, select, before {{to} tak} after {{from} ke baad} other {{from} se {to} ke beech}} {side, select, arrival {pahunchne} other {chalne}} wali'
  marathi: '{bound, select, before {{to} पर्यंत} after {{from} नंतर} other {{from} ते {to} दरम्यान}} {side, select, arrival {पोहोचणारी} other {सुटणारी}}'
line.rank:
  english: '{rank, select, fastest {the fastest} soonest {the first to arrive} cheapest {the cheapest} earliest {the first to leave} other {the last to leave}} at the top'
  hindi: '{rank, select, fastest {सबसे तेज़} soonest {सबसे पहले पहुँचने वाली} cheapest {सबसे सस्ती} earliest {सबसे पहले चलने वाली} other {सबसे आख़िर में चलने वाली}} सबसे ऊपर'
  hinglish: '{rank, select, fastest {sabse tez} soonest {sabse pehle pahunchne wali} cheapest {sabse sasti} earliest {sabse pehle chalne wali} other {sabse aakhir mein chalne wali}} sabse upar'
  marathi: '{rank, select, fastest {सर्वात जलद} soonest {सर्वात आधी पोहोचणारी} cheapest {सर्वात स्वस्त} earliest {सर्वात आधी सुटणारी} other {सर्वात शेवटी सुटणारी}} सर्वात वर'
line.from:
  english: from {station}
  hindi: '{station} से'
  hinglish: '{station} se'
  marathi: '{station} येथून'
line.to:
  english: to {station}
  hindi: '{station} तक'
  hinglish: '{station} tak'
  marathi: '{station} पर्यंत'
more_on_request:
  english: 'There {count, plural, one {is # more} other {are # more}}. Say "more", or a time of day.'
  hindi: '{count} और हैं। "और दिखाओ" लिखें, या समय बताइए।'
  hinglish: '{count} aur hain. "Aur dikhao" likhein, ya time bataiye.'
  marathi: आणखी {count} आहेत. "आणखी दाखवा" लिहा, किंवा वेळ सांगा.
no_more_trains:
  english: There are no more than these.
  hindi: इनके अलावा और कोई नहीं है।
  hinglish: Inke alawa aur koi nahi hai.
  marathi: यांशिवाय आणखी नाहीत.
no_other_train:
  english: There is no other train than those that you ruled out.
  hindi: जिन्हें आपने मना किया, उनके अलावा कोई ट्रेन नहीं है।
  hinglish: Jinhein aapne mana kiya, unke alawa koi train nahi hai.
  marathi: आपण नाकारलेल्या गाड्यांशिवाय दुसरी गाडी नाही.
none_at_that_time:
  english: There is no train {window}, so here are the others.
  hindi: '{window} कोई ट्रेन नहीं है, इसलिए बाकी दिखा रहा हूँ।'
  hinglish: '{window} koi train nahi hai, isliye baaki dikha raha hoon.'
  marathi: '{window} कोणतीही गाडी नाही, म्हणून इतर गाड्या दाखवत आहे.'
no_direct_train:
  english: I know of no direct train from {origin} to {destination}.
  hindi: '{origin} से {destination} की कोई सीधी ट्रेन मुझे नहीं मिली।'
  hinglish: '{origin} se {destination} ki koi seedhi train mujhe nahi mili.'
  marathi: '{origin} ते {destination} थेट गाडी मला सापडली नाही.'
connection:
  english: 'With a change at {station} ({wait} to change, {whole} in all):'
  hindi: '{station} पर ट्रेन बदलकर (बदलने के लिए {wait}, कुल {whole}):'
  hinglish: '{station} par train badalkar (badalne ke liye {wait}, kul {whole}):'
  marathi: '{station} येथे गाडी बदलून (बदलण्यासाठी {wait}, एकूण {whole}):'
nearby:
  english: '{station}, {kilometres} km from {place}, has a direct one.'
  hindi: '{place} से {kilometres} किमी दूर {station} के लिए सीधी ट्रेन है।'
  hinglish: '{place} se {kilometres} km door {station} ke liye seedhi train hai.'
  marathi: '{place} पासून {kilometres} किमीवरील {station} साठी थेट गाडी आहे.'
railhead:
  english: The usual station for {town} is {station}.
  hindi: '{town} के लिए आम तौर पर {station} स्टेशन पड़ता है।'
  hinglish: '{town} ke liye aam taur par {station} station padta hai.'
  marathi: '{town} साठी सहसा {station} हे स्टेशन वापरतात.'
departures:
  english: 'Leaving {station} in the {length} from {from}:'
  hindi: '{station} से {from} के बाद {length} में जाने वाली ट्रेनें:'
  hinglish: '{station} se {from} ke baad {length} mein jane wali trains:'
  marathi: '{station} येथून {from} नंतर {length} मध्ये सुटणाऱ्या गाड्या:'
no_departures:
  english: No train leaves {station} in the {length} from {from}.
  hindi: '{station} से {from} के बाद {length} में कोई ट्रेन नहीं है।'
  hinglish: '{station} se {from} ke baad {length} mein koi train nahi hai.'
  marathi: '{station} येथून {from} नंतर {length} मध्ये कोणतीही गाडी नाही.'
line.departure:
  english: '{time} {train}: {station} → {destination}'
  hindi: '{time} {train}: {station} → {destination}'
  hinglish: '{time} {train}: {station} → {destination}'
  marathi: '{time} {train}: {station} → {destination}'
line.platform:
  english: '{platform, select, none {} other {platform {platform}}}'
  hindi: '{platform, select, none {} other {प्लेटफ़ॉर्म {platform}}}'
  hinglish: '{platform, select, none {} other {platform {platform}}}'
  marathi: '{platform, select, none {} other {प्लॅटफॉर्म {platform}}}'
no_train_that_day:
  english: 'No train is left from {origin} to {destination} on {date}. These are its trains and their days:'
  hindi: '{date} को {origin} से {destination} की कोई ट्रेन नहीं है। इस रास्ते की ट्रेनें और उनके दिन:'
  hinglish: '{date} ko {origin} se {destination} ki koi train nahi hai. Is route ki trains aur unke din:'
  marathi: '{date} रोजी {origin} ते {destination} कोणतीही गाडी नाही. या मार्गावरील गाड्या आणि त्यांचे दिवस:'
not_that_train:
  english: '{train} is not among the trains for this journey.'
  hindi: इस यात्रा की ट्रेनों में {train} नहीं है।
  hinglish: Is yatra ki trains mein {train} nahi hai.
  marathi: या प्रवासाच्या गाड्यांमध्ये {train} नाही.
timetable:
  english: '{train} leaves {origin}: {days}.'
  hindi: '{train}, {origin} से चलती है: {days}।'
  hinglish: '{train}, {origin} se chalti hai: {days}.'
  marathi: '{train}, {origin} येथून सुटते: {days}.'
due_at:
  english: By the timetable, {stop}
  hindi: समय-सारणी के अनुसार, {stop}
  hinglish: Timetable ke hisaab se, {stop}
  marathi: वेळापत्रकानुसार, {stop}
no_stop:
  english: '{train} does not stop at {station}.'
  hindi: '{train} {station} पर नहीं रुकती।'
  hinglish: '{train} {station} par nahi rukti.'
  marathi: '{train} {station} येथे थांबत नाही.'
days.daily:
  english: daily
  hindi: रोज़
  hinglish: roz
  marathi: दररोज
days.some:
  english: on certain dates
  hindi: कुछ तारीख़ों पर
  hinglish: kuch tareekhon par
  marathi: काही तारखांना
platform:
  english: "{train} is scheduled for platform {platform} at {station}. That can change: check the station's display."
  hindi: '{station} पर {train} का निर्धारित प्लेटफ़ॉर्म {platform} है। यह बदल सकता है, स्टेशन का डिस्प्ले ज़रूर देखें।'
  hinglish: '{station} par {train} ka scheduled platform {platform} hai. Yeh badal sakta hai, station ka display zaroor dekhein.'
  marathi: '{station} येथे {train} चा नियोजित प्लॅटफॉर्म {platform} आहे. तो बदलू शकतो, स्टेशनवरील फलक नक्की पाहा.'
platform.unknown:
  english: I do not know the platform of {train} at {station}. Check the station's display, or call 139.
  hindi: '{station} पर {train} का प्लेटफ़ॉर्म मुझे पता नहीं है। स्टेशन का डिस्प्ले देखें, या 139 पर कॉल करें।'
  hinglish: '{station} par {train} ka platform mujhe pata nahi hai. Station ka display dekhein, ya 139 par call karein.'
  marathi: '{station} येथे {train} चा प्लॅटफॉर्म मला माहीत नाही. स्टेशनवरील फलक पाहा, किंवा 139 वर कॉल करा.'
coach:
  english: In {train}, {coach} is usually number {place} of {count}, counted from the engine.
  hindi: '{train} में {coach} आम तौर पर इंजन से {place} नंबर पर होता है (कुल {count})।'
  hinglish: '{train} mein {coach} aam taur par engine se {place} number par hota hai (kul {count}).'
  marathi: '{train} मध्ये {coach} सहसा इंजिनपासून {place} क्रमांकावर असतो (एकूण {count}).'
coach.missing:
  english: '{train} does not usually have a coach {coach}.'
  hindi: '{train} में आम तौर पर {coach} कोच नहीं होता।'
  hinglish: '{train} mein aam taur par {coach} coach nahi hota.'
  marathi: '{train} मध्ये सहसा {coach} डबा नसतो.'
coach.order:
  english: "The usual order is {coaches}. It can be reversed on the way: check the platform's display."
  hindi: 'सामान्य क्रम: {coaches}। रास्ते में यह उलट सकता है, प्लेटफ़ॉर्म का डिस्प्ले ज़रूर देखें।'
  hinglish: 'Aam order: {coaches}. Raaste mein yeh ulat sakta hai, platform ka display zaroor dekhein.'
  marathi: 'नेहमीचा क्रम: {coaches}. वाटेत तो उलटू शकतो, प्लॅटफॉर्मवरील फलक नक्की पाहा.'
coach.unknown:
  english: I do not know the order of the coaches of {train}. The platform's display shows it before the train comes in.
  hindi: '{train} के डिब्बों का क्रम मुझे पता नहीं है। ट्रेन आने से पहले यह प्लेटफ़ॉर्म के डिस्प्ले पर दिखता है।'
  hinglish: '{train} ke coaches ka order mujhe pata nahi hai. Train aane se pehle yeh platform ke display par dikhta hai.'
  marathi: '{train} च्या डब्यांचा क्रम मला माहीत नाही. गाडी येण्यापूर्वी तो प्लॅटफॉर्मवरील फलकावर दिसतो.'
run:
  english: '{train}, starting on {date}:'
  hindi: '{date} को चलने वाली {train}:'
  hinglish: '{date} ko chalne wali {train}:'
  marathi: '{date} रोजी सुटणारी {train}:'
run.cancelled:
  english: It is reported as cancelled.
  hindi: इसके रद्द होने की सूचना है।
  hinglish: Iske cancel hone ki soochna hai.
  marathi: ही गाडी रद्द झाल्याची माहिती आहे.
run.scheduled:
  english: I have no live report. This is only where the timetable puts it.
  hindi: मेरे पास लाइव जानकारी नहीं है। यह सिर्फ़ समय-सारणी के अनुसार है।
  hinglish: Mere paas live jaankari nahi hai. Yeh sirf timetable ke hisaab se hai.
  marathi: माझ्याकडे थेट माहिती नाही. हे फक्त वेळापत्रकानुसार आहे.
run.live:
  english: It is reported {minutes, plural, =0 {on time} one {# minute late} other {# minutes late}}.
  hindi: 'लाइव सूचना: {minutes, plural, =0 {समय पर} other {# मिनट देर से}}।'
  hinglish: 'Live report: {minutes, plural, =0 {time par} other {# minute late}}.'
  marathi: 'थेट माहिती: {minutes, plural, =0 {वेळेवर} other {# मिनिटे उशिरा}}.'
run.skips:
  english: This run is reported not to stop at {station}.
  hindi: सूचना है कि इस बार यह {station} पर नहीं रुकेगी।
  hinglish: Soochna hai ki is baar yeh {station} par nahi rukegi.
  marathi: या वेळी ही गाडी {station} येथे थांबणार नाही, अशी माहिती आहे.
run.left:
  english: 'Last stop: {station}, {time}'
  hindi: 'पिछला स्टेशन: {station}, {time}'
  hinglish: 'Pichhla station: {station}, {time}'
  marathi: 'मागचे स्टेशन: {station}, {time}'
run.next:
  english: 'Next stop: {station}, {time}'
  hindi: 'अगला स्टेशन: {station}, {time}'
  hinglish: 'Agla station: {station}, {time}'
  marathi: 'पुढचे स्टेशन: {station}, {time}'
run.starts:
  english: 'It is yet to leave {station}: {time}'
  hindi: '{station} से अभी चलनी है: {time}'
  hinglish: '{station} se abhi chalni hai: {time}'
  marathi: '{station} येथून अजून सुटायची आहे: {time}'
run.ended:
  english: 'Its journey ended at {station}: {time}'
  hindi: '{station} पर यात्रा पूरी हो चुकी है: {time}'
  hinglish: '{station} par yatra poori ho chuki hai: {time}'
  marathi: '{station} येथे प्रवास पूर्ण झाला आहे: {time}'

# Seats and fares
availability:
  english: '{quota, select, tatkal {Tatkal seats} other {Seats}} from {origin} to {destination} on {date}:'
  hindi: '{date} को {origin} से {destination} की {quota, select, tatkal {तत्काल } other {}}सीटें:'
  hinglish: '{date} ko {origin} se {destination} ki {quota, select, tatkal {Tatkal } other {}}seats:'
  marathi: '{date} रोजी {origin} ते {destination} {quota, select, tatkal {तत्काळ } other {}}जागा:'
line.offer:
  english: '{class} ₹{fare, number} ({standing, select, confirmed {{free} free} rac {RAC} waiting {waiting list} other {full}})'
  hindi: '{class} ₹{fare, number} ({standing, select, confirmed {{free} खाली} rac {RAC} waiting {वेटिंग} other {जगह नहीं}})'
  hinglish: '{class} ₹{fare, number} ({standing, select, confirmed {{free} khali} rac {RAC} waiting {waiting} other {jagah nahi}})'
  marathi: '{class} ₹{fare, number} ({standing, select, confirmed {{free} रिकाम्या} rac {RAC} waiting {प्रतीक्षा यादी} other {जागा नाही}})'
fares:
  english: '{quota, select, tatkal {Tatkal fares} other {Fares}} for one passenger from {origin} to {destination}:'
  hindi: '{origin} से {destination} का एक यात्री का {quota, select, tatkal {तत्काल } other {}}किराया:'
  hinglish: '{origin} se {destination} ka ek yatri ka {quota, select, tatkal {Tatkal } other {}}kiraya:'
  marathi: '{origin} ते {destination} एका प्रवाशाचे {quota, select, tatkal {तत्काळ } other {}}भाडे:'
line.fare:
  english: '{class} ₹{fare, number}'
  hindi: '{class} ₹{fare, number}'
  hinglish: '{class} ₹{fare, number}'
  marathi: '{class} ₹{fare, number}'
unreserved:
  english: Unreserved tickets are sold at the station and in the railway's own app. I only know the reserved classes.
  hindi: अनारक्षित टिकट स्टेशन पर और रेलवे के ऐप में मिलते हैं। मेरे पास सिर्फ़ आरक्षित श्रेणियों की जानकारी है।
  hinglish: Unreserved ticket station par aur railway ke app mein milte hain. Mere paas sirf reserved classes ki jaankari hai.
  marathi: अनारक्षित तिकिटे स्टेशनवर आणि रेल्वेच्या ॲपमध्ये मिळतात. माझ्याकडे फक्त आरक्षित वर्गांची माहिती आहे.
class_not_on_sale:
  english: '{class} is not on sale in {train}{quota, select, tatkal { under Tatkal now} other {}}.'
  hindi: '{train} में {quota, select, tatkal {अभी तत्काल में } other {}}{class} उपलब्ध नहीं है।'
  hinglish: '{train} mein {quota, select, tatkal {abhi Tatkal mein } other {}}{class} available nahi hai.'
  marathi: '{train} मध्ये {quota, select, tatkal {सध्या तत्काळमध्ये } other {}}{class} उपलब्ध नाही.'
tatkal_rules:
  english: 'Tatkal opens on the day before the train leaves its first station: at {ac} for AC classes and {other} for the others. A ticket holds up to {most} passengers, needs an Aadhaar check, and is not refunded once confirmed. Premium Tatkal, whose fare rises as seats sell, is not booked here.'
  hindi: 'तत्काल बुकिंग ट्रेन के पहले स्टेशन से चलने के एक दिन पहले खुलती है: AC के लिए {ac} बजे, बाकी के लिए {other} बजे। एक टिकट पर {most} यात्री तक हो सकते हैं, आधार सत्यापन ज़रूरी है, और कन्फ़र्म टिकट पर रिफ़ंड नहीं मिलता। प्रीमियम तत्काल में सीटें बिकने के साथ किराया बढ़ता है, और वह यहाँ बुक नहीं होता।'
  hinglish: 'Tatkal booking train ke pehle station se chalne ke ek din pehle khulti hai: AC ke liye {ac} baje, baaki ke liye {other} baje. Ek ticket par {most} yatri tak ho sakte hain, Aadhaar verification zaroori hai, aur confirm ticket par refund nahi milta. Premium Tatkal mein seats bikne ke saath kiraya badhta hai, aur woh yahan book nahi hota.'
  marathi: 'तत्काळ बुकिंग गाडी पहिल्या स्टेशनवरून सुटण्याच्या आदल्या दिवशी सुरू होते: AC साठी {ac} वाजता, इतरांसाठी {other} वाजता. एका तिकिटावर {most} प्रवासी असू शकतात, आधार पडताळणी आवश्यक आहे, आणि कन्फर्म तिकिटावर परतावा मिळत नाही. प्रीमियम तत्काळमध्ये जागा विकल्या जातात तसे भाडे वाढते, आणि ते इथे बुक होत नाही.'

# Tickets
summary.booking:
  english: |-
    {train}, {origin} to {destination}
    {date} at {departure} · {class}{quota, select, tatkal { · Tatkal} other {}} · {standing, select, confirmed {confirmed seats} rac {not all confirmed: RAC} other {not all confirmed: waiting list}}
    {travellers}
    Total ₹{total, number}
  hindi: |-
    {train}, {origin} से {destination}
    {date}, {departure} बजे · {class}{quota, select, tatkal { · तत्काल} other {}} · {standing, select, confirmed {कन्फ़र्म सीट} rac {सब कन्फ़र्म नहीं: RAC} other {सब कन्फ़र्म नहीं: वेटिंग}}
    {travellers}
    कुल ₹{total, number}
  hinglish: |-
    {train}, {origin} se {destination}
    {date}, {departure} baje · {class}{quota, select, tatkal { · Tatkal} other {}} · {standing, select, confirmed {confirm seat} rac {sab confirm nahi: RAC} other {sab confirm nahi: waiting}}
    {travellers}
    Kul ₹{total, number}
  marathi: |-
    {train}, {origin} ते {destination}
    {date}, {departure} वाजता · {class}{quota, select, tatkal { · तत्काळ} other {}} · {standing, select, confirmed {कन्फर्म जागा} rac {सर्व कन्फर्म नाहीत: RAC} other {सर्व कन्फर्म नाहीत: प्रतीक्षा यादी}}
    {travellers}
    एकूण ₹{total, number}
booked:
  english: Booked.
  hindi: टिकट बुक हो गया।
  hinglish: Ticket book ho gaya.
  marathi: तिकीट बुक झाले.
return_later:
  english: Let us finish this ticket first, and then book the way back.
  hindi: पहले यह टिकट पूरा कर लें, फिर वापसी का करेंगे।
  hinglish: Pehle yeh ticket poora kar lein, phir wapsi ka karenge.
  marathi: आधी हे तिकीट पूर्ण करू, मग परतीचे करू.
return_noted:
  english: 'First the way there. Then write "return journey" for {date}.'
  hindi: 'पहले जाने की बात। फिर {date} के लिए "वापसी" लिखें।'
  hinglish: 'Pehle jaane ki baat. Phir {date} ke liye "wapsi" likhein.'
  marathi: 'आधी जाण्याचे पाहू. मग {date} साठी "परतीचा प्रवास" लिहा.'
pay:
  english: 'To finish, pay here: {url}'
  hindi: 'पूरा करने के लिए यहाँ भुगतान करें: {url}'
  hinglish: 'Poora karne ke liye yahan payment karein: {url}'
  marathi: 'पूर्ण करण्यासाठी इथे पैसे भरा: {url}'
booking:
  english: |-
    PNR {pnr}: train {train}, {origin} to {destination}
    {departure} · {class} · ₹{total, number}
  hindi: |-
    PNR {pnr}: ट्रेन {train}, {origin} से {destination}
    {departure} · {class} · ₹{total, number}
  hinglish: |-
    PNR {pnr}: train {train}, {origin} se {destination}
    {departure} · {class} · ₹{total, number}
  marathi: |-
    PNR {pnr}: गाडी {train}, {origin} ते {destination}
    {departure} · {class} · ₹{total, number}
bookings:
  english: '{count, plural, =0 {You have no tickets for journeys to come.} one {You have one ticket:} other {You have # tickets:}}'
  hindi: '{count, plural, =0 {आने वाली यात्रा का आपका कोई टिकट नहीं है।} =1 {आपका एक टिकट है:} other {आपके # टिकट हैं:}}'
  hinglish: '{count, plural, =0 {Aane wali yatra ka aapka koi ticket nahi hai.} one {Aapka ek ticket hai:} other {Aapke # ticket hain:}}'
  marathi: '{count, plural, =0 {पुढील प्रवासाचे आपले कोणतेही तिकीट नाही.} one {आपले एक तिकीट आहे:} other {आपली # तिकिटे आहेत:}}'
no_such_booking:
  english: None of your tickets fits that.
  hindi: आपका कोई टिकट इससे मेल नहीं खाता।
  hinglish: Aapka koi ticket isse mel nahi khata.
  marathi: आपले कोणतेही तिकीट याच्याशी जुळत नाही.
booking.cancelled:
  english: This ticket has been cancelled.
  hindi: यह टिकट रद्द हो चुका है।
  hinglish: Yeh ticket cancel ho chuka hai.
  marathi: हे तिकीट रद्द झाले आहे.
line.passenger:
  english: Passenger {number}
  hindi: यात्री {number}
  hinglish: Yatri {number}
  marathi: प्रवासी {number}
line.passengers:
  english: '{count, plural, one {# passenger} other {# passengers}}'
  hindi: '{count} यात्री'
  hinglish: '{count} yatri'
  marathi: '{count} प्रवासी'
line.place:
  english: '{who}: {standing, select, confirmed {confirmed{coach, select, none {} other {, coach {coach}, seat {berth}}}} rac {RAC {position}} other {waiting list {position}}}'
  hindi: '{who}: {standing, select, confirmed {कन्फ़र्म{coach, select, none {} other {, कोच {coach}, सीट {berth}}}} rac {RAC {position}} other {वेटिंग {position}}}'
  hinglish: '{who}: {standing, select, confirmed {confirm{coach, select, none {} other {, coach {coach}, seat {berth}}}} rac {RAC {position}} other {waiting {position}}}'
  marathi: '{who}: {standing, select, confirmed {कन्फर्म{coach, select, none {} other {, डबा {coach}, सीट {berth}}}} rac {RAC {position}} other {प्रतीक्षा यादी {position}}}'
line.cancelled_place:
  english: '{who}: cancelled'
  hindi: '{who}: रद्द'
  hinglish: '{who}: cancel'
  marathi: '{who}: रद्द'
line.seat:
  english: seat {seat}
  hindi: सीट {seat}
  hinglish: seat {seat}
  marathi: सीट {seat}
line.berth:
  english: '{berth, select, side_lower {side lower} side_upper {side upper} other {{berth}}}'
  hindi: '{berth, select, lower {लोअर} middle {मिडिल} upper {अपर} side_lower {साइड लोअर} side_upper {साइड अपर} window {खिड़की} other {गलियारा}}'
  hinglish: '{berth, select, side_lower {side lower} side_upper {side upper} other {{berth}}}'
  marathi: '{berth, select, lower {लोअर} middle {मिडल} upper {अपर} side_lower {साइड लोअर} side_upper {साइड अपर} window {खिडकी} other {मार्गिका}}'
summary.refund:
  english: 'Cancelling {count, plural, one {it} other {for all # passengers}} now gives back ₹{refund, number}, after a charge of ₹{charge, number}.'
  hindi: 'अभी {count, plural, =1 {} other {सभी # यात्रियों का }}टिकट रद्द करने पर ₹{charge, number} कटेंगे और ₹{refund, number} वापस मिलेंगे।'
  hinglish: 'Abhi {count, plural, =1 {} other {sabhi # yatriyon ka }}ticket cancel karne par ₹{charge, number} katenge aur ₹{refund, number} wapas milenge.'
  marathi: 'आता {count, plural, =1 {} other {सर्व # प्रवाशांचे }}तिकीट रद्द केल्यास ₹{charge, number} कापले जातील आणि ₹{refund, number} परत मिळतील.'
summary.refund_some:
  english: Cancelling only {names} now gives back ₹{refund, number}, after a charge of ₹{charge, number}. The others keep their places.
  hindi: अभी सिर्फ़ {names} का टिकट रद्द करने पर ₹{charge, number} कटेंगे और ₹{refund, number} वापस मिलेंगे। बाकी की सीट बनी रहेगी।
  hinglish: Abhi sirf {names} ka ticket cancel karne par ₹{charge, number} katenge aur ₹{refund, number} wapas milenge. Baaki ki seat bani rahegi.
  marathi: आता फक्त {names} यांचे तिकीट रद्द केल्यास ₹{charge, number} कापले जातील आणि ₹{refund, number} परत मिळतील. इतरांच्या जागा तशाच राहतील.
cancelled:
  english: PNR {pnr} is cancelled. The refund is ₹{refund, number}.
  hindi: PNR {pnr} रद्द हो गया। रिफ़ंड ₹{refund, number} है।
  hinglish: PNR {pnr} cancel ho gaya. Refund ₹{refund, number} hai.
  marathi: PNR {pnr} रद्द झाला. परतावा ₹{refund, number} आहे.
cancelled.some:
  english: That part of PNR {pnr} is cancelled, and the others keep their places. The refund is ₹{refund, number}.
  hindi: PNR {pnr} का वह हिस्सा रद्द हो गया, बाकी की सीट बनी है। रिफ़ंड ₹{refund, number} है।
  hinglish: PNR {pnr} ka woh hissa cancel ho gaya, baaki ki seat bani hai. Refund ₹{refund, number} hai.
  marathi: PNR {pnr} चा तो भाग रद्द झाला, इतरांच्या जागा तशाच आहेत. परतावा ₹{refund, number} आहे.
refunded:
  english: The refund for PNR {pnr}{date, select, none {} other {, cancelled on {date},}} is ₹{refund, number}, after a charge of ₹{charge, number}.
  hindi: PNR {pnr}{date, select, none {} other { ({date} को रद्द)}} का रिफ़ंड ₹{refund, number} है; ₹{charge, number} कटे।
  hinglish: PNR {pnr}{date, select, none {} other { ({date} ko cancel)}} ka refund ₹{refund, number} hai; ₹{charge, number} kate.
  marathi: PNR {pnr}{date, select, none {} other { ({date} रोजी रद्द)}} चा परतावा ₹{refund, number} आहे; ₹{charge, number} कापले.
no_refund_known:
  english: I know of no refund for PNR {pnr}.
  hindi: PNR {pnr} के किसी रिफ़ंड की जानकारी मेरे पास नहीं है।
  hinglish: PNR {pnr} ke kisi refund ki jaankari mere paas nahi hai.
  marathi: PNR {pnr} च्या कोणत्याही परताव्याची माहिती माझ्याकडे नाही.

# Food and complaints
line.dish:
  english: '{name} ₹{price, number}'
  hindi: '{name} ₹{price, number}'
  hinglish: '{name} ₹{price, number}'
  marathi: '{name} ₹{price, number}'
summary.food:
  english: '{dishes}, to the seat of PNR {pnr}. Total ₹{total, number}.'
  hindi: '{dishes}, PNR {pnr} की सीट पर। कुल ₹{total, number}।'
  hinglish: '{dishes}, PNR {pnr} ki seat par. Kul ₹{total, number}.'
  marathi: '{dishes}, PNR {pnr} च्या सीटवर. एकूण ₹{total, number}.'
ordered:
  english: Your order is placed, with the reference {reference}.
  hindi: आपका ऑर्डर हो गया। संदर्भ नंबर {reference} है।
  hinglish: Aapka order ho gaya. Reference {reference} hai.
  marathi: आपली ऑर्डर नोंदवली. संदर्भ क्रमांक {reference} आहे.
complained:
  english: Your complaint{about, select, none {} other { ({about})}} is filed, with the reference {reference}.
  hindi: आपकी शिकायत{about, select, none {} other { ({about})}} दर्ज हो गई। संदर्भ नंबर {reference} है।
  hinglish: Aapki shikayat{about, select, none {} other { ({about})}} darj ho gayi. Reference {reference} hai.
  marathi: आपली तक्रार{about, select, none {} other { ({about})}} नोंदवली. संदर्भ क्रमांक {reference} आहे.
complaint.where:
  english: If it is about a train, send its number or your PNR, and your coach. I will add them.
  hindi: यह किसी ट्रेन की बात है तो उसका नंबर या PNR, और कोच भेजें। मैं जोड़ दूँगा।
  hinglish: Yeh kisi train ki baat hai to uska number ya PNR, aur coach bhejein. Main jod doonga.
  marathi: ही एखाद्या गाडीबद्दल असेल तर तिचा क्रमांक किंवा PNR, आणि डबा पाठवा. मी ते जोडेन.
complaint.added:
  english: I have added that to your complaint {reference}{about, select, none {} other { ({about})}}.
  hindi: यह आपकी शिकायत {reference}{about, select, none {} other { ({about})}} में जोड़ दिया है।
  hinglish: Yeh aapki shikayat {reference}{about, select, none {} other { ({about})}} mein jod diya hai.
  marathi: हे आपल्या तक्रार {reference}{about, select, none {} other { ({about})}} मध्ये जोडले आहे.
no_complaints:
  english: You have filed no complaint here.
  hindi: आपने यहाँ कोई शिकायत दर्ज नहीं की है।
  hinglish: Aapne yahan koi shikayat darj nahi ki hai.
  marathi: आपण इथे कोणतीही तक्रार नोंदवलेली नाही.
line.complaint:
  english: 'Complaint {reference} of {date} is {status, select, resolved {resolved} in_progress {being worked on} other {open, and waits for staff}}.{remark, select, none {} other { Staff wrote: {remark}}}'
  hindi: '{date} की शिकायत {reference} {status, select, resolved {सुलझा दी गई है} in_progress {पर काम चल रहा है} other {दर्ज है, और कर्मचारी के इंतज़ार में है}}।{remark, select, none {} other { कर्मचारी ने लिखा: {remark}}}'
  hinglish: '{date} ki shikayat {reference} {status, select, resolved {suljha di gayi hai} in_progress {par kaam chal raha hai} other {darj hai, aur staff ke intezaar mein hai}}.{remark, select, none {} other { Staff ne likha: {remark}}}'
  marathi: '{date} ची तक्रार {reference} {status, select, resolved {सोडवली आहे} in_progress {वर काम सुरू आहे} other {नोंदवलेली आहे, आणि कर्मचाऱ्याच्या प्रतीक्षेत आहे}}.{remark, select, none {} other { कर्मचाऱ्याने लिहिले: {remark}}}'

# The railway's refusals
refused.unknown_train:
  english: I could not find the train {train} in my timetable.
  hindi: ट्रेन {train} मेरी समय-सारणी में नहीं मिली।
  hinglish: Train {train} mere timetable mein nahi mili.
  marathi: गाडी {train} माझ्या वेळापत्रकात सापडली नाही.
refused.unknown_pnr:
  english: I could not find the PNR {pnr}. Please check the number.
  hindi: PNR {pnr} नहीं मिला। कृपया नंबर जाँच लें।
  hinglish: PNR {pnr} nahi mila. Kripya number check kar lein.
  marathi: PNR {pnr} सापडला नाही. कृपया क्रमांक तपासा.
refused.not_on_route:
  english: '{train} does not run between those stations.'
  hindi: '{train} इन स्टेशनों के बीच नहीं चलती।'
  hinglish: '{train} in stations ke beech nahi chalti.'
  marathi: '{train} या स्टेशनांदरम्यान धावत नाही.'
refused.not_running:
  english: It does not run on that day.
  hindi: यह उस दिन नहीं चलती।
  hinglish: Yeh us din nahi chalti.
  marathi: ही गाडी त्या दिवशी धावत नाही.
refused.not_reservable:
  english: I know of no reserved class for this, so I cannot quote or sell it.
  hindi: इसमें किसी आरक्षित श्रेणी की जानकारी मेरे पास नहीं है, इसलिए मैं न किराया बता सकता हूँ, न बुक कर सकता हूँ।
  hinglish: Ismein kisi reserved class ki jaankari mere paas nahi hai, isliye main na kiraya bata sakta hoon, na book kar sakta hoon.
  marathi: यातील कोणत्याही आरक्षित वर्गाची माहिती माझ्याकडे नाही, म्हणून मी भाडे सांगू किंवा बुक करू शकत नाही.
refused.no_such_class:
  english: '{train} does not have that class.'
  hindi: '{train} में यह श्रेणी नहीं है।'
  hinglish: '{train} mein yeh class nahi hai.'
  marathi: '{train} मध्ये हा वर्ग नाही.'
refused.no_fare:
  english: I do not know the fare for this journey.
  hindi: इस यात्रा का किराया मुझे पता नहीं है।
  hinglish: Is yatra ka kiraya mujhe pata nahi hai.
  marathi: या प्रवासाचे भाडे मला माहीत नाही.
refused.departed:
  english: The train's departure time has passed.
  hindi: ट्रेन के चलने का समय निकल चुका है।
  hinglish: Train ke chalne ka samay nikal chuka hai.
  marathi: गाडी सुटण्याची वेळ होऊन गेली आहे.
refused.too_early:
  english: Booking has not opened for that date.
  hindi: उस तारीख़ की बुकिंग अभी नहीं खुली है।
  hinglish: Us tareekh ki booking abhi nahi khuli hai.
  marathi: त्या तारखेचे बुकिंग अजून सुरू झालेले नाही.
refused.tatkal_not_open:
  english: Tatkal has not opened for that date. Say "general quota" for an ordinary ticket.
  hindi: उस तारीख़ का तत्काल अभी नहीं खुला है। साधारण टिकट के लिए "सामान्य कोटा" लिखें।
  hinglish: Us tareekh ka Tatkal abhi nahi khula hai. Normal ticket ke liye "general quota" likhein.
  marathi: त्या तारखेचे तत्काळ अजून सुरू झालेले नाही. साध्या तिकिटासाठी "सामान्य कोटा" लिहा.
refused.too_many_passengers:
  english: That is too many passengers for one ticket.
  hindi: एक टिकट पर इतने यात्री नहीं हो सकते।
  hinglish: Ek ticket par itne yatri nahi ho sakte.
  marathi: एका तिकिटावर इतके प्रवासी असू शकत नाहीत.
refused.full:
  english: There is no room, even on the waiting list. Try another date, class or train.
  hindi: वेटिंग में भी जगह नहीं है। दूसरी तारीख़, श्रेणी या ट्रेन देखें।
  hinglish: Waiting mein bhi jagah nahi hai. Doosri tareekh, class ya train dekhein.
  marathi: प्रतीक्षा यादीतही जागा नाही. दुसरी तारीख, वर्ग किंवा गाडी पाहा.
refused.offer_changed:
  english: 'That has changed since I showed it, so I have not gone ahead. Here it is now:'
  hindi: 'दिखाने के बाद इसमें बदलाव हुआ है, इसलिए मैं आगे नहीं बढ़ा। अब स्थिति यह है:'
  hinglish: 'Dikhane ke baad ismein badlav hua hai, isliye main aage nahi badha. Ab sthiti yeh hai:'
  marathi: 'दाखवल्यानंतर यात बदल झाला आहे, म्हणून मी पुढे गेलो नाही. आताची स्थिती ही आहे:'
refused.not_yours:
  english: Only the person who booked PNR {pnr} can do that.
  hindi: यह सिर्फ़ वही कर सकते हैं जिन्होंने PNR {pnr} बुक किया था।
  hinglish: Yeh sirf wahi kar sakte hain jinhone PNR {pnr} book kiya tha.
  marathi: हे फक्त PNR {pnr} बुक करणारी व्यक्तीच करू शकते.
refused.already_cancelled:
  english: PNR {pnr} has already been cancelled.
  hindi: PNR {pnr} पहले ही रद्द हो चुका है।
  hinglish: PNR {pnr} pehle hi cancel ho chuka hai.
  marathi: PNR {pnr} आधीच रद्द झाला आहे.
refused.journey_over:
  english: The journey of PNR {pnr} is over.
  hindi: PNR {pnr} की यात्रा पूरी हो चुकी है।
  hinglish: PNR {pnr} ki yatra poori ho chuki hai.
  marathi: PNR {pnr} चा प्रवास पूर्ण झाला आहे.
refused.no_seat_for_food:
  english: Food needs a confirmed or RAC seat, and PNR {pnr} is on the waiting list.
  hindi: खाने के लिए कन्फ़र्म या RAC सीट चाहिए, और PNR {pnr} अभी वेटिंग में है।
  hinglish: Khane ke liye confirm ya RAC seat chahiye, aur PNR {pnr} abhi waiting mein hai.
  marathi: जेवणासाठी कन्फर्म किंवा RAC सीट लागते, आणि PNR {pnr} अजून प्रतीक्षा यादीत आहे.
refused.no_such_traveller:
  english: PNR {pnr} has no such traveller.
  hindi: PNR {pnr} पर ऐसा कोई यात्री नहीं है।
  hinglish: PNR {pnr} par aisa koi yatri nahi hai.
  marathi: PNR {pnr} वर असा कोणताही प्रवासी नाही.
refused.unknown_complaint:
  english: I could not find that complaint.
  hindi: वह शिकायत नहीं मिली।
  hinglish: Woh shikayat nahi mili.
  marathi: ती तक्रार सापडली नाही.
refused.complaint_resolved:
  english: That complaint has been resolved.
  hindi: वह शिकायत सुलझाई जा चुकी है।
  hinglish: Woh shikayat suljhai ja chuki hai.
  marathi: ती तक्रार सोडवली गेली आहे.
refused.not_offered:
  english: Sorry, that cannot be done in this chat. The railway helpline is 139.
  hindi: माफ़ कीजिए, यह काम इस चैट में नहीं हो सकता। रेलवे हेल्पलाइन 139 है।
  hinglish: Maaf kijiye, yeh kaam is chat mein nahi ho sakta. Railway helpline 139 hai.
  marathi: माफ करा, हे काम या चॅटमध्ये होऊ शकत नाही. रेल्वे हेल्पलाइन 139 आहे.
refused.railway_down:
  english: "The railway's system is not answering. I have kept your details: please try again shortly."
  hindi: रेलवे का सिस्टम अभी जवाब नहीं दे रहा। आपकी जानकारी मेरे पास है, थोड़ी देर में फिर कोशिश करें।
  hinglish: Railway ka system abhi jawab nahi de raha. Aapki details mere paas hain, thodi der mein phir koshish karein.
  marathi: रेल्वेची यंत्रणा सध्या प्रतिसाद देत नाही. आपली माहिती माझ्याकडे आहे, थोड्या वेळाने पुन्हा प्रयत्न करा.
backend_down:
  english: 'Our system is not answering. I have kept your details: please try again shortly.'
  hindi: हमारा सिस्टम अभी जवाब नहीं दे रहा। आपकी जानकारी मेरे पास है, थोड़ी देर में फिर कोशिश करें।
  hinglish: Hamara system abhi jawab nahi de raha. Aapki details mere paas hain, thodi der mein phir koshish karein.
  marathi: आमची यंत्रणा सध्या प्रतिसाद देत नाही. आपली माहिती माझ्याकडे आहे, थोड्या वेळाने पुन्हा प्रयत्न करा.
outcome_unknown:
  english: 'I cannot tell whether it went through. Say yes to try again: it will not be done twice.'
  hindi: पता नहीं चला कि यह हुआ या नहीं। दोबारा कोशिश के लिए "हाँ" लिखें; यह दो बार नहीं होगा।
  hinglish: Pata nahi chala ki yeh hua ya nahi. Dobara koshish ke liye "haan" likhein; yeh do baar nahi hoga.
  marathi: हे झाले की नाही ते कळले नाही. पुन्हा प्रयत्न करण्यासाठी "होय" लिहा; हे दोनदा होणार नाही.

# Notes under a reply
note.sandbox:
  english: 'This is a sandbox: its tickets and orders are not real, and nothing is charged.'
  hindi: 'यह सैंडबॉक्स है: इसके टिकट और ऑर्डर असली नहीं हैं, और कोई पैसा नहीं कटता।'
  hinglish: 'Yeh sandbox hai: iske ticket aur order asli nahi hain, aur koi paisa nahi katta.'
  marathi: 'हा सँडबॉक्स आहे: यातील तिकिटे आणि ऑर्डर खऱ्या नाहीत, आणि पैसे कापले जात नाहीत.'
note.sandbox_pnr:
  english: 'This is a sandbox: it knows only its own PNRs, which are not real tickets.'
  hindi: 'यह सैंडबॉक्स है: इसमें सिर्फ़ यहीं बने PNR हैं, जो असली टिकट नहीं हैं।'
  hinglish: 'Yeh sandbox hai: ismein sirf yahin bane PNR hain, jo asli ticket nahi hain.'
  marathi: 'हा सँडबॉक्स आहे: यात फक्त इथेच बनलेले PNR आहेत, जी खरी तिकिटे नाहीत.'
note.sandbox_seats:
  english: "This is a sandbox: these are its own seats, not the railway's."
  hindi: 'यह सैंडबॉक्स है: ये इसकी अपनी सीटें हैं, रेलवे की नहीं।'
  hinglish: 'Yeh sandbox hai: ye iski apni seats hain, railway ki nahi.'
  marathi: 'हा सँडबॉक्स आहे: या त्याच्या स्वतःच्या जागा आहेत, रेल्वेच्या नाहीत.'
note.sandbox_complaint:
  english: 'This is a sandbox: to reach the railway itself, call 139.'
  hindi: 'यह सैंडबॉक्स है: रेलवे तक बात पहुँचाने के लिए 139 पर कॉल करें।'
  hinglish: 'Yeh sandbox hai: railway tak baat pahunchane ke liye 139 par call karein.'
  marathi: 'हा सँडबॉक्स आहे: रेल्वेपर्यंत पोहोचण्यासाठी 139 वर कॉल करा.'
note.estimated_fares:
  english: Fares are estimates; premium trains cost more.
  hindi: किराया अनुमानित है; प्रीमियम ट्रेनों में ज़्यादा लगता है।
  hinglish: Kiraya andaazan hai; premium trains mein zyada lagta hai.
  marathi: भाडे अंदाजे आहे; प्रीमियम गाड्यांना जास्त लागते.
note.berth:
  english: A berth that you wish for is given only if one is free.
  hindi: पसंद की बर्थ खाली होने पर ही मिलती है।
  hinglish: Pasand ki berth khali hone par hi milti hai.
  marathi: पसंतीचा बर्थ रिकामा असेल तरच मिळतो.
note.sample:
  english: The timetable is a small sample, and its times are only examples.
  hindi: समय-सारणी एक छोटा नमूना है, इसके समय सिर्फ़ उदाहरण हैं।
  hinglish: Timetable ek chhota sample hai, iske time sirf example hain.
  marathi: वेळापत्रक हा एक छोटा नमुना आहे, त्यातील वेळा फक्त उदाहरणे आहेत.
note.old:
  english: My timetable ended on {until}; trains may have changed since.
  hindi: मेरी समय-सारणी {until} तक की है; उसके बाद बदलाव हो सकते हैं।
  hinglish: Mera timetable {until} tak ka hai; uske baad badlav ho sakte hain.
  marathi: माझे वेळापत्रक {until} पर्यंतचे आहे; त्यानंतर बदल झालेले असू शकतात.

# Buttons
button.affirm:
  english: 'Yes'
  hindi: हाँ
  hinglish: Haan
  marathi: होय
button.deny:
  english: 'No'
  hindi: नहीं
  hinglish: Nahi
  marathi: नाही
button.book:
  english: Book it
  hindi: बुक करें
  hinglish: Book karein
  marathi: बुक करा
button.cancel:
  english: Cancel this ticket
  hindi: यह टिकट रद्द करें
  hinglish: Yeh ticket cancel karein
  marathi: हे तिकीट रद्द करा
button.orderFood:
  english: Order it
  hindi: ऑर्डर करें
  hinglish: Order karein
  marathi: ऑर्डर करा
button.declared:
  english: Do it
  hindi: कर दें
  hinglish: Kar dein
  marathi: करा
button.retry:
  english: Try again
  hindi: फिर कोशिश करें
  hinglish: Phir koshish karein
  marathi: पुन्हा प्रयत्न करा
button.more:
  english: More trains
  hindi: और ट्रेनें
  hinglish: Aur trains
  marathi: आणखी गाड्या
button.nearby:
  english: Try {station}
  hindi: '{station} देखें'
  hinglish: '{station} dekhein'
  marathi: '{station} पाहा'
button.return:
  english: Book the way back
  hindi: वापसी का टिकट
  hinglish: Wapsi ka ticket
  marathi: परतीचे तिकीट
button.human:
  english: Talk to a person
  hindi: किसी व्यक्ति से बात करें
  hinglish: Kisi vyakti se baat karein
  marathi: कर्मचाऱ्याशी बोला
button.pnr_status:
  english: PNR status
  hindi: PNR स्थिति
  hinglish: PNR status
  marathi: PNR स्थिती
button.my_bookings:
  english: My tickets
  hindi: मेरे टिकट
  hinglish: Mere ticket
  marathi: माझी तिकिटे
button.train_schedule:
  english: Timetable
  hindi: समय-सारणी
  hinglish: Timetable
  marathi: वेळापत्रक
button.departures:
  english: Departures
  hindi: जाने वाली ट्रेनें
  hinglish: Jane wali trains
  marathi: सुटणाऱ्या गाड्या
button.ticket_booking:
  english: Book a ticket
  hindi: टिकट बुक करें
  hinglish: Ticket book karein
  marathi: तिकीट बुक करा
button.tatkal_booking:
  english: Tatkal
  hindi: तत्काल
  hinglish: Tatkal
  marathi: तत्काळ
button.ticket_cancel:
  english: Cancel a ticket
  hindi: टिकट रद्द करें
  hinglish: Ticket cancel karein
  marathi: तिकीट रद्द करा
button.refund_status:
  english: My refund
  hindi: मेरा रिफ़ंड
  hinglish: Mera refund
  marathi: माझा परतावा
button.seat_availability:
  english: Check seats
  hindi: सीट देखें
  hinglish: Seat dekhein
  marathi: जागा पाहा
button.fare_enquiry:
  english: Fares
  hindi: किराया
  hinglish: Kiraya
  marathi: भाडे
button.platform_info:
  english: Platform
  hindi: प्लेटफ़ॉर्म
  hinglish: Platform
  marathi: प्लॅटफॉर्म
button.coach_position:
  english: Coach position
  hindi: कोच की जगह
  hinglish: Coach position
  marathi: डब्याची जागा
button.live_status:
  english: Where is my train?
  hindi: ट्रेन कहाँ है?
  hinglish: Train kahan hai?
  marathi: गाडी कुठे आहे?
button.food_order:
  english: Order food
  hindi: खाना मँगाएँ
  hinglish: Khana mangayein
  marathi: जेवण मागवा
button.complaint:
  english: Complain
  hindi: शिकायत करें
  hinglish: Shikayat karein
  marathi: तक्रार करा
button.complaint_status:
  english: My complaints
  hindi: मेरी शिकायतें
  hinglish: Meri shikayatein
  marathi: माझ्या तक्रारी
button.general_query:
  english: Ask about a rule
  hindi: नियम पूछें
  hinglish: Niyam poochein
  marathi: नियम विचारा
