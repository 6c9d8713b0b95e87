import { BolchalError, foldLabel, normalize } from '@bolchal/text';

/** `row` names it in messages; by default it is its place in the list, from 1. */
export type Example = { readonly text: string; readonly label: string; readonly row?: number };
export type Checked = { readonly examples: Example[]; readonly labels: string[]; readonly warnings: string[] };

const MOST_EXAMPLES = 100_000;
const MOST_LABELS = 500;
// A large table always has a few such rows, and is still worth learning from.
const MOST_TOLERATED_SHARE = 0.02;
const MOST_NAMED = 10;

const comparableText = (text: string): string => normalize(text).toLowerCase().replace(/\s+/g, ' ').trim();
const some = (parts: readonly unknown[], between: string): string =>
  parts.slice(0, MOST_NAMED).join(between) +
  (parts.length > MOST_NAMED ? `${between}and ${parts.length - MOST_NAMED} more` : '');
const listRows = (group: readonly Example[]): string =>
  `${group.length > 1 ? 'rows' : 'row'} ${some(
    group.map(({ row }) => row),
    ', ',
  )}`;

function groups(examples: readonly Example[], key: (example: Example) => string): Example[][] {
  const found = new Map<string, Example[]>();
  for (const example of examples)
    (found.get(key(example)) ?? found.set(key(example), []).get(key(example))!).push(example);
  return [...found.values()];
}

/** Labels that differ only in how they were typed are one, spelt as at first. */
function withOneSpelling(given: readonly Example[]): Example[] {
  const spellings = new Map<string, string>();
  return given.map((example, index) => {
    const { text, label, row = index + 1 } = example ?? {};
    if (typeof text !== 'string' || typeof label !== 'string' || !comparableText(text) || !comparableText(label)) {
      throw new BolchalError(
        'invalid_input',
        `Row ${row} needs a "text" and a "label", both strings that are not empty.`,
      );
    }
    const key = foldLabel(label);
    if (!spellings.has(key)) spellings.set(key, label.trim());
    return { text, row, label: spellings.get(key)! };
  });
}

/** Each text once, since a copy in another fold would flatter the scores. Refuses what cannot be learned. */
export function checkExamples(given: readonly Example[]): Checked {
  if (!Array.isArray(given) || !given.length)
    throw new BolchalError('invalid_input', 'There are no examples. Give texts with labels.');
  if (given.length > MOST_EXAMPLES) {
    throw new BolchalError(
      'too_large',
      `There are over ${MOST_EXAMPLES.toLocaleString('en')} examples. Give a sample.`,
    );
  }
  const all = withOneSpelling(given);
  const warnings: string[] = [];
  function complain(bad: Example[][], problem: (group: Example[]) => string, remedy: string, meanwhile: string): void {
    if (!bad.length) return;
    const message = `${some(bad.map(problem), '; ')}. ${remedy}`;
    if (bad.flat().length > all.length * MOST_TOLERATED_SHARE) throw new BolchalError('invalid_input', message);
    warnings.push(`${message} ${meanwhile}`);
  }

  const copies = groups(all, ({ text }) => comparableText(text));
  const distinctLabels = (group: readonly Example[]): string[] => [...new Set(group.map(({ label }) => label))];
  complain(
    copies.filter((group) => distinctLabels(group).length > 1),
    (group) => `The same text has the labels "${distinctLabels(group).join('" and "')}" in ${listRows(group)}`,
    'Give each text one label.',
    'Those rows were left out.',
  );
  const examples = copies.flatMap((group) => (distinctLabels(group).length > 1 ? [] : group[0]!));
  const labels = distinctLabels(examples);
  if (labels.length === 1) {
    throw new BolchalError(
      'invalid_input',
      `There is only one label, "${labels[0]}", in ${listRows(all)}. Give examples of a second.`,
    );
  }
  if (labels.length > MOST_LABELS) {
    throw new BolchalError(
      'too_large',
      `There are ${labels.length} labels, over the limit of ${MOST_LABELS}. Check the label's column.`,
    );
  }
  complain(
    groups(examples, ({ label }) => label).filter(({ length }) => length === 1),
    (group) => `The label "${group[0]!.label}" has only one example, in ${listRows(group)}`,
    'Give each label at least two different texts.',
    'It was learned, but could not be checked.',
  );
  return { examples, labels, warnings };
}
