# All that the assistant says, as ICU messages. Your own copy needs only the replies that you change, and each may use
# the {placeholders} that it has here.

# Small talk
greeting:
  english: Namaste! I can find trains, seats and fares, book or cancel tickets, check a PNR, order food and take complaints. What do you need?
  hindi: नमस्ते! मैं ट्रेन, सीट और किराया बताने, टिकट बुक या रद्द करने, PNR देखने, खाना मँगाने और शिकायत दर्ज करने में मदद करता हूँ। बताइए, क्या चाहिए?
  hinglish: Namaste! Main train, seat aur kiraya batane, ticket book ya cancel karne, PNR dekhne, khana mangane aur shikayat darj karne mein madad karta hoon. Bataiye, kya chahiye?
thanks:
  english: You are welcome. Have a good journey!
  hindi: आपका स्वागत है। आपकी यात्रा शुभ हो!
  hinglish: Aapka swagat hai. Aapki yatra shubh ho!
out_of_scope:
  english: Sorry, I can only help with train travel.
  hindi: माफ़ कीजिए, मैं सिर्फ़ रेल यात्रा में मदद कर सकता हूँ।
  hinglish: Maaf kijiye, main sirf rail yatra mein madad kar sakta hoon.
switched_off:
  english: Sorry, that cannot be done in this chat. The railway helpline is 139.
  hindi: माफ़ कीजिए, यह काम इस चैट में नहीं हो सकता। रेलवे हेल्पलाइन 139 है।
  hinglish: Maaf kijiye, yeh kaam is chat mein nahi ho sakta. Railway helpline 139 hai.
noted:
  english: All right. What would you like to do?
  hindi: ठीक है। आप क्या करना चाहेंगे?
  hinglish: Theek hai. Aap kya karna chahenge?
anything_else:
  english: Is there anything else I can do?
  hindi: और कुछ मदद करूँ?
  hinglish: Aur kuch madad karoon?
dropped:
  english: All right, I have left that. Anything else?
  hindi: ठीक है, उसे रहने देते हैं। और कुछ?
  hinglish: Theek hai, use rehne dete hain. Aur kuch?
called_off:
  english: All right, I will not go ahead. Anything else?
  hindi: ठीक है, मैं आगे नहीं बढ़ूँगा। और कुछ?
  hinglish: Theek hai, main aage nahi badhunga. Aur kuch?
closest_answer:
  english: 'I may not have your exact answer. This is the closest:'
  hindi: 'शायद आपके सवाल का सटीक जवाब मेरे पास न हो। सबसे क़रीबी जानकारी यह है:'
  hinglish: 'Shayad aapke sawal ka exact jawab mere paas na ho. Sabse kareebi jaankari yeh hai:'
no_answer:
  english: I do not have an answer to that. You can ask a person here, or call 139.
  hindi: इसका जवाब मेरे पास नहीं है। आप यहाँ किसी व्यक्ति से पूछ सकते हैं, या 139 पर कॉल करें।
  hinglish: Iska jawab mere paas nahi hai. Aap yahan kisi vyakti se pooch sakte hain, ya 139 par call karein.
secrets_hidden:
  english: Please never send an OTP, a PIN, a password, or a card or identity number here. I have hidden that one.
  hindi: कृपया यहाँ OTP, पिन, पासवर्ड, कार्ड या पहचान पत्र का नंबर कभी न भेजें। मैंने उसे छिपा दिया है।
  hinglish: Kripya yahan OTP, PIN, password, card ya ID number kabhi na bhejein. Maine use chhupa diya hai.

# People
emergency:
  english: Call 139 (railway) or 112 (any emergency) now, and tell the TTE, the guard or the RPF.
  hindi: तुरंत 139 (रेलवे) या 112 (कोई भी आपात स्थिति) पर कॉल करें, और TTE, गार्ड या RPF को बताएँ।
  hinglish: Turant 139 (railway) ya 112 (koi bhi emergency) par call karein, aur TTE, guard ya RPF ko batayein.
unsure:
  english: I am not sure what you need.
  hindi: मैं ठीक से समझ नहीं पाया।
  hinglish: Main theek se samajh nahi paya.
handed_over:
  english: I have passed this conversation to a person, who will answer here. Your reference is {reference}.
  hindi: मैंने यह बातचीत हमारे कर्मचारी को भेज दी है, वे यहीं जवाब देंगे। आपका संदर्भ नंबर {reference} है।
  hinglish: Maine yeh baatcheet hamare staff ko bhej di hai, woh yahin jawab denge. Aapka reference {reference} hai.
