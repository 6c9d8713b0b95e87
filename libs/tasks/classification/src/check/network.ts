import { dot } from '@bolchal/sequence';
import { z } from 'zod';

const numbers = z.array(z.number());

/** One hidden layer, whose units each have weights, a bias and a weight in the output. */
export const networkSchema = z.object({ weights: z.array(numbers), biases: numbers, outputs: numbers });
export type Network = z.infer<typeof networkSchema>;

export const hiddenUnits = ({ weights, biases }: Network, evidence: readonly number[]): number[] =>
  weights.map((own, unit) => Math.tanh(dot(own, evidence) + biases[unit]!));

/** The log of the odds of a label against none. */
export const labelLogit = (network: Network, evidence: readonly number[]): number =>
  dot(network.outputs, hiddenUnits(network, evidence));
