# Towns and places with no station of their own, or with hardly any trains, under the code of the station at which
# travellers usually leave the train. Names have commas between them. The list is model-written, from general knowledge.

# Around Delhi
ANVT: Noida, नोएडा, Indirapuram, इंदिरापुरम
GZB: Greater Noida, ग्रेटर नोएडा
GGN: Manesar, मानेसर
RE: Bhiwadi, भिवाड़ी, Neemrana, नीमराना

# The northern hills
KGM: Nainital, नैनीताल, Bhimtal, भीमताल, Almora, अल्मोड़ा, Ranikhet, रानीखेत, Mukteshwar, मुक्तेश्वर, Kausani, कौसानी, Kainchi Dham, कैंची धाम, Bageshwar, बागेश्वर, Jageshwar, जागेश्वर
TPU: Pithoragarh, पिथौरागढ़, Champawat, चंपावत, Purnagiri, पूर्णागिरि
RMR: Jim Corbett, Corbett, जिम कॉर्बेट
KTW: Lansdowne, लैंसडाउन, Pauri, पौड़ी
DDN: Mussoorie, Masuri, मसूरी, Dhanaulti, धनोल्टी, Chakrata, चकराता, Yamunotri, यमुनोत्री
YNRK: Kedarnath, केदारनाथ, Badrinath, बद्रीनाथ, Gangotri, गंगोत्री, Uttarkashi, उत्तरकाशी, Joshimath, जोशीमठ, Auli, औली, Tehri, टिहरी, Rudraprayag, रुद्रप्रयाग, Devprayag, देवप्रयाग, Hemkund Sahib, हेमकुंड साहिब
CDG: Manali, मनाली, Kullu, कुल्लू, Kasol, कसोल, Manikaran, मणिकर्ण, Panchkula, पंचकूला, Zirakpur, ज़ीरकपुर
KLK: Kasauli, कसौली, Parwanoo, परवाणू
SML: Kufri, कुफरी, Narkanda, नारकंडा
PTKC: Dharamshala, Dharamsala, धर्मशाला, McLeodganj, मैक्लोडगंज, Dalhousie, डलहौज़ी, Khajjiar, खज्जियार
AADR: Chintpurni, चिंतपूर्णी
ANSB: Naina Devi, नैना देवी
JAT: Poonch, पुंछ, Rajouri, राजौरी
MCTM: Patnitop, पटनीटॉप
SINA: Gulmarg, गुलमर्ग, Sonamarg, सोनमर्ग
ANT: Pahalgam, पहलगाम
ASR: Wagah Border, वाघा बॉर्डर, Golden Temple, स्वर्ण मंदिर

# The northern plains
MTJ: Vrindavan, Brindavan, वृंदावन, Barsana, बरसाना, Gokul, गोकुल
AGC: Taj Mahal, ताज महल
GKP: Kushinagar, कुशीनगर, Sonauli, सोनौली
BLP: Shravasti, श्रावस्ती
GAYA: Bodh Gaya, Bodhgaya, बोधगया
RXL: Birgunj, बीरगंज, Kathmandu, काठमांडू
JBN: Biratnagar, विराटनगर
PNME: Shikharji, Sammed Shikhar, शिखरजी, सम्मेद शिखर
RNC: Netarhat, नेतरहाट, Khunti, खूंटी, Gumla, गुमला

# Rajasthan and Gujarat
AII: Pushkar, पुष्कर
RGS: Khatu Shyam, Khatu, खाटू श्याम, खाटू
SUJH: Salasar, सालासर
BKI: Mehandipur Balaji, मेहंदीपुर बालाजी
SWM: Ranthambore, रणथंभौर
AWR: Sariska, सरिस्का
UDZ: Kumbhalgarh, कुंभलगढ़
FA: Ranakpur, रणकपुर
RTM: Banswara, बांसवाड़ा
BNLW: Tonk, टोंक
ABR: Ambaji, अंबाजी
VRL: Diu, दीव
JND: Girnar, गिरनार
BHUJ: Rann of Kutch, Kutch, कच्छ, Dhordo, धोरडो
EKNR: Statue of Unity, स्टैच्यू ऑफ़ यूनिटी
VAPI: Daman, दमन, Silvassa, सिलवासा
BRC: Pavagadh, पावागढ़

