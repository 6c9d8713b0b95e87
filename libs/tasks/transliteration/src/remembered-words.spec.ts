import { loadTransliterator } from './transliterator';

test('a text is written alike when its words are new, remembered or styled', async () => {
  const transliterator = await loadTransliterator();
  for (const text of ['aap kaise hain', 'aap kaise hain', '𝗮𝗮𝗽 ᴋᴀɪꜱᴇ ⓗⓐⓘⓝ']) {
    expect(await transliterator.transliterate(text, { to: 'Deva' })).toBe('आप कैसे हैं');
  }
  expect(await transliterator.transliterate('aap '.repeat(3000), { to: 'Deva' })).toBe('आप '.repeat(3000));
});
