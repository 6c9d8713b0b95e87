/** A message in Rasa's shorthand, `/intent@confidence{"entity":"value"}`. */
export type Payload = {
  readonly intent: string;
  readonly confidence: number;
  readonly entities: Readonly<Record<string, unknown>>;
  /** Whether all of it could be read. Like Rasa, we go on without the rest. */
  readonly isWhole: boolean;
};

/** Rasa's own intents, which begin a conversation anew and have no reply. */
export const RESETS = ['restart', 'session_start'];

/** What Rasa's starter project and the usual chat widgets call our intents. */
const OTHER_NAMES = new Map([
  ['greet', 'greeting'],
  ['start', 'greeting'],
  ['get_started', 'greeting'],
  ['goodbye', 'thanks'],
]);

const SHORTHAND = /^\/([^{@]+)(?:@([\d.]+))?(\{.*\})?(.*)$/s;

export const writePayload = (intent: string, entities?: object): string =>
  `/${intent}${entities ? JSON.stringify(entities) : ''}`;

function readEntities(json: string): Payload['entities'] | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A text that names none of the `intents` is no payload, and is read as words. */
export function readPayload(text: string, intents: readonly string[]): Payload | undefined {
  const [, written = '', confidence = '1', json = '{}', rest] = SHORTHAND.exec(text.trim()) ?? [];
  const name = written.trim();
  const intent = intents.includes(name) || RESETS.includes(name) ? name : OTHER_NAMES.get(name);
  if (!intent || (intent !== name && !intents.includes(intent))) return undefined;
  const entities = readEntities(json);
  return {
    intent,
    confidence: Math.min(1, Number(confidence) || 0),
    entities: entities ?? {},
    isWhole: entities !== undefined && !rest,
  };
}
