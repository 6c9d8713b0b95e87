import { normalize, normalizeMapped } from './normalize';
import { tokens } from './words';

test.each(['𝗵𝗮𝗺𝗮𝗿𝗮', 'ℎ𝑎𝑚𝑎𝑟𝑎', '𝕙𝕒𝕞𝕒𝕣𝕒', 'ʜᴀᴍᴀʀᴀ', 'ⓗⓐⓜⓐⓡⓐ', 'ⒽⒶⓂⒶⓇⒶ', '🅷🅰️🅼🅰️🆁🅰️', '🄷🄰🄼🄰🅁🄰', 'ｈａｍａｒａ'])(
  '%s is one word in plain letters, with its span in the original',
  (word) => {
    const text = `🙏 ${word} hai`;
    const span = { start: 3, end: 3 + word.length };
    const plain = normalizeMapped(text);
    expect(plain.text.toLowerCase()).toBe('🙏 hamara hai');
    expect(plain.original({ start: 3, end: 9 })).toEqual(span);
    expect(tokens(text)[1]).toEqual({ ...span, text: word, kind: 'word' });
  },
);

test('the borrowed small capitals count only beside real ones', () => {
  expect(normalize('ғᴀǫ ғылым')).toBe('faq ғылым');
});

test.each(['group 🅰️ hai', '🅿️ yahan', 'Ⓜ️ station', '① pehla', 'x² ™ ½ ℹ️', '🇮🇳', 'café ṛṣi'])(
  '%s is not styled',
  (text) => {
    expect(normalize(text)).toBe(text);
  },
);
