import type { Dialogue } from '@bolchal/dialogue';
import type { Range } from '@bolchal/text';
import type { World } from '../dialogue/skill';
import { findSlotMentions } from '../railway/reading/listen';
import { readSlots, SLOTS } from '../railway/slots';
import { recognize, type IntentModels } from './intents';
import { Message } from './message';
import { findPayload } from './understand';

/** The mentions point into `text`, which has its secrets hidden. */
export type Parsed = {
  text: string;
  intent: string;
  confidence: number;
  scores: Record<string, number>;
  mentions: (Range & { kind: string; value: string })[];
};

export async function parse(text: string, world: World, dialogue: Dialogue, models: IntentModels): Promise<Parsed> {
  const payload = findPayload(text, world.config);
  if (payload) {
    const { intent, confidence, entities } = payload;
    const mentions = Object.entries(readSlots(entities)).map(([kind, value]) => ({
      kind,
      value,
      start: 0,
      end: text.length,
    }));
    return { text, intent, confidence, scores: { [intent]: confidence }, mentions };
  }
  const { intent, spans } = await recognize(text, 'none', models);
  const message = new Message(text, spans);
  const ear = { aboutStation: world.config.flows[intent.label]?.aboutStation ?? false };
  const found = models.hasRailway
    ? findSlotMentions({ world, message, dialogue, known: {}, means: () => false }, ear)
    : [];
  const mentions = found
    .filter(({ slot, value, isRuledOut }) => !isRuledOut && value !== undefined && SLOTS.some((each) => each === slot))
    .map((mention) => ({ kind: mention.slot, value: String(mention.value), ...message.original(mention) }))
    .sort((left, right) => left.start - right.start);
  return { text, intent: intent.label, confidence: intent.score, scores: intent.scores, mentions };
}
