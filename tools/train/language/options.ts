import { parseArgs } from 'node:util';
import { shippedModels } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { Folders } from './corpora';

/** The folders of a training command, and its other arguments. */
export function trainingOptions(): Folders & { readonly out: string; readonly names: string[] } {
  const { values, positionals } = parseArgs({
    options: { data: { type: 'string' }, wordfreq: { type: 'string' }, out: { type: 'string' } },
    allowPositionals: true,
  });
  const { data, wordfreq, out = shippedModels } = values;
  if (data && wordfreq) return { data, wordfreq, out, names: positionals };
  throw new BolchalError(
    'invalid_input',
    'Training needs --data DIR and --wordfreq DIR. For the second, run ' +
      '"pip install --no-deps --target .work/wordfreq wordfreq==3.1.1" and give .work/wordfreq/wordfreq/data.',
  );
}
