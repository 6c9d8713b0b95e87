import { BolchalError } from '@bolchal/text';

export function checkCount(texts: readonly unknown[], maxTexts: number): void {
  if (texts.length <= maxTexts) return;
  const problem = `The request holds ${texts.length} texts, over the limit of ${maxTexts}.`;
  throw new BolchalError('too_large', `${problem} Send them in several requests.`);
}
