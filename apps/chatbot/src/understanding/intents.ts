import type { Bolchal, Classification, Classifier } from '@bolchal/nlp';
import { isQualifier, NO_LABEL, readTurn, type Question, type Reading } from '@bolchal/nlp/apps';
import { isInOtherScript } from './form';

export type IntentModels = {
  readonly nlp: Bolchal;
  /** Of the operator's own intents. */
  readonly classifiers: readonly Classifier[];
  readonly hasRailway: boolean;
  readonly leastConfidence: number;
};

/** Each of the `scores` stands by itself, since a message may hold several commands. */
export type Recognized = {
  readonly intent: Classification;
  readonly spans: Reading['spans'];
  /** The commands that reach the least confidence, the surest first. */
  readonly sure: readonly string[];
  readonly isOwn: boolean;
};

/** To miss one of these costs far more than a false alarm. */
export const URGENT = ['distress', 'emergency'];
const LEAST_URGENT_SCORE = 0.4;

/** These say more about a request, or about an answer, and a result names them all `inform`. */
const DETAILS = ['wait', 'more', 'language', 'add_traveller', 'remove_traveller'];
const OF_ANY_BUSINESS = [...URGENT, 'affirm', 'deny', 'wait', 'language', 'human', 'greeting', 'thanks'];
// A qualifier changes only what a request shows, and the reply says how.
const LEAST_QUALIFIER_SCORE = 0.5;

// An operator's few classes have never seen the built-in ones, so their score alone says little.
const LIKE_OWN_EXAMPLES = 0.5;
const VERY_LIKE_OWN_EXAMPLES = 0.75;

export const certain = (label: string, score = 1): Classification => ({ label, score, scores: { [label]: score } });

/** The scores by the names that a result gives. */
function toIntent(ranked: readonly [name: string, score: number][], sure: readonly string[]): Classification {
  const rename = (name: string): string =>
    name === 'distress' ? 'emergency' : DETAILS.includes(name) ? 'inform' : name;
  const scores: Record<string, number> = {};
  for (const [name, score] of ranked) if (!isQualifier(name)) scores[rename(name)] ??= score;
  const label = rename(sure.find((name) => URGENT.includes(name)) ?? Object.keys(scores)[0]!);
  return { label, score: scores[label]!, scores };
}

export async function recognize(text: string, question: Question, models: IntentModels): Promise<Recognized> {
  const { nlp, classifiers, hasRailway, leastConfidence } = models;
  const [{ commands: read, spans }, ...classified] = await Promise.all([
    readTurn(nlp, text, question),
    ...classifiers.map((classifier) => classifier.classify(text)),
  ]);
  const isReadable = !isInOtherScript(text);
  const heeded = Object.entries(read).filter(([name]) => hasRailway || OF_ANY_BUSINESS.includes(name));
  const ranked = heeded
    .map(([name, score]): [string, number] => [name, isReadable ? score : 0])
    .sort((left, right) => right[1] - left[1]);
  const least = (name: string): number =>
    isQualifier(name)
      ? LEAST_QUALIFIER_SCORE
      : Math.min(leastConfidence, URGENT.includes(name) ? LEAST_URGENT_SCORE : 1);
  const sure = ranked.filter(([name, score]) => score >= least(name)).map(([name]) => name);
  const builtIn = { intent: toIntent(ranked, sure), spans, sure, isOwn: false };

  const [own] = classified
    .filter(({ label }) => label !== NO_LABEL)
    .sort((left, right) => right.similarity - left.similarity);
  // With no railway, "card chori ho gaya, jaldi" is the operator's business and no emergency.
  const overriding = hasRailway ? URGENT : ['distress'];
  if (!own || !isReadable || sure.some((name) => overriding.includes(name))) return builtIn;
  const isUnclaimed = sure.every(
    (name) => isQualifier(name) || ['out_of_scope', 'general_query', 'emergency'].includes(name),
  );
  const leastSimilarity = isUnclaimed ? (hasRailway ? LIKE_OWN_EXAMPLES : 0) : VERY_LIKE_OWN_EXAMPLES;
  if (own.similarity < leastSimilarity) return builtIn;
  const { label, score, scores } = own;
  return { intent: { label, score, scores }, spans, sure: score >= leastConfidence ? [label] : [], isOwn: true };
}
