import { encoderWords, type EncoderWord } from '@bolchal/encoder';
import type { LanguageIdentifier, TextLanguage } from '@bolchal/language';
import { findMoney, findPii } from '@bolchal/values';

/** One text under analysis. Whatever several tasks need of it is worked out once. */
export class Subject {
  private readonly known = new Map<unknown, unknown>();

  constructor(
    readonly text: string,
    private readonly identifier: () => Promise<LanguageIdentifier>,
  ) {}

  once<Value>(key: unknown, work: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key) as Value;
  }

  get words(): EncoderWord[] {
    return this.once('words', () => encoderWords(this.text));
  }

  get money(): ReturnType<typeof findMoney> {
    return this.once('money', () => findMoney(this.text));
  }

  get personalData(): ReturnType<typeof findPii> {
    return this.once('personal data', () => findPii(this.text));
  }

  language(): Promise<TextLanguage> {
    return this.once('language', async () => (await this.identifier()).read(this.text));
  }
}
