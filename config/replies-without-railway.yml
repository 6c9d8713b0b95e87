# With `railway: false` in assistant.yml, these stand in for the replies of replies.yml that speak of trains.
greeting:
  english: Namaste! How can I help?
  hindi: नमस्ते! बताइए, मैं क्या मदद करूँ?
  hinglish: Namaste! Bataiye, main kya madad karoon?
  marathi: नमस्कार! सांगा, मी काय मदत करू?
thanks:
  english: You are welcome.
  hindi: आपका स्वागत है।
  hinglish: Aapka swagat hai.
  marathi: आपले स्वागत आहे.
out_of_scope: &cannot
  english: Sorry, that cannot be done in this chat.
  hindi: माफ़ कीजिए, यह काम इस चैट में नहीं हो सकता।
  hinglish: Maaf kijiye, yeh kaam is chat mein nahi ho sakta.
  marathi: माफ करा, हे काम या चॅटमध्ये होऊ शकत नाही.
switched_off: *cannot
no_answer:
  english: I do not have an answer to that. You can choose one of these, or ask a person.
  hindi: इसका जवाब मेरे पास नहीं है। इनमें से कुछ चुनें, या किसी व्यक्ति से पूछें।
  hinglish: Iska jawab mere paas nahi hai. Inmein se kuch chunein, ya kisi vyakti se poochein.
  marathi: याचे उत्तर माझ्याकडे नाही. यांपैकी काही निवडा, किंवा कर्मचाऱ्याला विचारा.
emergency:
  english: If anyone is in danger, call 112 now.
  hindi: कोई ख़तरे में हो तो तुरंत 112 पर कॉल करें।
  hinglish: Koi khatre mein ho to turant 112 par call karein.
  marathi: कोणी धोक्यात असेल तर लगेच 112 वर कॉल करा.
nobody_online:
  english: None of our staff is online now. I have left this conversation for them, with the reference {reference}.
  hindi: अभी कोई कर्मचारी ऑनलाइन नहीं है। मैंने यह बातचीत उनके लिए छोड़ दी है, संदर्भ नंबर {reference} है।
  hinglish: Abhi koi staff online nahi hai. Maine yeh baatcheet unke liye chhod di hai, reference {reference} hai.
  marathi: सध्या कोणीही कर्मचारी ऑनलाइन नाही. हे संभाषण मी त्यांच्यासाठी ठेवले आहे, संदर्भ क्रमांक {reference} आहे.