nobody_online:
  english: None of our staff is online now. I have left this conversation for them, with the reference {reference}. For help at once, call 139. I can go on answering meanwhile.
  hindi: अभी कोई कर्मचारी ऑनलाइन नहीं है। मैंने यह बातचीत उनके लिए छोड़ दी है, संदर्भ नंबर {reference} है। तुरंत मदद के लिए 139 पर कॉल करें। तब तक आप मुझसे पूछ सकते हैं।
  hinglish: Abhi koi staff online nahi hai. Maine yeh baatcheet unke liye chhod di hai, reference {reference} hai. Turant madad ke liye 139 par call karein. Tab tak aap mujhse pooch sakte hain.

# Questions
ask.pnr:
  english: What is the 10-digit PNR?
  hindi: 10 अंकों का PNR नंबर बताइए।
  hinglish: 10 digit ka PNR number bataiye.
ask.which_booking:
  english: Which ticket? Choose one, or give its PNR.
  hindi: कौन सा टिकट? एक चुनें, या उसका PNR बताइए।
  hinglish: Kaun sa ticket? Ek chunein, ya uska PNR bataiye.
ask.train:
  english: Which train? Give its number or name.
  hindi: कौन सी ट्रेन? नंबर या नाम बताइए।
  hinglish: Kaun si train? Number ya naam bataiye.
ask.which_train:
  english: Which of these trains?
  hindi: इनमें से कौन सी ट्रेन?
  hinglish: Inmein se kaun si train?
ask.train_or_route:
  english: Which train, or between which stations?
  hindi: कौन सी ट्रेन, या कहाँ से कहाँ तक?
  hinglish: Kaun si train, ya kahan se kahan tak?
ask.origin:
  english: From which station?
  hindi: किस स्टेशन से?
  hinglish: Kis station se?
ask.tatkal_origin:
  english: To book one, tell me which station you start from.
  hindi: बुक करना हो तो बताइए, किस स्टेशन से जाना है?
  hinglish: Book karna ho to bataiye, kis station se jana hai?
ask.destination:
  english: To which station?
  hindi: किस स्टेशन तक जाना है?
  hinglish: Kis station tak jana hai?
ask.other_route:
  english: Would you like to try another station?
  hindi: कोई और स्टेशन देखना चाहेंगे?
  hinglish: Koi aur station dekhna chahenge?
ask.station:
  english: At which station?
  hindi: किस स्टेशन पर?
  hinglish: Kis station par?
ask.date:
  english: On which date?
  hindi: किस तारीख़ को?
  hinglish: Kis tareekh ko?
ask.class:
  english: Which class?
  hindi: कौन सी श्रेणी?
  hinglish: Kaun si class?
ask.quota:
  english: General quota or Tatkal?
  hindi: सामान्य कोटा या तत्काल?
  hinglish: General quota ya Tatkal?
ask.coach:
  english: Which coach, such as B2?
  hindi: कौन सा कोच, जैसे B2?
  hinglish: Kaun sa coach, jaise B2?
ask.platform:
  english: Which platform? Write it as "platform 4".
  hindi: 'कौन सा प्लेटफ़ॉर्म? ऐसे लिखें: "प्लेटफ़ॉर्म 4"।'
  hinglish: 'Kaun sa platform? Aise likhein: "platform 4".'
ask.passengers:
  english: How many are travelling? Write it as "2 people".
  hindi: 'कितने लोग जाएँगे? ऐसे लिखें: "2 लोग"।'
  hinglish: 'Kitne log jayenge? Aise likhein: "2 log".'
ask.travellers:
  english: 'Who is travelling? Give each name, age and gender, such as: Asha 34 F, Om 8 M'
  hindi: 'कौन-कौन जाएगा? हर यात्री का नाम, उम्र और लिंग लिखें, जैसे: आशा 34 महिला, ओम 8 पुरुष'
  hinglish: 'Kaun kaun jayega? Har yatri ka naam, umar aur gender likhein, jaise: Asha 34 F, Om 8 M'
ask.more_travellers:
  english: Please give the name, age and gender of {count} more.
  hindi: बाकी {count} का भी नाम, उम्र और लिंग लिखें।
  hinglish: Baaki {count} ka bhi naam, umar aur gender likhein.
ask.dishes:
  english: What would you like? Give the full names, with up to {most} of each.
  hindi: क्या मँगाना है? पूरा नाम लिखें; हर चीज़ ज़्यादा से ज़्यादा {most}।
  hinglish: Kya mangana hai? Poora naam likhein; har cheez zyada se zyada {most}.
