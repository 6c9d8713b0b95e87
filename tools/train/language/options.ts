import { parseArgs } from 'node:util';
import { shippedModels } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { Folders } from './corpora';

type Options = { readonly data: string; readonly wordfreq?: string; readonly out: string; readonly names: string[] };

/** The folders of a training command, and its other arguments. */
export function dataOptions(): Options {
  const { values, positionals } = parseArgs({
    options: { data: { type: 'string' }, wordfreq: { type: 'string' }, out: { type: 'string' } },
    allowPositionals: true,
  });
  const { data, wordfreq, out = shippedModels } = values;
  if (!data) throw new BolchalError('invalid_input', 'Training needs the folder of data sets. Give --data DIR.');
  return { data, wordfreq, out, names: positionals };
}

/** The same, for a command that also reads the lists of the Python package wordfreq. */
export function trainingOptions(): Options & Folders {
  const { wordfreq, ...options } = dataOptions();
  if (wordfreq) return { ...options, wordfreq };
  throw new BolchalError(
    'invalid_input',
    'Training needs word frequencies. Run "pip install --no-deps --target .work/wordfreq wordfreq==3.1.1" ' +
      'and give --wordfreq .work/wordfreq/wordfreq/data.',
  );
}
