import { Lexicon } from '../lexicon';

let names: Lexicon<string> | undefined;

/** Full English and Hindi names, such as "Algerian dinars", from the Unicode data that Node carries. Built on first use. */
export function worldCurrencies(): Lexicon<string> {
  names ??= new Lexicon(
    ['en', 'hi'].flatMap((locale) => {
      const display = new Intl.DisplayNames(locale, { type: 'currency', fallback: 'none' });
      return Intl.supportedValuesOf('currency').flatMap((code) => {
        const name = display.of(code)?.replaceAll(' ', '_') ?? '';
        // One word alone ("Gold") is too little to go by, and a bracket marks a withdrawn issue.
        return name.includes('_') && !name.includes('(') ? [[code, `${name} ${name}s`] as const] : [];
      });
    }),
  );
  return names;
}