ask.details:
  english: Please tell me what went wrong.
  hindi: बताइए, क्या परेशानी हुई?
  hinglish: Bataiye, kya pareshani hui?
ask.where:
  english: Sorry about that. To file it, which train or PNR is it about? Say no if there is none.
  hindi: असुविधा के लिए खेद है। दर्ज करने के लिए ट्रेन नंबर या PNR बताइए। न हो तो "नहीं" लिखें।
  hinglish: Pareshani ke liye khed hai. Darj karne ke liye train number ya PNR bataiye. Na ho to "nahi" likhein.
ask.question:
  english: What would you like to know?
  hindi: आप क्या जानना चाहते हैं?
  hinglish: Aap kya janna chahte hain?
confirm.book:
  english: Shall I book it?
  hindi: बुक कर दूँ?
  hinglish: Book kar doon?
confirm.cancel:
  english: Shall I cancel it? That cannot be undone.
  hindi: रद्द कर दूँ? इसे वापस नहीं लिया जा सकता।
  hinglish: Cancel kar doon? Ise wapas nahi liya ja sakta.
confirm.orderFood:
  english: Shall I order it?
  hindi: ऑर्डर कर दूँ?
  hinglish: Order kar doon?
proposal.unconfirmed:
  english: 'I have not gone ahead. If all of this is right, answer with just a yes:'
  hindi: 'मैं अभी आगे नहीं बढ़ा हूँ। यह सब ठीक है तो सिर्फ़ "हाँ" लिखें:'
  hinglish: 'Main abhi aage nahi badha hoon. Yeh sab theek hai to sirf "haan" likhein:'
proposal.lapsed:
  english: 'That was a while ago, so please check it once more:'
  hindi: 'इसे कुछ समय हो गया है, इसलिए एक बार फिर देख लीजिए:'
  hinglish: 'Ise kuch samay ho gaya hai, isliye ek baar phir dekh lijiye:'
proposal.superseded:
  english: 'That yes was to an earlier question, so I have not gone ahead. This is the one that is open:'
  hindi: 'वह "हाँ" पहले के सवाल के लिए थी, इसलिए मैं आगे नहीं बढ़ा। अभी का सवाल यह है:'
  hinglish: 'Woh "haan" pehle ke sawal ke liye thi, isliye main aage nahi badha. Abhi ka sawal yeh hai:'
unasked.book:
  english: I have booked nothing. If you want this ticket, say "book it".
  hindi: मैंने कुछ बुक नहीं किया है। यह टिकट चाहिए तो "बुक करो" लिखें।
  hinglish: Maine kuch book nahi kiya hai. Yeh ticket chahiye to "book karo" likhein.
unasked.cancel:
  english: Your ticket stays as it is. If you want it cancelled, say "cancel it".
  hindi: आपका टिकट जैसा है वैसा ही रहेगा। रद्द करना हो तो "रद्द करो" लिखें।
  hinglish: Aapka ticket jaisa hai waisa hi rahega. Cancel karna ho to "cancel karo" likhein.
unasked.orderFood:
  english: I have ordered nothing. If you want this, say "order it".
  hindi: मैंने कुछ ऑर्डर नहीं किया है। यह चाहिए तो "ऑर्डर करो" लिखें।
  hinglish: Maine kuch order nahi kiya hai. Yeh chahiye to "order karo" likhein.

# Values that cannot be used
mistake.berth_choice:
  english: I cannot ask for a particular berth or seat. The railway allots them.
  hindi: मैं पसंद की बर्थ या सीट नहीं माँग सकता। वह रेलवे तय करता है।
  hinglish: Main pasand ki berth ya seat nahi maang sakta. Woh railway tay karta hai.
mistake.impossible_date:
  english: There is no such date.
  hindi: ऐसी कोई तारीख़ नहीं होती।
  hinglish: Aisi koi tareekh nahi hoti.
mistake.vague_date:
  english: I need the exact day.
  hindi: मुझे पक्की तारीख़ चाहिए।
  hinglish: Mujhe pakki tareekh chahiye.
mistake.past_date:
  english: '{date} has passed.'
  hindi: '{date} बीत चुकी है।'
  hinglish: '{date} beet chuki hai.'
mistake.bad_pnr:
  english: A PNR has 10 digits.
  hindi: PNR में 10 अंक होते हैं।
  hinglish: PNR mein 10 digit hote hain.
mistake.bad_train_number:
  english: A train number has 5 digits.
  hindi: ट्रेन नंबर में 5 अंक होते हैं।
  hinglish: Train number mein 5 digit hote hain.
