# The main stations, by code. Any other station of the timetable is known by its own name and code.
#   also    other names that mean this station: its city, its Marathi name, old names and codes, spellings that do not sound the same
#   others  the city's other stations, which a search from or to this one covers too
NDLS:
  {
    name: New Delhi,
    hindi: नई दिल्ली,
    also: 'Delhi, Dilli, Nai Dilli, Nayi Dilli, Dehli, दिल्ली, नयी दिल्ली, न्यू दिल्ली, नवी दिल्ली',
    others: [NZM, DLI, ANVT, DEE, DEC],
  }
NZM: { name: Hazrat Nizamuddin, hindi: हज़रत निज़ामुद्दीन, also: 'Nizamuddin, निजामुद्दीन' }
DLI: { name: Old Delhi, hindi: पुरानी दिल्ली, also: 'Purani Dilli, Purani Delhi, Delhi Junction, Delhi Jn, जुनी दिल्ली' }
ANVT: { name: Anand Vihar, hindi: आनंद विहार }
DEE: { name: Delhi Sarai Rohilla, hindi: दिल्ली सराय रोहिल्ला, also: 'Sarai Rohilla, सराय रोहिल्ला' }
DEC: { name: Delhi Cantt, hindi: दिल्ली कैंट }
CSMT:
  {
    name: Mumbai CSMT,
    hindi: मुंबई सीएसएमटी,
    also: 'Mumbai, Bombay, Bambai, CST, CSTM, VT, Mumbai CST, Victoria Terminus, Chhatrapati Shivaji Terminus, मुंबई, बंबई, बॉम्बे, सीएसटी, छत्रपती शिवाजी महाराज टर्मिनस',
    others: [MMCT, LTT, BDTS, DR, DDR],
  }
MMCT: { name: Mumbai Central, hindi: मुंबई सेंट्रल, also: 'Bombay Central, BCT' }
LTT:
  {
    name: Lokmanya Tilak Terminus,
    hindi: लोकमान्य तिलक टर्मिनस,
    also: 'Lokmanya Tilak, Kurla, लोकमान्य तिलक, कुर्ला, एलटीटी, लोकमान्य टिळक टर्मिनस, लोकमान्य टिळक',
  }
BDTS: { name: Bandra Terminus, hindi: बांद्रा टर्मिनस, also: 'Bandra, बांद्रा, वांद्रे, वांद्रे टर्मिनस' }
DR: { name: Dadar, hindi: दादर, others: [DDR] }
BVI: { name: Borivali, hindi: बोरीवली, also: 'बोरिवली' }
TNA: { name: Thane, hindi: ठाणे }
KYN: { name: Kalyan, hindi: कल्याण }
PNVL: { name: Panvel, hindi: पनवेल }
HWH:
  {
    name: Howrah,
    hindi: हावड़ा,
    also: 'Kolkata, Calcutta, Kalkatta, Hawda, Havda, कोलकाता, कलकत्ता',
    others: [SDAH, KOAA, SHM, SRC],
  }
SDAH: { name: Sealdah, hindi: सियालदह, also: 'Siyaldah' }
MAS: { name: Chennai Central, hindi: चेन्नई सेंट्रल, also: 'Chennai, Madras, चेन्नई, मद्रास', others: [MS, PER, TBM] }
MS: { name: Chennai Egmore, hindi: चेन्नई एग्मोर, also: 'Egmore' }
SBC:
  {
    name: KSR Bengaluru,
    hindi: केएसआर बेंगलुरु,
    also: 'Bengaluru, Bangalore, Banglore, Bengaluru City, Bangalore City, Blr, बेंगलुरु, बैंगलोर, बंगलौर, बंगलुरु, बंगळूर, बंगळुरू, बेंगळुरू',
    others: [YPR, SMVB, BNC, KJM],
  }
