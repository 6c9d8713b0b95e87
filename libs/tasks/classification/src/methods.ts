import { encoderHead } from './learners/encoder-head';
import type { Learner } from './learners/learner';
import { naiveBayes } from './learners/naive-bayes';
import { selfAttention } from './learners/self-attention';
import { tfIdf } from './learners/tf-idf';

export const LEARNERS = {
  bayes: naiveBayes,
  linear: tfIdf,
  attention: selfAttention,
  encoder: encoderHead,
} satisfies Record<string, Learner>;
export type LearnerName = keyof typeof LEARNERS;

export const CLASSIFIER_METHODS = ['bayes', 'linear', 'attention', 'encoder', 'blend'] as const;
export type ClassifierMethod = (typeof CLASSIFIER_METHODS)[number];

/** A method's logits are the sum of its learners'. */
export const methodLearners = (method: ClassifierMethod): LearnerName[] =>
  method === 'blend' ? ['encoder', 'linear'] : [method];

export const addLogits = (logits: readonly (readonly number[])[]): number[] =>
  logits[0]!.map((_, label) => logits.reduce((total, own) => total + own[label]!, 0));
