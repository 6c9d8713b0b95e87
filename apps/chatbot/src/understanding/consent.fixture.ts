// Model-written answers to "Shall I book it?", "Shall I cancel it?" and "Shall I order it?", with a bar between two.
// Every third of each list was kept unseen while the word lists were tuned.

const answers = (written: string): string[] => written.trim().split(/\s*[|\n]\s*/);

export const PLAIN_YESES = {
  book: answers(`
    haan | Haan ji | ji haan | haaan | han bhai | hn | haan book kar do | ha kr do | haanji kar dijiye | bilkul
    bilkul kar do | theek hai | thik h | theek hai book karo | ok | okk | Okay. | ok sir | yes | Yes please
    yes, book it | yess!! | yup | sure | sure, go ahead | go ahead please | please book it | confirm | confirm kar do | kar do
    kardo bhai | haan haan kar do | ji | ji bilkul | ji zaroor | हाँ | हां जी | जी हाँ, बुक कर दीजिए | ठीक है | ठीक है कर दो
    बिल्कुल | हाँ भाई कर दो | ओके | जी कर दीजिये | हाँ, धन्यवाद | 👍 | haan 👍 | yes 🙏 | YES | yes thank you
    sab sahi hai book kar do | haan sab theek hai | ok done | yes proceed | looks good, book it | haan ticket book kr dijiye plz | chalo kar do | accha theek hai kar do | yeah that's fine | yes pls go ahead and book
    haan jaldi karo | ok ji | hanji bilkul sahi hai | book krdo yaar`),
  cancel: answers(`
    haan | haan cancel kar do | yes cancel it | हाँ रद्द कर दीजिए | ji cancel kr do | yes please cancel | cancel karo | ok cancel kar dijiye
    haan radd kar do | yes, I am sure | हां कैंसिल कर दो | yes go ahead | haan ji kar do | please cancel the ticket | yes I want to cancel | haa cancel krna h
    जी हाँ | confirm | haan pakka | theek hai cancel kar do | yep | haan bhai mera ticket cancel karo`),
  orderFood: answers(`
    haan | haan order kar do | yes order it | हाँ मँगा दो | ok bhej do | yes please place the order | ji bhej dijiye
    order karo | ठीक है ऑर्डर कर दीजिए | sure thanks | haan mangwa do | okay please | yes, send it | हाँ जी भेज दो`),
};

