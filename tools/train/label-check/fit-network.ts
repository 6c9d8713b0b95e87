import { hiddenUnits, type Candidate, type Network } from '@bolchal/classification';
import { dot, shuffle, softmax, type Random } from '@bolchal/sequence';

/** `label` is the right one, or -1 for none. */
export type Lesson = { readonly candidates: readonly Candidate[]; readonly label: number };

const UNITS = 16;
const EPOCHS = 30;
const RATE = 0.01;
const DECAY = 1e-3;

/** A softmax over the candidates and none, by stochastic gradient descent on standardized evidence. */
export function fitNetwork(lessons: readonly Lesson[], random: Random): Network {
  const all = lessons.flatMap(({ candidates }) => candidates.map(({ evidence }) => evidence));
  const average = (value: (row: number[]) => number): number =>
    all.reduce((sum, row) => sum + value(row), 0) / all.length;
  const means = all[0]!.map((_, at) => average((row) => row[at]!));
  const spreads = means.map((mean, at) => Math.sqrt(average((row) => (row[at]! - mean) ** 2)) || 1);
  const standardized = lessons.map(({ candidates, label }) => ({
    rows: candidates.map(({ evidence }) => evidence.map((value, at) => (value - means[at]!) / spreads[at]!)),
    right: candidates.findIndex((candidate) => candidate.label === label),
  }));
  const small = (length: number): number[] => Array.from({ length }, () => (random() - 0.5) * 0.3);
  const network = { weights: small(UNITS).map(() => small(means.length)), biases: small(UNITS), outputs: small(UNITS) };
  const { weights, biases, outputs } = network;

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE * (1 - epoch / EPOCHS) ** 2;
    for (const { rows, right } of shuffle(standardized, random)) {
      const units = rows.map((row) => hiddenUnits(network, row));
      const chances = softmax([...units.map((own) => dot(outputs, own)), 0]);
      rows.forEach((row, candidate) => {
        const error = chances[candidate]! - Number(candidate === right);
        units[candidate]!.forEach((value, unit) => {
          const gradient = error * outputs[unit]! * (1 - value ** 2);
          const own = weights[unit]!;
          for (let at = 0; at < row.length; at++) own[at]! -= rate * (gradient * row[at]! + DECAY * own[at]!);
          biases[unit]! -= rate * gradient;
          outputs[unit]! -= rate * error * value;
        });
      });
    }
  }
  const unscaled = weights.map((own) => own.map((weight, at) => weight / spreads[at]!));
  return { weights: unscaled, biases: biases.map((bias, unit) => bias - dot(unscaled[unit]!, means)), outputs };
}
