import { LOCALES, type Form } from '@bolchal/dialogue';
import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';

export type Replies = Readonly<Record<string, Record<Form, IntlMessageFormat>>>;

function template(form: Form): z.ZodType<IntlMessageFormat> {
  return z.string().transform((text, context) => {
    try {
      return new IntlMessageFormat(text.trim(), LOCALES[form], undefined, { ignoreTag: true });
    } catch (error) {
      context.addIssue(`This is not an ICU message (${(error as Error).message}). Check its braces`);
      return z.NEVER;
    }
  });
}

/** The names between braces in a reply, in any of its forms. */
export function findPlaceholders(reply: Replies[string]): Set<string> {
  type Elements = ReturnType<IntlMessageFormat['getAst']>;
  const LITERAL = 0;
  const namesIn = (elements: Elements): string[] =>
    elements.flatMap((element) => [
      ...('value' in element && element.type !== LITERAL ? [element.value] : []),
      ...('options' in element ? Object.values(element.options).flatMap(({ value }) => namesIn(value)) : []),
    ]);
  return new Set(Object.values(reply).flatMap((message) => namesIn(message.getAst())));
}

/** An operator's reply may use only the placeholders of the `shipped` one, so that none is ever left unfilled. */
export function repliesSchema(shipped?: Replies): z.ZodType<Replies> {
  const reply = z
    .strictObject({
      english: template('english'),
      hindi: template('hindi'),
      hinglish: template('hinglish'),
      marathi: template('marathi').optional(),
    })
    .transform((forms) => ({ ...forms, marathi: forms.marathi ?? forms.hindi }));
  return z.record(z.string(), reply).superRefine(
    (replies, context) => {
      for (const [name, own] of Object.entries(shipped ? replies : {})) {
        // Only a flow's `say` can name any other reply, and that is checked there.
        if (!shipped![name] && !name.startsWith('button.')) continue;
        const known = shipped![name] ? [...findPlaceholders(shipped![name])] : [];
        const unknown = [...findPlaceholders(own)].find((placeholder) => !known.includes(placeholder));
        const message = `Nothing fills {${unknown}} here. This reply can use: ${known.join(', ') || 'no placeholder'}`;
        if (unknown) context.addIssue({ code: 'custom', message, path: [name] });
      }
    },
    { when: ({ issues }) => !issues.length },
  );
}