export const OTHER_ANSWERS = {
  book: answers(`
    haan par lower berth ho to | yes if it is confirmed | haan agar seat confirm ho | ok but only AC | yes provided we sit together | haan bas window mile | ok as long as it is refundable | confirm ho to kar do | confirm ticket book karo | haan lekin sasta wala
    yes unless it is waitlisted | हाँ अगर नीचे की सीट मिले | हाँ पर कन्फर्म हो तभी | ठीक है लेकिन एसी में | haan jab tatkal khule tab | ok when the price drops | yes assuming food is included | haan magar waiting nahi | book karo agar time pe ho | confirm to book karo
    ok wait | haan ek sec | ok hold on | yes one moment | haan ruk jao | theek hai dekhta hu | ok I will tell you | haan mummy se puchna padega | ok let me check with my wife | हाँ थोड़ा रुको
    ठीक है सोचता हूँ | हाँ एक मिनट | hmm | hmm ok | umm yes | haan... | ok… | yes maybe | shayad haan | I guess so
    probably | ok later | haan kal karenge | theek hai shaam ko | ok not now | haan abhi nahi | ok brb | yes in a bit | haan salary aane do | accha
    haan? | ok? | book kar doon? | sure? | pakka? | confirm hai | confirm hai na | theek hai na | ok kitna lagega | haan refund milega kya
    yes what time does it arrive | ok is food included | haan payment kaise hoga | हाँ कितने बजे पहुँचेगी | ठीक है खाना मिलेगा क्या | ok which coach | can you book it | should I book | book karu | kya book ho gaya
    book ho gaya | ticket confirm | ok and the return | haan wapsi ka bhi | yes and add my son | haan do ticket | yes 2 | haan parso ka | ok sleeper | haan naam galat hai
    yes change the age | ok different train | haan doosri train | हाँ तारीख बदल दो | ok Patna tak | yes for tomorrow | haan sirf mera | yes just one | haan teeno ka | ok tatkal me
    nahi | no | nope | mat karo | book mat karna | don't book | haan nahi | yes no | ok no | नहीं रहने दो
    na | ji nahi | bilkul nahi | no thanks | ok thanks | theek hai dhanyavad | ok bye | ok leave it | haan cancel karo | ok cancel
    yeah right | haha | ha ha | lol ok | ok 🤔 | yes 👎 | ❌ | haan 😡 | ok 😕 | 🙏
    yes/no | "yes" | yes (not really) | haan bola tha kya | maine haan nahi bola | I never said yes | my friend said ok | papa bole haan | did I say ok | type yes
    please | sir | thanks | bhai | ticket | abhi | namaste | ok order karo | haan khana chahiye | ok pnr
    too costly | bahut mehenga hai | ok too expensive | haan par mehenga hai | yes talk to agent | haan samajh gaya | ok noted | ok got it | ok I see | theek hai pata chal gaya
    haan main khud kar lunga | ok I will book myself | counter se kar lenge | haan book kar liya | already booked | ठीक है मैं खुद कर लूँगा | हाँ शायद | जी नहीं | अच्छा | हाँ?`),
  cancel: answers(`
    cancel | haan sirf ek ka | yes only mine | haan Sita ka cancel karo | yes the other ticket | haan wapsi wala | ok only for my wife | हाँ केवल बेटे का | haan aadha | yes one passenger
    yes if I get a full refund | haan agar pura paisa mile | ok but no charges | haan bina charge ke | हाँ अगर पैसे न कटें | yes if the train is late | haan confirm na ho to | ok after the chart | haan chart banne ke baad | yes when I say so
    ok let me see | ok I'll think about it | haan soch raha hu | theek hai baad me | ok tomorrow | haan raat ko karunga | ठीक है कल बताता हूँ | हाँ रुकिए | ok give me a minute | yes wait
    ok don't cancel | haan cancel mat karo | ok rehne do | theek hai rakh lo | ok keep the ticket | yes I will travel | haan jana hai | ठीक है रहने दीजिए | cancel nahi karna | no cancel
    cancel that | cancel the cancellation | ok stop | ok undo | haan wapas lo | ok go back | ok never mind | ok forget it | chhodo | ok koi baat nahi
    cancel? | cancel karu? | ok refund kab aayega | haan paisa kahan aayega | yes how long will it take | ok why so much | itna kyu katega | हाँ पैसे कब मिलेंगे | cancel ho gaya | is it cancelled
    ok book karo | haan book kar do | yes book it | haan date badal do | ok reschedule | yes and book another | haan naya ticket do | ok thank you | ठीक है शुक्रिया | ok...
    oh ok | oh | itna zyada | ok that is a lot | haan bahut kat raha hai | fine whatever you think | ok good to know | accha aisa hai | bas puch raha tha | ok just asking
    galti se daba | yes by mistake | sorry wrong chat | haan ye nahi | ok not this one | yes wrong PNR | हाँ यह वाला नहीं | cancel kar du | cancel kar diya | cancel kar sakte ho`),
  orderFood: answers(`
    haan par garam ho | yes if it is fresh | ok no onion | haan bina cheeni | yes less spicy | हाँ पर जैन खाना | haan ek aur | ok make it two | yes plus water | haan chai bhi
    ok at Kanpur | haan 8 baje | yes after an hour | theek hai thodi der me | हाँ अगले स्टेशन पर | ok is it veg | haan cash chalega | yes how long | ok kab aayega | हाँ कितनी देर लगेगी
    ok cancel it | order mat karo | haan rehne do | no order | ok not hungry | bhookh nahi hai | ok let me ask the kids | haan puch ke batata hu | ठीक है पूछ लूँ | order?
    order ho gaya | order karu | ok menu | haan menu dikhao | yes show more | ok something else | haan book karo | ok 120 | mehenga hai | हाँ बदल दो
    ok send the bill | haan paise baad me | yes free hai to | ok you order? | haan veg wala | yes for seat 12 | ok bas chai | हाँ आधी प्लेट | haan dekh lo | sure you are`),
};
