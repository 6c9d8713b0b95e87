import { checkCount } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';

export const textFields = {
  text: z.string().optional().describe('One text. The reply is its result.'),
  texts: z.array(z.string()).optional().describe('Several texts, instead of `text`. The reply is an array.'),
};

/** The reply to `text`, or to `texts`. */
export const oneOrEach = <Result extends z.ZodType>(result: Result) => z.union([result, z.array(result)]);

/** The request's one text, or its list of them. */
export function askedTexts({ text, texts }: { text?: string; texts?: string[] }, maxTexts: number): string | string[] {
  if ((text === undefined) === (texts === undefined)) {
    throw new BolchalError('invalid_input', 'Give either "text", a string, or "texts", a list of strings.');
  }
  if (texts) checkCount(texts, maxTexts);
  return texts ?? text!;
}
