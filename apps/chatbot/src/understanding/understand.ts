import type { Bolchal, Classification, Classifier } from '@bolchal/nlp';
import { NO_LABEL } from '@bolchal/nlp/apps';
import type { Traveller } from '@bolchal/railway';
import { isInOtherScript } from './form';
import { Message } from './message';
import { readMessage, type Reader } from './read-message';
import { isRole } from './find-stations';
import type { Payload } from './payload';
import { SLOTS, slotsSchema, type Asked, type Slots } from './slots';

export type Understood = {
  readonly text: string;
  readonly intent: Classification;
  readonly message: Message;
  readonly travellers: Traveller[];
  /** The slots of a button. */
  readonly pressed?: Slots;
  /** Whether it holds values and nothing else. */
  readonly isBare: boolean;
  /** Whether it speaks to the question that was asked. */
  readonly answers: boolean;
  /** Set for a plain yes and for nothing else. A button's yes names its proposal. */
  readonly yes?: { readonly proposal?: string };
};

const certain = (label: string, score = 1): Classification => ({ label, score, scores: { [label]: score } });

export function understandYes(text: string): Understood {
  const message = new Message(text);
  return { text, intent: certain('affirm'), message, travellers: [], isBare: false, answers: true, yes: {} };
}

/** The entities that are slots, and have a value that the slot can hold. */
export function payloadSlots({ entities }: Payload): Slots {
  const given = SLOTS.map((slot) => [slot, [entities[slot]].flat()[0]] as const);
  const written = given.map(([slot, value]) => [slot, typeof value === 'number' ? String(value) : value] as const);
  return Object.fromEntries(
    written.filter(([slot, value]) => value && slotsSchema.shape[slot].safeParse(value).success),
  );
}

export function understandPayload(payload: Payload): Understood {
  const { intent, confidence, entities, isWhole } = payload;
  const { proposal, ...others } = entities;
  const isYes = intent === 'affirm' && confidence === 1 && isWhole && !Object.keys(others).length;
  const isBare = intent === 'inform';
  return {
    text: '',
    intent: certain(intent, confidence),
    message: new Message(''),
    travellers: [],
    pressed: payloadSlots(payload),
    isBare,
    answers: isBare,
    yes: isYes ? { proposal: proposal === undefined ? undefined : String(proposal) } : undefined,
  };
}

type IntentModels = { readonly nlp: Bolchal; readonly ownIntents?: Classifier; readonly leastConfidence?: number };

// An operator's few classes have never seen the built-in ones, so their score alone says little.
const LIKE_OWN_EXAMPLES = 0.5;
const VERY_LIKE_OWN_EXAMPLES = 0.75;

async function railwayIntent(text: string, nlp: Bolchal): Promise<Classification> {
  const found = await nlp.label(text, { model: 'railway-intents' });
  return found.label === 'unknown' ? { ...found, label: 'out_of_scope' } : found;
}

export async function recognizeIntent(
  text: string,
  { nlp, ownIntents, leastConfidence = 0 }: IntentModels,
): Promise<Classification> {
  const [guess, own] = await Promise.all([railwayIntent(text, nlp), ownIntents?.classify(text)]);
  if (isInOtherScript(text)) return { ...guess, score: 0 };
  if (!own || own.label === NO_LABEL || guess.label === 'emergency') return guess;
  const isUnclaimed = guess.score < leastConfidence || ['out_of_scope', 'general_query'].includes(guess.label);
  const { label, score, scores, similarity } = own;
  return similarity >= (isUnclaimed ? LIKE_OWN_EXAMPLES : VERY_LIKE_OWN_EXAMPLES) ? { label, score, scores } : guess;
}

export async function understand(text: string, reader: Reader & IntentModels, asked?: Asked): Promise<Understood> {
  const { message, travellers } = await readMessage(text, reader, asked);
  const { filler, negation, origin, destination } = reader.vocabulary;
  const hasValues = message.mentions.length + message.mistakes.size + travellers.length > 0;
  const left = message
    .telling(filler, negation, origin.after, destination.after)
    .filter(({ key }) => !/^\d+$/.test(key));
  const isBare = hasValues && !left.length;
  const answers =
    travellers.length > 0 ||
    (asked !== undefined && message.mistakes.size > 0) ||
    message.mentions.some(({ kind }) => kind === asked || (kind === 'station' && isRole(asked)));

  // A bare answer needs no model, and could mislead it: a PNR alone looks like a request for its status.
  const intent = isBare && answers ? certain('inform') : await recognizeIntent(text, reader);
  return { text, intent, message, travellers, isBare, answers };
}