YPR: { name: Yesvantpur, hindi: यशवंतपुर, also: 'Yeshwantpur, Yashwantpur' }
SC: { name: Secunderabad, hindi: सिकंदराबाद, also: 'Hyderabad, Sikandrabad, Hyd, हैदराबाद', others: [HYB, KCG, CHZ] }
HYB: { name: Hyderabad Deccan, hindi: हैदराबाद डेक्कन, also: 'Nampally' }
KCG: { name: Kacheguda, hindi: काचीगुड़ा }
PUNE: { name: Pune, hindi: पुणे, also: 'Poona, Puna, पूना', others: [HDP] }
ADI: { name: Ahmedabad, hindi: अहमदाबाद, also: 'Amdavad, Ahemdabad, Kalupur', others: [SBIB, SBT, ASV] }
JP: { name: Jaipur, hindi: जयपुर, also: 'जयपूर', others: [GADJ, DPA] }
LKO: { name: Lucknow, hindi: लखनऊ, also: 'Lakhnau, Lakhnow, Charbagh, चारबाग, लखनौ', others: [LJN, ASH, GTNR] }
PNBE: { name: Patna, hindi: पटना, also: 'पाटणा', others: [RJPB, PPTA, DNR] }
DNR: { name: Danapur, hindi: दानापुर }
PRYJ: { name: Prayagraj, hindi: प्रयागराज, also: 'Allahabad, Ilahabad, ALD, इलाहाबाद', others: [PCOI, SFG, PRRB] }
BSB: { name: Varanasi, hindi: वाराणसी, also: 'Banaras, Benares, Kashi, बनारस, काशी', others: [BSBS, BCY] }
DDU:
  {
    name: Pt Deen Dayal Upadhyaya,
    hindi: पं दीनदयाल उपाध्याय,
    also: 'Mughalsarai, Deen Dayal Upadhyay, MGS, मुगलसराय, दीनदयाल उपाध्याय',
  }
CNB: { name: Kanpur Central, hindi: कानपुर सेंट्रल, also: 'Kanpur, Cawnpore, कानपुर, कानपूर', others: [GOY, CPA] }
AGC: { name: Agra Cantt, hindi: आगरा कैंट, also: 'Agra, आगरा, आग्रा', others: [AF, RKM, IDH] }
MTJ: { name: Mathura, hindi: मथुरा }
GKP: { name: Gorakhpur, hindi: गोरखपुर, also: 'गोरखपूर' }
AYC: { name: Ayodhya Cantt, hindi: अयोध्या कैंट, also: 'Ayodhya, Faizabad, अयोध्या, फैजाबाद', others: [AY] }
VGLJ: { name: Virangana Lakshmibai Jhansi, hindi: वीरांगना लक्ष्मीबाई झाँसी, also: 'Jhansi, JHS, झाँसी, झाशी' }
BE: { name: Bareilly, hindi: बरेली, also: 'Bareli' }
MB: { name: Moradabad, hindi: मुरादाबाद, also: 'Muradabad' }
ALJN: { name: Aligarh, hindi: अलीगढ़ }
GZB: { name: Ghaziabad, hindi: गाज़ियाबाद }
MTC: { name: Meerut City, hindi: मेरठ सिटी, also: 'Meerut, Merath, मेरठ' }
SRE: { name: Saharanpur, hindi: सहारनपुर }
GD: { name: Gonda, hindi: गोंडा }
BST: { name: Basti, hindi: बस्ती }
BUI: { name: Ballia, hindi: बलिया, also: 'Baliya' }
AMH: { name: Azamgarh, hindi: आज़मगढ़ }
HW: { name: Haridwar, hindi: हरिद्वार, also: 'Hardwar' }
DDN: { name: Dehradun, hindi: देहरादून, also: 'डेहराडून' }
YNRK: { name: Yog Nagari Rishikesh, hindi: योग नगरी ऋषिकेश, also: 'Rishikesh, ऋषिकेश', others: [RKSH] }
KGM: { name: Kathgodam, hindi: काठगोदाम }
CDG: { name: Chandigarh, hindi: चंडीगढ़, also: 'चंदीगड' }
KLK: { name: Kalka, hindi: कालका }
SML: { name: Shimla, hindi: शिमला, also: 'Simla' }
UMB: { name: Ambala Cantt, hindi: अंबाला कैंट, also: 'Ambala, अंबाला', others: [UBC] }
LDH: { name: Ludhiana, hindi: लुधियाना }
JUC: { name: Jalandhar City, hindi: जालंधर सिटी, also: 'Jalandhar, Jullundur, जालंधर', others: [JRC] }
ASR: { name: Amritsar, hindi: अमृतसर }
BTI: { name: Bathinda, hindi: बठिंडा, also: 'Bhatinda' }
PTKC: { name: Pathankot Cantt, hindi: पठानकोट कैंट, also: 'Pathankot, पठानकोट', others: [PTK] }
JAT: { name: Jammu Tawi, hindi: जम्मू तवी, also: 'Jammu, जम्मू' }
SVDK: { name: Katra, hindi: कटरा, also: 'Vaishno Devi, Shri Mata Vaishno Devi Katra, वैष्णो देवी, कटड़ा' }
GGN: { name: Gurugram, hindi: गुरुग्राम, also: 'Gurgaon, गुड़गाँव' }
JU: { name: Jodhpur, hindi: जोधपुर, also: 'जोधपूर', others: [BGKT] }
AII: { name: Ajmer, hindi: अजमेर }
UDZ: { name: Udaipur City, hindi: उदयपुर सिटी, also: 'Udaipur, उदयपुर, उदयपूर' }
BKN: { name: Bikaner, hindi: बीकानेर }
JSM: { name: Jaisalmer, hindi: जैसलमेर }
KOTA: { name: Kota, hindi: कोटा }
ABR: { name: Abu Road, hindi: आबू रोड, also: 'Mount Abu' }
ST: { name: Surat, hindi: सूरत, also: 'सुरत', others: [UDN] }
BRC: { name: Vadodara, hindi: वडोदरा, also: 'Baroda, बड़ौदा, बड़ोदरा, बडोदा, बडोदे' }
RJT: { name: Rajkot, hindi: राजकोट }
VAPI: { name: Vapi, hindi: वापी }
DWK: { name: Dwarka, hindi: द्वारका }
BPL: { name: Bhopal, hindi: भोपाल, also: 'भोपाळ', others: [RKMP, SHRN] }
RKMP: { name: Rani Kamalapati, hindi: रानी कमलापति, also: 'Habibganj, HBJ, हबीबगंज' }
INDB: { name: Indore, hindi: इंदौर, also: 'इंदूर' }
UJN: { name: Ujjain, hindi: उज्जैन }
GWL: { name: Gwalior, hindi: ग्वालियर, also: 'ग्वाल्हेर' }
JBP: { name: Jabalpur, hindi: जबलपुर, also: 'जबलपूर' }
ET: { name: Itarsi, hindi: इटारसी }
RTM: { name: Ratlam, hindi: रतलाम }
STA: { name: Satna, hindi: सतना }
KTE: { name: Katni, hindi: कटनी, others: [KMZ] }
REWA: { name: Rewa, hindi: रीवा }
R: { name: Raipur, hindi: रायपुर, also: 'रायपूर' }
BSP: { name: Bilaspur, hindi: बिलासपुर, also: 'बिलासपूर' }
DURG: { name: Durg, hindi: दुर्ग }
NGP: { name: Nagpur, hindi: नागपुर, also: 'नागपूर', others: [AJNI] }
NK: { name: Nashik Road, hindi: नासिक रोड, also: 'Nashik, Nasik, नासिक, नाशिक, नाशिक रोड' }
BSL: { name: Bhusaval, hindi: भुसावल, also: 'भुसावळ' }
SUR: { name: Solapur, hindi: सोलापुर, also: 'Sholapur, सोलापूर' }
KOP: { name: Kolhapur, hindi: कोल्हापुर, also: 'कोल्हापूर' }
LNL: { name: Lonavala, hindi: लोनावला, also: 'लोणावळा' }
CPSN:
  {
    name: Chhatrapati Sambhajinagar,
    hindi: छत्रपति संभाजीनगर,
    also: 'Aurangabad, Sambhajinagar, AWB, औरंगाबाद, छत्रपती संभाजीनगर, संभाजीनगर',
  }
