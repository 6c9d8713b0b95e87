import fc from 'fast-check';
import { passesLuhn, passesVerhoeff } from './checksums';
import { findPii, maskPii } from './find-pii';

const mask = (text: string): string => maskPii(text, findPii(text));

// Made-up numbers and published test numbers only.
describe.each([
  ['phone', ['9123456780', '+91 91234 56780', '+91-912-345-6780', '(+91) 9123456780', '09123456780', '९१२३४ ५६७८०']],
  [
    'phone',
    ['9 1 2 3 4 5 6 7 8 0', '91234.56780', '𝟗𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟎', '91234\u200b56780', '(011) 2345 6789', '+1 202 555 0143'],
  ],
  ['aadhaar', ['999999990019', '9999 9999 0019', '9999-9999-0019', '௯௯௯௯ ௯௯௯௯ ௦௦௧௯']],
  ['card', ['5555555555554444', '5555 5555 5555 4444', '3782-822463-10005']],
  ['pan', ['AAAPZ1234C', 'aaapz1234c', 'AAAPZ 1234 C', 'AAAPZ१२३४C']],
  ['email', ['a.b+c@example.co.in', 'नाम@उदाहरण.भारत', 'test.user@gmail', 'test.user at gmail dot com']],
  ['upi', ['test-1@ybl', '9123456780@paytm', '9123456780@newbank']],
])('%s', (type, spellings) => {
  test.each(spellings)('%s', (text) => {
    expect(findPii(`🙏 ye ${text}. Thanks`)).toEqual([{ type, text, start: 6, end: 6 + text.length }]);
  });
});

test.each([
  ['a/c no. 001234567890', 'a/c no. [ACCOUNT]'],
  ['खाता संख्या ३०१२३४५६७८९ है', 'खाता संख्या [ACCOUNT] है'],
  ['30123456789 mera account hai', '[ACCOUNT] mera account hai'],
  ['order nahi aaya 9123456780', 'order nahi aaya [PHONE]'],
  ['to order: 9123456780', 'to order: [PHONE]'],
  ['paid 500 rs 9123456780 par', 'paid 500 rs [PHONE] par'],
  ['call9123456780now', 'call[PHONE]now'],
  ['91234 56780 81234 56780', '[PHONE] [PHONE]'],
  ['9123456780/8123456780', '[PHONE]/[PHONE]'],
  ['flat 12 9123456780 5 baje', 'flat 12 [PHONE] 5 baje'],
  ['5555 5555 5555 4444 12/29', '[CARD] 12/29'],
  ['upi id test@newbank', 'upi id [UPI]'],
  ['test@ybl.Thanks', '[UPI].Thanks'],
  ['GST 27AAAPZ1234C1Z5', 'GST 27[PAN]1Z5'],
])('masks %j', (text, masked) => expect(mask(text)).toBe(masked));

test.each([
  'PNR 8123456780',
  'pnr no: 812-3456780',
  '8123456780 mera PNR hai',
  'order id #9123456780',
  'OD9123456780',
  'order 403-1234567-1234567',
  '9999 9999 0018',
  '5555 5555 5555 4445',
  '₹60000-70000',
  '2025-11-27 08:15:26',
  '001234567890',
  'call 1800 123 4567',
  'worth 2000 k',
  'thanks @support, 2@50',
])('nothing personal in %j', (text) => expect(findPii(text)).toEqual([]));

test('a mobile number is masked however it is spaced', () => {
  const gaps = fc.array(fc.constantFrom('', '', ' ', '-', ' - ', '\u00a0'), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(fc.integer({ min: 6e9, max: 1e10 - 1 }), gaps, (number, spacing) => {
      expect(mask(`ye lo ${[...String(number)].map((digit, index) => digit + spacing[index]).join('')}`)).not.toMatch(
        /\d/,
      );
    }),
    { seed: 1 },
  );
});

test('exactly one check digit completes any number', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(passesLuhn, passesVerhoeff), (number, passes) => {
      expect([...'0123456789'].filter((digit) => passes(number + digit))).toHaveLength(1);
    }),
    { seed: 1 },
  );
});
