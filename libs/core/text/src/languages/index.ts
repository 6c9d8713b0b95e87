import { english } from './en/tables';
import { hindi } from './hi/tables';
import type { LanguageTables } from './tables';

export const LANGUAGES = { hi: hindi, en: english } satisfies Record<string, LanguageTables>;
export type TextLanguage = keyof typeof LANGUAGES;
export const TEXT_LANGUAGES = Object.keys(LANGUAGES) as TextLanguage[];