mistake.same_station:
  english: The journey starts and ends at the same station.
  hindi: चलने और पहुँचने का स्टेशन एक ही है।
  hinglish: Chalne aur pahunchne ka station ek hi hai.
mistake.too_many:
  english: One ticket can hold {most} passengers at most.
  hindi: एक टिकट पर ज़्यादा से ज़्यादा {most} यात्री हो सकते हैं।
  hinglish: Ek ticket par zyada se zyada {most} yatri ho sakte hain.

# Trains
trains_between:
  english: 'Trains from {origin} to {destination}{date, select, none {} other { on {date}}}:'
  hindi: '{origin} से {destination} की ट्रेनें{date, select, none {} other {, {date}}}:'
  hinglish: '{origin} se {destination} ki trains{date, select, none {} other {, {date}}}:'
line.leg:
  english: '{train}: {from} {departure} → {to} {arrival}'
  hindi: '{train}: {from} {departure} → {to} {arrival}'
  hinglish: '{train}: {from} {departure} → {to} {arrival}'
line.estimated:
  english: '{times} (estimated)'
  hindi: '{times} (अनुमानित)'
  hinglish: '{times} (andaazan)'
line.departures:
  english: leaves at {times}
  hindi: '{times} बजे चलती है'
  hinglish: '{times} baje chalti hai'
line.begins:
  english: runs from {date}
  hindi: '{date} से चलेगी'
  hinglish: '{date} se chalegi'
more_trains:
  english: '{count} more: {numbers}'
  hindi: '{count} और: {numbers}'
  hinglish: '{count} aur: {numbers}'
no_direct_train:
  english: I know of no direct train from {origin} to {destination}.
  hindi: '{origin} से {destination} की कोई सीधी ट्रेन मुझे नहीं मिली।'
  hinglish: '{origin} se {destination} ki koi seedhi train mujhe nahi mili.'
no_train_that_day:
  english: 'No train is left from {origin} to {destination} on {date}. These are its trains and their days:'
  hindi: '{date} को {origin} से {destination} की कोई ट्रेन नहीं है। इस रास्ते की ट्रेनें और उनके दिन:'
  hinglish: '{date} ko {origin} se {destination} ki koi train nahi hai. Is route ki trains aur unke din:'
not_that_train:
  english: '{train} is not among the trains for this journey.'
  hindi: इस यात्रा की ट्रेनों में {train} नहीं है।
  hinglish: Is yatra ki trains mein {train} nahi hai.
timetable:
  english: '{train} leaves {origin}: {days}.'
  hindi: '{train}, {origin} से चलती है: {days}।'
  hinglish: '{train}, {origin} se chalti hai: {days}.'
due_at:
  english: By the timetable, {stop}
  hindi: समय-सारणी के अनुसार, {stop}
  hinglish: Timetable ke hisaab se, {stop}
no_stop:
  english: '{train} does not stop at {station}.'
  hindi: '{train} {station} पर नहीं रुकती।'
  hinglish: '{train} {station} par nahi rukti.'
days.daily:
  english: daily
  hindi: रोज़
  hinglish: roz
days.some:
  english: on certain dates
  hindi: कुछ तारीख़ों पर
  hinglish: kuch tareekhon par
platform:
  english: "{train} is scheduled for platform {platform} at {station}. That can change: check the station's display."
  hindi: '{station} पर {train} का निर्धारित प्लेटफ़ॉर्म {platform} है। यह बदल सकता है, स्टेशन का डिस्प्ले ज़रूर देखें।'
  hinglish: '{station} par {train} ka scheduled platform {platform} hai. Yeh badal sakta hai, station ka display zaroor dekhein.'
platform.unknown:
  english: I do not know the platform of {train} at {station}. Check the station's display, or call 139.
  hindi: '{station} पर {train} का प्लेटफ़ॉर्म मुझे पता नहीं है। स्टेशन का डिस्प्ले देखें, या 139 पर कॉल करें।'
  hinglish: '{station} par {train} ka platform mujhe pata nahi hai. Station ka display dekhein, ya 139 par call karein.'
run:
  english: '{train}, starting on {date}:'
  hindi: '{date} को चलने वाली {train}:'
  hinglish: '{date} ko chalne wali {train}:'
run.cancelled:
  english: It is reported as cancelled.
  hindi: इसके रद्द होने की सूचना है।
  hinglish: Iske cancel hone ki soochna hai.
