import fc from 'fast-check';
import { findMoney } from './money';

const rupees = (amount: number, amountMax?: number) => ({ amount, amountMax, currency: 'INR' });

describe.each([
  [rupees(500), ['₹500', '₹ ५००', 'Rs.500', 'Rs. 500/-', '500/-', '500rs', 'INR 500', 'रु. 500', 'रुपये 500', '৫০০ rs']],
  [rupees(500), ['paanch sau rupaye', 'panch sau rupay', 'पाँच सौ रुपए', 'पांच सौ रूपये', 'five hundred rupees']],
  [rupees(234567.5), ['₹2,34,567.50', '234,567.50 rupees']],
  [rupees(110_000), ['₹1.1 lakh', 'Rs 1.1L', '1.1 lac rs', '₹110k', 'ek lakh das hazar rupaye', '1 लाख 10 हज़ार रुपये']],
  [rupees(2.5e7), ['₹2.5 Cr', 'Rs 2.5cr', 'ढाई करोड़ रुपये', 'dhai karod rupaye', 'two point five crore rupees']],
  [rupees(2e12), ['2 लाख करोड़ रुपये', '₹2 lakh crore']],
  [rupees(125), ['सवा सौ रुपये', 'sawa sau rupaye', 'one hundred and twenty five rupees']],
  [rupees(1750), ['पौने दो हज़ार रुपये', 'paune do hajar rupye', 'साढ़े सत्रह सौ रुपये']],
  [rupees(150_000), ['डेढ़ लाख रुपये', 'dedh lakh rs']],
  [rupees(12.5), ['बारह रुपये पचास पैसे', '12 rupees and 50 paise']],
  [rupees(0.5), ['50 paise']],
  [rupees(2000, 3000), ['₹2000-3000', '2-3 hazaar rupaye', 'Rs 2k to Rs 3k', '2 से 3 हज़ार रुपये', 'do teen hazar rupaye']],
  [rupees(500, 200_000), ['500 se 2 lakh rupaye']],
  [{ amount: 3e6, currency: 'USD' }, ['$3 million', '$3M', 'USD 3 mn', '30 लाख डॉलर', 'US$ 3,000,000']],
  [{ amount: 40, currency: 'EUR' }, ['€40', '40 euros', 'चालीस यूरो']],
  [{ amount: 40, currency: 'AED' }, ['AED 40', '40 dirham']],
])('%j', (value, spellings) => {
  test.each(spellings)('%s', (text) => {
    expect(findMoney(`🙏 ye ${text} ka hai`)).toEqual([{ text, start: 6, end: 6 + text.length, value }]);
  });
});

test.each([
  ['salary 6 lakh hai', [600_000]],
  ['5₹ lakh', [500_000]],
  ['30 MUSD', [3e7]],
  ['it is 12 dollars 50.', [12.5]],
  ['40 Algerian dinars', [40]],
  ['20k ka loan', [20_000]],
  ['price 499 only', [499]],
  ['Rs 500 k liye', [500]],
  ['₹5 lakh 3 din mein', [500_000]],
  ['₹2 hazaar do', [2000]],
  ['de do 50 rupaye', [50]],
  ['500 rs 2 baar kate', [500]],
  ['in 2021 Rs 300 was enough', [300]],
  ['2021 se 5000 rupaye', [5000]],
  ['2 ₹500 notes', [500]],
  ['₹100 ₹200', [100, 200]],
  ['10 rs 20 rs', [10, 20]],
  ['₹5 se 10 din mein', [5]],
  ['khate me -₹75 bache', [-75]],
  ['aaj ka net ₹-1,250', [-1250]],
  ['Rs. -80 dikh raha', [-80]],
  ['(-$5)', [-5]],
  ['-200 rupaye', [-200]],
  ['minus do sau rupaye', [-200]],
  ['balance -320 hai', [-320]],
  ['300 rupaye minus me hai', [-300]],
  ['kurta - ₹700', [700]],
  ['kurta-₹700', [700]],
  ['Rs-700', [700]],
  ['price:-₹700', [700]],
  ['mrp -₹700', [700]],
  ['60₹-90₹', [60, 90]],
  ['₹700 minus ₹50', [700, 50]],
  ['offer 8.5LPA ka', [850_000]],
  ['Rs7lpa', [700_000]],
  ['₹40kpm', [40_000]],
  ['USD2bn', [2e9]],
  ['cashback of 1.5k never came', [1500]],
  ['refund 24000 pending', [24_000]],
  ['they charged me 65 for packing', [65]],
  ['khate se 3472 kat gaye', [3472]],
  ['पाँच सौ कट गए', [500]],
  ['dedh lakh bheje', [150_000]],
  ['200 extra liye', [200]],
  ['32000 ka fridge kharida', [32_000]],
  ['299 ka recharge', [299]],
  ['800 me mila', [800]],
])('amounts in %j', (text, amounts) => {
  expect(findMoney(text).map(({ value }) => value.amount)).toEqual(amounts);
});

test.each([
  '10 lakh log',
  '1L paani',
  '4k video',
  'budget 2024',
  'price 10/10',
  'refund 15 din mein',
  '10/10 paisa vasool',
  'ek paisa nahi mila',
  'mere saath rupaye the',
  'de do rupaye',
  '2 pound cake',
  'team 2 won',
  '24 hrs 7 days',
  'try 3 times',
  '12309 ki ticket li',
  'train 12300 ka ticket liya',
  '2019 me liya',
  '2000 ke baad liya',
  '5 diye',
  '500 log mile',
  '87 mile',
  'OTP 4500 bhej do',
  '₹1,2345',
  '₹12345678901234567890',
])('no money in %j', (text) => {
  expect(findMoney(text)).toEqual([]);
});

test('any sum comes back from Indian and Western grouping, in any digits', () => {
  const locales = fc.constantFrom('en-IN', 'en-US', 'hi-u-nu-deva', 'bn-u-nu-beng');
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), locales, (paise, locale) => {
      const [found] = findMoney(`₹${(paise / 100).toLocaleString(locale)}`);
      expect(found?.value).toEqual(rupees(paise / 100));
    }),
    { seed: 1 },
  );
});
