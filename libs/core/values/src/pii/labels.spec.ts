import fc from 'fast-check';
import { findPii, maskPii, maskSecrets, mergePii } from './find-pii';

// All values are made up. Each stands between « and ».
describe.each([
  [
    'otp',
    [
      'otp «739104» hai',
      'OTP:«7391»',
      'otp«739104»',
      '«739104» is your OTP',
      '«7391» mera otp hai',
      'OTP «739 104» 3 baar dala',
      'maine otp usko bata diya tha «739104»',
      'Your OTP for a payment of Rs 4500 is «739104».',
      'verification code «7-3-9-1»',
      'otp «saat teen nau ek» hai',
      'otp is «seven three double one»',
      'otp «seven, three, nine, one»',
      'ओटीपी «७३९१०४» है',
      'ओटीपी «सात तीन नौ एक»',
      'আমার ওটিপিটা «৭৩৯১০৪»',
      'OTPটা «739104»',
      'ওটিপি «সাত তিন নয় এক»',
      'என் ஓடிபி «ஏழு மூன்று ஒன்பது ஒன்று»',
      'నా ఓటిపి «739104»',
      'ಓಟಿಪಿ «739104»',
      'ഒടിപി «739104» ആണ്',
      'ਓਟੀਪੀ «੭੩੯੧» ਹੈ',
      'ઓટીપી «739104» છે',
      'ଓଟିପି «739104»',
      'او ٹی پی «۷۳۹۱» ہے',
      'otp «7391» order ke liye',
      'otp «739104» aur «550172» dono galat',
    ],
  ],
  [
    'pin',
    [
      'upi pin «560034»',
      'mera pin «560034» hai',
      'ATM pin code «7391»',
      '«2000» is my pin',
      'mpin «2024»',
      'पिन «सात हज़ार तीन सौ बारह» है',
    ],
  ],
  ['cvv', ['CVV-«907»', '«907» cvv hai', 'cvv «nau zero saat»', 'సీవీవీ «907»']],
  ['expiry', ['exp «03/29»', 'valid thru «3/2029»', 'card ki expiry «March 2029» hai', '«03/29» expiry hai']],
  [
    'password',
    [
      'password: «tulsi»',
      'my password is «marigold»',
      'mera password «gulabjamun» hai',
      'pwd=«Kite#77!»',
      '«Kite#77» mera password hai',
      'password "«hello»" rakha',
      'password change karke «kite2027» rakha',
      'पासवर्ड «Kite@77» है',
      'పాస్‌వర్డ్ «kite77»',
      'pass: «pin@1234»',
      'password «one two three four»',
      'password for the wifi is «Kite_77».',
    ],
  ],
  [
    'aadhaar',
    [
      'aadhar card no «1111 2222 3333»',
      '«111122223333» mera aadhaar hai',
      'ஆதார் எண் «1111 2222 3333»',
      'aadhaar update nahi hua «1111-2222-3333»',
      'aadhaar «1111 2222 333»',
    ],
  ],
  ['card', ['card no «5555 5555 5555 4445»', '«5555555555554445» ye mera card hai', 'কার্ড নম্বর «5555 5555 5555 4445»']],
  ['account', ['கணக்கு எண் «30123456789»']],
  ['pan', ['pan card «AAAXZ1234C»', 'প্যান «AAAXZ1234C»', 'pan «A A A X Z 1 2 3 4 C»']],
  ['passport', ['passport no is «V7654321»', 'पासपोर्ट «k 7654321» है', '«K7654321» is my passport number']],
  ['voter_id', ['voter card «XYZ7654321»', 'EPIC no. «XYZ/7654321»']],
  ['licence', ['driving licence «KA05 20190076543»', 'ye lo «DL-0420190076543»']],
  ['government_id', ['uan is «101987654321»', 'राशन कार्ड नंबर «1019 8765 4321»', 'abha id «91-1987-6543-2100»']],
  ['dob', ['dob «3-2-1988»', 'born on «3rd Feb 1988»', 'जन्म तिथि «३ फ़रवरी १९८८» है', '«03/02/1988» meri dob hai']],
  ['vehicle', ['«KA 05 MX 7654» ne takkar mari', 'bike no «ka 05 mx 7654»', 'cab «DL3CAB7654»']],
  ['ip', ['ip address «10.0.0.7»', 'login from «203.0.113.9»', 'IP «2001:db8::7»']],
  ['phone', ['call «nine one two three four five six seven eight zero»']],
  [
    'name',
    [
      'mera naam «kavita joshi» hai',
      'My name is «A. K. Menon» and I need help',
      'Name: «Kavita»',
      'मेरा नाम «कविता जोशी» है',
      'আমার নাম «কবিতা দাস»।',
    ],
  ],
  [
    'address',
    [
      'address: «12 MG Road, Pune 411001». Jaldi bhejo',
      'मेरा पता «गली 4, शास्त्री नगर, मेरठ» है',
      '«house no 7, Shanti Vihar» par bhejo',
    ],
  ],
])('%s', (type, examples) => {
  test.each(examples)('%s', (example) => {
    const text = example.replace(/[«»]/g, '');
    expect(maskPii(text, findPii(text))).toBe(example.replace(/«.*?»/g, `[${type.toUpperCase()}]`));
  });
});

