import { BolchalError } from '@bolchal/text';

const count = (number: number): string => number.toLocaleString('en');

/** Refuses what is not a text that can be read whole. `subject` and its limit's `setting` are named in the message. */
export function checkText(
  text: unknown,
  maxCharacters: number,
  subject = 'The text',
  setting = 'maxCharacters',
): asserts text is string {
  if (typeof text !== 'string') {
    throw new BolchalError(
      'invalid_input',
      `${subject} must be a string, not ${text === null ? 'null' : typeof text}.`,
    );
  }
  // Characters are code points, which only a text near the limit needs counted.
  if (text.length > 2 * maxCharacters || (text.length > maxCharacters && [...text].length > maxCharacters)) {
    const remedy = `Split it, or raise ${setting} (--${setting.replace(/[A-Z]/g, '-$&').toLowerCase()}).`;
    throw new BolchalError(
      'too_large',
      `${subject} is over the limit of ${count(maxCharacters)} characters. ${remedy}`,
    );
  }
  if (!/[^\s\p{Cc}\p{Cf}]/u.test(text)) {
    throw new BolchalError('invalid_input', `${subject} is empty. Give at least one visible character.`);
  }
  if (!text.isWellFormed()) {
    const problem = `${subject} has a lone surrogate at offset ${count(text.search(/\p{Cs}/u))}: half of a character.`;
    throw new BolchalError('invalid_input', `${problem} Cut texts between characters, or call toWellFormed() first.`);
  }
}
