const list = (words: string): string[] => words.trim().split(/\s+/);

/** What the words beside a number say that it is. `id` and `money` are not personal. */
export const NUMBER_CUES = {
  phone: list(`
    phone ph mobile mob contact call whatsapp tel telephone landline cell fone फोन फ़ोन मोबाइल संपर्क कॉल दूरभाष व्हाट्सएप
    ফোন মোবাইল ਫੋਨ ਮੋਬਾਈਲ ફોન મોબાઇલ ଫୋନ ମୋବାଇଲ போன் மொபைல் ఫోన్ మొబైల్ ಫೋನ್ ಮೊಬೈಲ್ ഫോൺ മൊബൈൽ فون موبائل
  `),
  aadhaar: list('aadhaar aadhar adhar adhaar uid vid आधार'),
  card: list('card visa mastercard rupay amex कार्ड'),
  account: list('account acct acc ac a/c acount khata khaata khate खाता खाते अकाउंट एकाउंट अकाउन्ट'),
  id: list(`
    pnr order txn transaction utr rrn awb tracking invoice ref reference imei serial consignment booking ticket
    पीएनआर ऑर्डर आर्डर ट्रांजैक्शन टिकट
  `),
  money: list('₹ $ rs inr rupees rupee rupaye rupay रुपये रुपए रु'),
};

/** What may come between a cue and its number. */
export const CUE_FILLERS = list(`
  no num number nmbr nambar id is was hai h he ka ki mera meri my ye yeh status
  नं नंबर नम्बर संख्या क्रमांक आईडी है का की मेरा मेरी यह ये
`);

/** The parts of UPI ids after the @. */
export const UPI_HANDLES = list(`
  upi ybl ibl axl apl yapl rapl paytm ptyes ptsbi pthdfc ptaxis okaxis oksbi okicici okhdfcbank okbizaxis okbizicici
  sbi icici hdfcbank axisbank axisb kotak kmbl yesbank yesg pnb boi cnrb barodampay unionbank uboi idbi idfcbank indus
  federal fbl rbl aubank dbs hsbc citi iob uco cbin centralbank indianbank mahb kvb sib airtel jio freecharge ikwik
  waaxis wahdfcbank waicici wasbi abfspay jupiteraxis naviaxis superyes slc sliceaxis fam postbank pingpay
`);

/** How number plates and driving licences begin. */
export const STATE_CODES = list(`
  AN AP AR AS BR CG CH DD DL DN GA GJ HP HR JH JK KA KL LA LD MH ML MN MP MZ NL OD OR PB PY RJ SK TG TN TR TS UA UK UP WB
`);

/** Mail hosts that people write without the ending, or spelled out to get past filters. */
export const MAIL_HOSTS = list('gmail yahoo hotmail outlook rediffmail icloud protonmail ymail');