NED: { name: Nanded, hindi: नांदेड़, also: 'नांदेड' }
SNSI: { name: Sainagar Shirdi, hindi: साईनगर शिर्डी, also: 'Shirdi, शिर्डी, शिरडी' }
RN: { name: Ratnagiri, hindi: रत्नागिरी }
JL: { name: Jalgaon, hindi: जलगाँव, also: 'जळगाव' }
MMR: { name: Manmad, hindi: मनमाड }
AK: { name: Akola, hindi: अकोला }
AMI: { name: Amravati, hindi: अमरावती, others: [BD] }
MRJ: { name: Miraj, hindi: मिरज }
SLI: { name: Sangli, hindi: सांगली }
STR: { name: Satara, hindi: सतारा, also: 'सातारा' }
LUR: { name: Latur, hindi: लातूर }
PVR: { name: Pandharpur, hindi: पंढरपुर, also: 'पंढरपूर' }
CHI: { name: Chiplun, hindi: चिपलून, also: 'चिपळूण' }
MAO: { name: Madgaon, hindi: मडगाँव, also: 'Goa, Margao, गोवा, मडगाव', others: [VSG, KRMI, THVM] }
GAYA: { name: Gaya, hindi: गया }
MFP: { name: Muzaffarpur, hindi: मुज़फ़्फ़रपुर }
DBG: { name: Darbhanga, hindi: दरभंगा }
BGP: { name: Bhagalpur, hindi: भागलपुर }
SPJ: { name: Samastipur, hindi: समस्तीपुर }
CPR: { name: Chhapra, hindi: छपरा, also: 'Chapra' }
SV: { name: Siwan, hindi: सीवान }
ARA: { name: Ara, hindi: आरा, also: 'Arrah' }
BXR: { name: Buxar, hindi: बक्सर }
KIR: { name: Katihar, hindi: कटिहार }
BJU: { name: Barauni, hindi: बरौनी }
SHC: { name: Saharsa, hindi: सहरसा }
RNC: { name: Ranchi, hindi: राँची, others: [HTE] }
DHN: { name: Dhanbad, hindi: धनबाद }
TATA: { name: Tatanagar, hindi: टाटानगर, also: 'Jamshedpur, जमशेदपुर' }
BKSC: { name: Bokaro Steel City, hindi: बोकारो स्टील सिटी, also: 'Bokaro, बोकारो' }
ASN: { name: Asansol, hindi: आसनसोल }
KGP: { name: Kharagpur, hindi: खड़गपुर }
MLDT: { name: Malda Town, hindi: मालदा टाउन, also: 'Malda, मालदा' }
NJP: { name: New Jalpaiguri, hindi: न्यू जलपाईगुड़ी, also: 'Siliguri, सिलीगुड़ी', others: [SGUJ] }
GHY: { name: Guwahati, hindi: गुवाहाटी, also: 'Gauhati', others: [KYQ] }
DBRG: { name: Dibrugarh, hindi: डिब्रूगढ़ }
AGTL: { name: Agartala, hindi: अगरतला }
BBS: { name: Bhubaneswar, hindi: भुवनेश्वर, also: 'Bhubaneshwar' }
PURI: { name: Puri, hindi: पुरी, also: 'Jagannath Puri, जगन्नाथ पुरी' }
CTC: { name: Cuttack, hindi: कटक }
ROU: { name: Rourkela, hindi: राउरकेला }
VSKP: { name: Visakhapatnam, hindi: विशाखापत्तनम, also: 'Vizag, Vishakhapatnam, विशाखापट्टनम', others: [DVD] }
BZA: { name: Vijayawada, hindi: विजयवाड़ा, also: 'Bezawada' }
TPTY: { name: Tirupati, hindi: तिरुपति, also: 'तिरुपती', others: [RU] }
GNT: { name: Guntur, hindi: गुंटूर }
WL: { name: Warangal, hindi: वारंगल, others: [KZJ] }
MYS: { name: Mysuru, hindi: मैसूरु, also: 'Mysore, मैसूर, म्हैसूर' }
UBL: { name: Hubballi, hindi: हुब्बल्लि, also: 'Hubli, हुबली, हुबळी' }
MAQ:
  { name: Mangaluru Central, hindi: मंगलुरु सेंट्रल, also: 'Mangaluru, Mangalore, मंगलुरु, मैंगलोर, मंगळूर, मंगळुरू', others: [MAJN] }
