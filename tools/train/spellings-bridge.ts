// Lets the Python recipes romanize by the product's own rules. Reads one [word, seed] a line, and writes one way of
// typing the word as a JSON string, which is empty if its script has no rules.
import { createInterface } from 'node:readline';
import { seededRandom } from '@bolchal/sequence';
import { scriptOf } from '@bolchal/text';
import { PROFILES } from './language/profiles';
import { romanize } from './language/romanize';

const COMMONEST_FIRST = PROFILES.toSorted((left, right) => right.prior - left.prior);

for await (const line of createInterface({ input: process.stdin })) {
  const [word, seed] = JSON.parse(line) as [string, number];
  const profile = COMMONEST_FIRST.find(({ script }) => script === scriptOf(word));
  const random = seededRandom(seed);
  // The recipes add slips of their own, so the usual ways, which come first, are favoured.
  const leaning = (): number => random() ** 2;
  console.log(JSON.stringify(profile ? romanize(word, profile, leaning) : ''));
}