# Central India
PPI: Pachmarhi, पचमढ़ी
UMR: Bandhavgarh, बांधवगढ़
JBP: Kanha, कान्हा
PND: Amarkantak, अमरकंटक
INDB: Mandu, मांडू, Maheshwar, महेश्वर, Omkareshwar, ओंकारेश्वर
KNW: Khargone, खरगोन
MGN: Jhabua, झाबुआ
VGLJ: Orchha, ओरछा
UJN: Mahakaleshwar, महाकालेश्वर
MCSC: Bageshwar Dham, बागेश्वर धाम
JDB: Chitrakote Falls, चित्रकोट जलप्रपात

# Maharashtra and Goa
PUNE: Mahabaleshwar, महाबलेश्वर, महाबळेश्वर, Panchgani, पंचगनी, पाचगणी, Bhimashankar, भीमाशंकर, Lavasa, लवासा
PNVL: Alibag, Alibaug, अलीबाग, अलिबाग, Navi Mumbai, नवी मुंबई
NK: Trimbakeshwar, त्र्यंबकेश्वर, Saputara, सापुतारा, Saptashrungi, सप्तश्रृंगी
IGP: Bhandardara, भंडारदरा
CPSN: Ellora, एलोरा, वेरूळ, Grishneshwar, घृष्णेश्वर, Paithan, पैठण
JL: Ajanta, अजंता, अजिंठा
J: Lonar, लोनार, लोणार
MKU: Buldhana, बुलढाणा
BD: Yavatmal, यवतमाल, यवतमाळ, Chikhaldara, चिखलदरा
CD: Tadoba, ताडोबा, Gadchiroli, गढ़चिरौली, गडचिरोली
SUR: Tuljapur, तुलजापुर, तुळजापूर
SNSI: Shani Shingnapur, शनि शिंगणापुर, शनी शिंगणापूर
KOP: Panhala, पन्हाला, पन्हाळा
RN: Ganpatipule, गणपतिपुले, गणपतीपुळे
KHED: Dapoli, दापोली
KUDL: Malvan, मालवण, Tarkarli, तारकर्ली
SWV: Amboli, आंबोली
KRMI: Panaji, Panjim, पणजी
THVM: Calangute, कलंगुट, Mapusa, मापुसा, म्हापसा, Anjuna, अंजुना
CNO: Palolem, पालोलेम

# The south
MYS: Coorg, Kodagu, कूर्ग, Madikeri, मडिकेरी, Bandipur, बांदीपुर
HPT: Hampi, हम्पी
MAQ: Dharmasthala, धर्मस्थल
UD: Manipal, मणिपाल, Sringeri, श्रृंगेरी
BYNR: Kollur, कोल्लूर
TLGP: Jog Falls, जोग फ़ॉल्स
AWY: Munnar, मुन्नार
KTYM: Thekkady, थेक्कडी, Kumarakom, कुमारकोम, Vagamon, वागामोन
CNGR: Sabarimala, सबरीमाला
CLT: Wayanad, वायनाड, Kalpetta, कलपेट्टा
TVC: Kovalam, कोवलम
MTP: Ooty, ऊटी, Kotagiri, कोटागिरी
KQN: Kodaikanal, कोडाइकनाल
SA: Yercaud, येरकाड
JTJ: Yelagiri, येलागिरी
CGL: Mahabalipuram, Mamallapuram, महाबलीपुरम
PDY: Auroville, ऑरोविल
RMM: Dhanushkodi, धनुषकोडी
TSI: Courtallam, कुट्रालम
TPTY: Tirumala, तिरुमला
MRK: Srisailam, श्रीशैलम

# The east and the north-east
NJP: Darjeeling, दार्जिलिंग, Gangtok, गंगटोक, Sikkim, सिक्किम, Kalimpong, कलिम्पोंग, Pelling, पेलिंग, Mirik, मिरिक
HSA: Phuentsholing, फुएंतशोलिंग, Jaigaon, जयगाँव
BHP: Shantiniketan, Santiniketan, शांतिनिकेतन
NDAE: Mayapur, मायापुर
KWDP: Gangasagar, गंगासागर
CG: Sundarbans, सुंदरबन
PURI: Konark, कोणार्क
BLS: Chandipur, चांदीपुर
GHY: Shillong, शिलांग, Cherrapunji, चेरापूंजी
FKG: Kaziranga, काज़ीरंगा
JTTN: Majuli, माजुली
DMV: Kohima, कोहिमा, Imphal, इंफाल
NHLN: Itanagar, ईटानगर, Ziro, ज़ीरो वैली
SANG: Aizawl, आइज़ोल