run.scheduled:
  english: I have no live report. This is only where the timetable puts it.
  hindi: मेरे पास लाइव जानकारी नहीं है। यह सिर्फ़ समय-सारणी के अनुसार है।
  hinglish: Mere paas live jaankari nahi hai. Yeh sirf timetable ke hisaab se hai.
run.live:
  english: It is reported {minutes, plural, =0 {on time} one {# minute late} other {# minutes late}}.
  hindi: 'लाइव सूचना: {minutes, plural, =0 {समय पर} other {# मिनट देर से}}।'
  hinglish: 'Live report: {minutes, plural, =0 {time par} other {# minute late}}.'
run.skips:
  english: This run is reported not to stop at {station}.
  hindi: सूचना है कि इस बार यह {station} पर नहीं रुकेगी।
  hinglish: Soochna hai ki is baar yeh {station} par nahi rukegi.
run.left:
  english: 'Last stop: {station}, {time}'
  hindi: 'पिछला स्टेशन: {station}, {time}'
  hinglish: 'Pichhla station: {station}, {time}'
run.next:
  english: 'Next stop: {station}, {time}'
  hindi: 'अगला स्टेशन: {station}, {time}'
  hinglish: 'Agla station: {station}, {time}'
run.starts:
  english: 'It is yet to leave {station}: {time}'
  hindi: '{station} से अभी चलनी है: {time}'
  hinglish: '{station} se abhi chalni hai: {time}'
run.ended:
  english: 'Its journey ended at {station}: {time}'
  hindi: '{station} पर यात्रा पूरी हो चुकी है: {time}'
  hinglish: '{station} par yatra poori ho chuki hai: {time}'

# Seats and fares
availability:
  english: '{quota, select, tatkal {Tatkal seats} other {Seats}} from {origin} to {destination} on {date}:'
  hindi: '{date} को {origin} से {destination} की {quota, select, tatkal {तत्काल } other {}}सीटें:'
  hinglish: '{date} ko {origin} se {destination} ki {quota, select, tatkal {Tatkal } other {}}seats:'
line.offer:
  english: '{class} ₹{fare, number} ({standing, select, confirmed {{free} free} rac {RAC} waiting {waiting list} other {full}})'
  hindi: '{class} ₹{fare, number} ({standing, select, confirmed {{free} खाली} rac {RAC} waiting {वेटिंग} other {जगह नहीं}})'
  hinglish: '{class} ₹{fare, number} ({standing, select, confirmed {{free} khali} rac {RAC} waiting {waiting} other {jagah nahi}})'
fares:
  english: '{quota, select, tatkal {Tatkal fares} other {Fares}} for one passenger from {origin} to {destination}:'
  hindi: '{origin} से {destination} का एक यात्री का {quota, select, tatkal {तत्काल } other {}}किराया:'
  hinglish: '{origin} se {destination} ka ek yatri ka {quota, select, tatkal {Tatkal } other {}}kiraya:'
line.fare:
  english: '{class} ₹{fare, number}'
  hindi: '{class} ₹{fare, number}'
  hinglish: '{class} ₹{fare, number}'
unreserved:
  english: Unreserved tickets are sold at the station and in the railway's own app. I only know the reserved classes.
  hindi: अनारक्षित टिकट स्टेशन पर और रेलवे के ऐप में मिलते हैं। मेरे पास सिर्फ़ आरक्षित श्रेणियों की जानकारी है।
  hinglish: Unreserved ticket station par aur railway ke app mein milte hain. Mere paas sirf reserved classes ki jaankari hai.
class_not_on_sale:
  english: '{class} is not on sale in {train}{quota, select, tatkal { under Tatkal now} other {}}.'
  hindi: '{train} में {quota, select, tatkal {अभी तत्काल में } other {}}{class} उपलब्ध नहीं है।'
  hinglish: '{train} mein {quota, select, tatkal {abhi Tatkal mein } other {}}{class} available nahi hai.'
tatkal_rules:
  english: 'Tatkal opens on the day before the train leaves its first station: at {ac} for AC classes and {other} for the others. A ticket holds up to {most} passengers, needs an Aadhaar check, and is not refunded once confirmed.'
  hindi: 'तत्काल बुकिंग ट्रेन के पहले स्टेशन से चलने के एक दिन पहले खुलती है: AC के लिए {ac} बजे, बाकी के लिए {other} बजे। एक टिकट पर {most} यात्री तक हो सकते हैं, आधार सत्यापन ज़रूरी है, और कन्फ़र्म टिकट पर रिफ़ंड नहीं मिलता।'
  hinglish: 'Tatkal booking train ke pehle station se chalne ke ek din pehle khulti hai: AC ke liye {ac} baje, baaki ke liye {other} baje. Ek ticket par {most} yatri tak ho sakte hain, Aadhaar verification zaroori hai, aur confirm ticket par refund nahi milta.'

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
booked:
  english: Booked.
  hindi: टिकट बुक हो गया।
  hinglish: Ticket book ho gaya.
pay:
  english: 'To finish, pay here: {url}'
  hindi: 'पूरा करने के लिए यहाँ भुगतान करें: {url}'
  hinglish: 'Poora karne ke liye yahan payment karein: {url}'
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
no_such_booking:
  english: None of your tickets fits that.
  hindi: आपका कोई टिकट इससे मेल नहीं खाता।
  hinglish: Aapka koi ticket isse mel nahi khata.
booking.cancelled:
  english: This ticket has been cancelled.
  hindi: यह टिकट रद्द हो चुका है।
  hinglish: Yeh ticket cancel ho chuka hai.
line.passenger:
  english: Passenger {number}
  hindi: यात्री {number}
  hinglish: Yatri {number}
line.place:
  english: '{who}: {standing, select, confirmed {confirmed{coach, select, none {} other {, coach {coach}, seat {berth}}}} rac {RAC {position}} other {waiting list {position}}}'
  hindi: '{who}: {standing, select, confirmed {कन्फ़र्म{coach, select, none {} other {, कोच {coach}, सीट {berth}}}} rac {RAC {position}} other {वेटिंग {position}}}'
  hinglish: '{who}: {standing, select, confirmed {confirm{coach, select, none {} other {, coach {coach}, seat {berth}}}} rac {RAC {position}} other {waiting {position}}}'
summary.refund:
  english: 'Cancelling {count, plural, one {it} other {for all # passengers}} now gives back ₹{refund, number}, after a charge of ₹{charge, number}.'
  hindi: 'अभी {count, plural, =1 {} other {सभी # यात्रियों का }}टिकट रद्द करने पर ₹{charge, number} कटेंगे और ₹{refund, number} वापस मिलेंगे।'
  hinglish: 'Abhi {count, plural, =1 {} other {sabhi # yatriyon ka }}ticket cancel karne par ₹{charge, number} katenge aur ₹{refund, number} wapas milenge.'
cancelled:
  english: PNR {pnr} is cancelled. The refund is ₹{refund, number}.
  hindi: PNR {pnr} रद्द हो गया। रिफ़ंड ₹{refund, number} है।
  hinglish: PNR {pnr} cancel ho gaya. Refund ₹{refund, number} hai.

# Food and complaints
line.dish:
  english: '{name} ₹{price, number}'
  hindi: '{name} ₹{price, number}'
  hinglish: '{name} ₹{price, number}'
summary.food:
  english: '{dishes}, to the seat of PNR {pnr}. Total ₹{total, number}.'
  hindi: '{dishes}, PNR {pnr} की सीट पर। कुल ₹{total, number}।'
  hinglish: '{dishes}, PNR {pnr} ki seat par. Kul ₹{total, number}.'
ordered:
  english: Your order is placed, with the reference {reference}.
  hindi: आपका ऑर्डर हो गया। संदर्भ नंबर {reference} है।
  hinglish: Aapka order ho gaya. Reference {reference} hai.
complained:
  english: Your complaint{about, select, none {} other { ({about})}} is filed, with the reference {reference}.
  hindi: आपकी शिकायत{about, select, none {} other { ({about})}} दर्ज हो गई। संदर्भ नंबर {reference} है।
  hinglish: Aapki shikayat{about, select, none {} other { ({about})}} darj ho gayi. Reference {reference} hai.

# The railway's refusals
refused.unknown_train:
  english: I could not find the train {train} in my timetable.
  hindi: ट्रेन {train} मेरी समय-सारणी में नहीं मिली।
  hinglish: Train {train} mere timetable mein nahi mili.
refused.unknown_pnr:
  english: I could not find the PNR {pnr}. Please check the number.
  hindi: PNR {pnr} नहीं मिला। कृपया नंबर जाँच लें।
  hinglish: PNR {pnr} nahi mila. Kripya number check kar lein.
refused.not_on_route:
  english: '{train} does not run between those stations.'
  hindi: '{train} इन स्टेशनों के बीच नहीं चलती।'
  hinglish: '{train} in stations ke beech nahi chalti.'
refused.not_running:
  english: It does not run on that day.
  hindi: यह उस दिन नहीं चलती।
  hinglish: Yeh us din nahi chalti.
refused.not_reservable:
  english: I know of no reserved class for this, so I cannot quote or sell it.
  hindi: इसमें किसी आरक्षित श्रेणी की जानकारी मेरे पास नहीं है, इसलिए मैं न किराया बता सकता हूँ, न बुक कर सकता हूँ।
  hinglish: Ismein kisi reserved class ki jaankari mere paas nahi hai, isliye main na kiraya bata sakta hoon, na book kar sakta hoon.
refused.no_such_class:
  english: '{train} does not have that class.'
  hindi: '{train} में यह श्रेणी नहीं है।'
  hinglish: '{train} mein yeh class nahi hai.'
refused.no_fare:
  english: I do not know the fare for this journey.
  hindi: इस यात्रा का किराया मुझे पता नहीं है।
  hinglish: Is yatra ka kiraya mujhe pata nahi hai.
refused.departed:
  english: The train's departure time has passed.
  hindi: ट्रेन के चलने का समय निकल चुका है।
  hinglish: Train ke chalne ka samay nikal chuka hai.
refused.too_early:
  english: Booking has not opened for that date.
  hindi: उस तारीख़ की बुकिंग अभी नहीं खुली है।
  hinglish: Us tareekh ki booking abhi nahi khuli hai.
refused.tatkal_not_open:
  english: Tatkal has not opened for that date. Say "general quota" for an ordinary ticket.
  hindi: उस तारीख़ का तत्काल अभी नहीं खुला है। साधारण टिकट के लिए "सामान्य कोटा" लिखें।
  hinglish: Us tareekh ka Tatkal abhi nahi khula hai. Normal ticket ke liye "general quota" likhein.
refused.too_many_passengers:
  english: That is too many passengers for one ticket.
  hindi: एक टिकट पर इतने यात्री नहीं हो सकते।
  hinglish: Ek ticket par itne yatri nahi ho sakte.
refused.full:
  english: There is no room, even on the waiting list. Try another date, class or train.
  hindi: वेटिंग में भी जगह नहीं है। दूसरी तारीख़, श्रेणी या ट्रेन देखें।
  hinglish: Waiting mein bhi jagah nahi hai. Doosri tareekh, class ya train dekhein.
refused.offer_changed:
  english: 'That has changed since I showed it, so I have not gone ahead. Here it is now:'
  hindi: 'दिखाने के बाद इसमें बदलाव हुआ है, इसलिए मैं आगे नहीं बढ़ा। अब स्थिति यह है:'
  hinglish: 'Dikhane ke baad ismein badlav hua hai, isliye main aage nahi badha. Ab sthiti yeh hai:'
refused.not_yours:
  english: Only the person who booked PNR {pnr} can do that.
  hindi: यह सिर्फ़ वही कर सकते हैं जिन्होंने PNR {pnr} बुक किया था।
  hinglish: Yeh sirf wahi kar sakte hain jinhone PNR {pnr} book kiya tha.
refused.already_cancelled:
  english: PNR {pnr} has already been cancelled.
  hindi: PNR {pnr} पहले ही रद्द हो चुका है।
  hinglish: PNR {pnr} pehle hi cancel ho chuka hai.
refused.journey_over:
  english: The journey of PNR {pnr} is over.
  hindi: PNR {pnr} की यात्रा पूरी हो चुकी है।
  hinglish: PNR {pnr} ki yatra poori ho chuki hai.
refused.no_seat_for_food:
  english: Food needs a confirmed or RAC seat, and PNR {pnr} is on the waiting list.
  hindi: खाने के लिए कन्फ़र्म या RAC सीट चाहिए, और PNR {pnr} अभी वेटिंग में है।
  hinglish: Khane ke liye confirm ya RAC seat chahiye, aur PNR {pnr} abhi waiting mein hai.
refused.railway_down:
  english: "The railway's system is not answering. I have kept your details: please try again shortly."
  hindi: रेलवे का सिस्टम अभी जवाब नहीं दे रहा। आपकी जानकारी मेरे पास है, थोड़ी देर में फिर कोशिश करें।
  hinglish: Railway ka system abhi jawab nahi de raha. Aapki details mere paas hain, thodi der mein phir koshish karein.
outcome_unknown:
  english: 'I cannot tell whether it went through. Say yes to try again: it will not be done twice.'
  hindi: पता नहीं चला कि यह हुआ या नहीं। दोबारा कोशिश के लिए "हाँ" लिखें; यह दो बार नहीं होगा।
  hinglish: Pata nahi chala ki yeh hua ya nahi. Dobara koshish ke liye "haan" likhein; yeh do baar nahi hoga.

# Notes under a reply
note.sandbox:
  english: 'This is a sandbox: its tickets and orders are not real, and nothing is charged.'
  hindi: 'यह सैंडबॉक्स है: इसके टिकट और ऑर्डर असली नहीं हैं, और कोई पैसा नहीं कटता।'
  hinglish: 'Yeh sandbox hai: iske ticket aur order asli nahi hain, aur koi paisa nahi katta.'
note.sandbox_pnr:
  english: 'This is a sandbox: it knows only its own PNRs, which are not real tickets.'
  hindi: 'यह सैंडबॉक्स है: इसमें सिर्फ़ यहीं बने PNR हैं, जो असली टिकट नहीं हैं।'
  hinglish: 'Yeh sandbox hai: ismein sirf yahin bane PNR hain, jo asli ticket nahi hain.'
note.sandbox_seats:
  english: "This is a sandbox: these are its own seats, not the railway's."
  hindi: 'यह सैंडबॉक्स है: ये इसकी अपनी सीटें हैं, रेलवे की नहीं।'
  hinglish: 'Yeh sandbox hai: ye iski apni seats hain, railway ki nahi.'
note.sandbox_complaint:
  english: 'This is a sandbox: to reach the railway itself, call 139.'
  hindi: 'यह सैंडबॉक्स है: रेलवे तक बात पहुँचाने के लिए 139 पर कॉल करें।'
  hinglish: 'Yeh sandbox hai: railway tak baat pahunchane ke liye 139 par call karein.'
note.estimated_fares:
  english: Fares are estimates; premium trains cost more.
  hindi: किराया अनुमानित है; प्रीमियम ट्रेनों में ज़्यादा लगता है।
  hinglish: Kiraya andaazan hai; premium trains mein zyada lagta hai.
note.sample:
  english: The timetable is a small sample, and its times are only examples.
  hindi: समय-सारणी एक छोटा नमूना है, इसके समय सिर्फ़ उदाहरण हैं।
  hinglish: Timetable ek chhota sample hai, iske time sirf example hain.
note.old:
  english: My timetable ended on {until}; trains may have changed since.
  hindi: मेरी समय-सारणी {until} तक की है; उसके बाद बदलाव हो सकते हैं।
  hinglish: Mera timetable {until} tak ka hai; uske baad badlav ho sakte hain.

# Buttons
button.affirm:
  english: 'Yes'
  hindi: हाँ
  hinglish: Haan
button.deny:
  english: 'No'
  hindi: नहीं
  hinglish: Nahi
button.book:
  english: Book it
  hindi: बुक करें
  hinglish: Book karein
button.cancel:
  english: Cancel this ticket
  hindi: यह टिकट रद्द करें
  hinglish: Yeh ticket cancel karein
button.orderFood:
  english: Order it
  hindi: ऑर्डर करें
  hinglish: Order karein
button.retry:
  english: Try again
  hindi: फिर कोशिश करें
  hinglish: Phir koshish karein
button.skip:
  english: File it without
  hindi: इसके बिना दर्ज करें
  hinglish: Iske bina darj karein
button.human:
  english: Talk to a person
  hindi: किसी व्यक्ति से बात करें
  hinglish: Kisi vyakti se baat karein
button.pnr_status:
  english: PNR status
  hindi: PNR स्थिति
  hinglish: PNR status
button.train_schedule:
  english: Timetable
  hindi: समय-सारणी
  hinglish: Timetable
button.ticket_booking:
  english: Book a ticket
  hindi: टिकट बुक करें
  hinglish: Ticket book karein
button.tatkal_booking:
  english: Tatkal
  hindi: तत्काल
  hinglish: Tatkal
button.ticket_cancel:
  english: Cancel a ticket
  hindi: टिकट रद्द करें
  hinglish: Ticket cancel karein
button.seat_availability:
  english: Check seats
  hindi: सीट देखें
  hinglish: Seat dekhein
button.fare_enquiry:
  english: Fares
  hindi: किराया
  hinglish: Kiraya
button.platform_info:
  english: Platform
  hindi: प्लेटफ़ॉर्म
  hinglish: Platform
button.live_status:
  english: Where is my train?
  hindi: ट्रेन कहाँ है?
  hinglish: Train kahan hai?
button.food_order:
  english: Order food
  hindi: खाना मँगाएँ
  hinglish: Khana mangayein
button.complaint:
  english: Complain
  hindi: शिकायत करें
  hinglish: Shikayat karein
button.general_query:
  english: Ask about a rule
  hindi: नियम पूछें
  hinglish: Niyam poochein