KLBG: { name: Kalaburagi, hindi: कलबुरगि, also: 'Gulbarga, गुलबर्गा, कलबुर्गी' }
BGM: { name: Belagavi, hindi: बेलगावी, also: 'Belgaum, बेलगाम, बेळगाव' }
CBE: { name: Coimbatore, hindi: कोयंबटूर, also: 'Kovai, कोईम्बतूर' }
MDU: { name: Madurai, hindi: मदुरै }
TPJ: { name: Tiruchchirappalli, hindi: तिरुचिरापल्ली, also: 'Trichy, Tiruchirappalli, त्रिची' }
SA: { name: Salem, hindi: सेलम }
KPD: { name: Katpadi, hindi: काटपाडी, also: 'Vellore, वेल्लोर' }
RMM: { name: Rameswaram, hindi: रामेश्वरम }
CAPE: { name: Kanniyakumari, hindi: कन्याकुमारी, also: 'Kanyakumari' }
PDY: { name: Puducherry, hindi: पुडुचेरी, also: 'Pondicherry, Pondy' }
ERS: { name: Ernakulam, hindi: एर्णाकुलम, also: 'Kochi, Cochin, कोच्चि, कोचीन, एर्नाकुलम', others: [ERN] }
TVC: { name: Thiruvananthapuram, hindi: तिरुवनंतपुरम, also: 'Trivandrum, त्रिवेंद्रम', others: [TVCN] }
CLT: { name: Kozhikode, hindi: कोझिकोड, also: 'Calicut, कालीकट' }
TCR: { name: Thrissur, hindi: त्रिशूर, also: 'Trichur' }