test.each([
  'pin code 560034',
  'pincode: 560034 par delivery nahi',
  'Shanti Nagar, PIN - 560034',
  'पिन कोड 560034',
  'OTP nahi aaya 3 din se',
  'otp 1000 baar manga',
  'OTP nahi aa raha, 1499 ka recharge tha',
  'otp diya aur 4350 kat gaye',
  'OTP issue since 2023',
  'otp nahi aaya order 739104',
  'train 12951 otp nahi aaya',
  'otp do teen baar aaya',
  '6 digit otp',
  'otp fails in version 17.4.2.1',
  'app version 10.2.3.4',
  'otp nahi aaya PNR 8123456780',
  'password system is slow',
  'pw app 2024batch',
  'password bhool gaya',
  'password galat hai',
  'my password is wrong',
  'password is not working',
  'password kya hai',
  'पासवर्ड भूल गया हूँ',
  'password reset link 10times bheja',
  'password [PASSWORD] hai',
  'card ending 4444',
  'card se 25000 kate',
  'milk expiry 12/03/2026',
  'pan 24 cm ka hai',
  'passport 2019 me bana',
  'birthday 2 din baad hai',
  'mera naam list me nahi hai',
  'mera naam galat hai',
  'address change nahi ho raha',
  'wrong address, 2 baar call kiya',
  'pata nahi 2 din se kya hua',
])('nothing personal in %j', (text) => expect(findPii(text)).toEqual([]));

test('each of several secrets takes the type of its own label, and the rest stays', () => {
  expect(maskSecrets('otp 7391 pin 5502 cvv 907 exp 03/29, mera naam Kavita hai, otp 9123456780 par bhejo')).toBe(
    'otp [OTP] pin [PIN] cvv [CVV] exp [EXPIRY], mera naam Kavita hai, otp 9123456780 par bhejo',
  );
});

test('a secret that overlaps other personal data stays a secret', () => {
  const ranges = [
    { type: 'name', start: 0, end: 4 },
    { type: 'password', start: 2, end: 6 },
  ] as const;
  expect(mergePii('Kite77 ok', ranges)).toEqual([{ type: 'password', text: 'Kite77', start: 0, end: 6 }]);
});

test('no digit of a labelled code is left, in any digits and spacing', () => {
  const digits = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 4, maxLength: 8 });
  const system = fc.constantFrom('latn', 'deva', 'beng', 'tamldec', 'arabext');
  const label = fc.constantFrom('OTP ', 'mera atm pin hai ', 'ओटीपी: ', 'password - ');
  fc.assert(
    fc.property(digits, system, fc.constantFrom('', ' ', '-'), label, (code, numbers, gap, lead) => {
      const written = code.map((digit) => digit.toLocaleString(`en-u-nu-${numbers}`)).join(gap);
      expect(maskSecrets(`${lead}${written} dekho`)).not.toMatch(/\p{Nd}/u);
    }),
    { seed: 1 },
  );
});
