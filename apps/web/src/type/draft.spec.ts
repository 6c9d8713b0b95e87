import fc from 'fast-check';
import { applyEdit, EMPTY_DRAFT, respell, spell, wordAtCaret } from './draft';

/** Enters text at the caret, and spells each finished word as «WORD», which is longer than what was typed. */
function enter(draft, typed, isPaste = false) {
  const { text, caret } = draft;
  const edit = { text: text.slice(0, caret) + typed + text.slice(caret), caret: caret + typed.length, isPaste };
  const [edited, reverted] = applyEdit(draft, edit);
  const waiting = edited.words.filter(({ isWaiting }) => isWaiting);
  const spelled = waiting.map((word) => [word, `«${word.latin.toUpperCase()}»`]);
  return respell(edited, new Map([...spelled, ...reverted.map((word) => [word, undefined])]));
}
const typeKeys = (keys, draft = EMPTY_DRAFT) => [...keys].reduce((last, key) => enter(last, key), draft);

describe.each([
  ['typed', typeKeys],
  ['pasted', (text) => enter(EMPTY_DRAFT, text, true)],
])('%s', (_, write) => {
  test.each([
    ['"ek" do: teen-char (paanch); haan/na\n', '"«EK»" «DO»: «TEEN»-«CHAR» («PAANCH»); «HAAN»/«NA»\n'],
    ['likho ravi.kumar@example.com par ', '«LIKHO» ravi.kumar@example.com «PAR» '],
    ['https://example.org/ek-do ya example.in dekho.', 'https://example.org/ek-do «YA» example.in «DEKHO».'],
    ['@ravi #holi B12 2nd hai.insaan ', '@ravi #holi B12 2nd «HAI».«INSAAN» '],
  ])('%j', (text, expected) => expect(write(text).text).toBe(expected));
});

test('a finished word is reopened where the caret is, and a letter after it goes on with it', () => {
  const draft = { ...typeKeys('ek kam hai '), caret: 7 };
  expect(spell(draft, wordAtCaret(draft), 'काम')).toMatchObject({ text: '«EK» काम «HAI» ', caret: 8 });
  expect(typeKeys('i', { ...draft, caret: 10 }).text).toBe('«EK» kami «HAI» ');
});

test('whatever is typed, taking every word back gives the keys, and the caret stays at the end', () => {
  const keys = fc.string({ unit: fc.constantFrom(...'aab .@:/-"1\nक'), maxLength: 30 });
  const property = fc.property(keys, (typed) => {
    const draft = typeKeys(typed);
    expect(draft.caret).toBe(draft.text.length);
    expect(respell(draft, new Map(draft.words.map((word) => [word, undefined]))).text).toBe(typed);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
