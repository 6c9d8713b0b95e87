import { checkCount } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';

export const textFields = {
  text: z.string().optional().describe('One text. The reply is its result.'),
  texts: z.array(z.string()).optional().describe('Several texts, instead of `text`. The reply is an array.'),
};

/** The request's one text, or its list of them. */
export function inputOf({ text, texts }: { text?: string; texts?: string[] }, maxTexts: number): string | string[] {
  if ((text === undefined) === (texts === undefined)) {
    throw new BolchalError('invalid_input', 'Give either "text", a string, or "texts", a list of strings.');
  }
  if (texts) checkCount(texts, maxTexts);
  return texts ?? text!;
}
