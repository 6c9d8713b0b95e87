import { fileURLToPath } from 'node:url';
import { openAssistant, openRailway, readConversations, replay } from '@bolchal/chatbot';
import { load } from '@bolchal/nlp';
import { openStore } from '@bolchal/store';
import type { EvaluationOptions, Figure } from './figure';
import { evenSample } from './splits';

const SETTINGS = {
  leastConfidence: 0.5,
  maxMessageCharacters: 1000,
  railwayTimeoutSeconds: 8,
  clock: () => new Date('2026-03-10T09:00+05:30'),
};
const TURNS_IN_CONVERSATION = 5;

export async function evaluate({ sample, models }: EvaluationOptions): Promise<Figure[]> {
  const nlp = await load({ models });
  const store = await openStore({});
  const assistant = await openAssistant(nlp, await openRailway(store, SETTINGS), store, SETTINGS);
  const all = await readConversations(fileURLToPath(new URL('conversations.yml', import.meta.url)));
  const figures: Figure[] = [];
  // The errors of the first half have been read, to mend the assistant.
  for (const [parity, half] of ['read', 'unread'].entries()) {
    const own = all.filter((_, at) => at % 2 === parity);
    const { turns, rightTurns } = await replay(
      assistant,
      evenSample(own, sample && sample / TURNS_IN_CONVERSATION / 2),
    );
    const set = `Written conversations, the ${half} half (model-labelled)`;
    figures.push({
      area: 'Chatbot',
      set,
      measure: 'turns with the whole state right',
      value: rightTurns / turns,
      rows: turns,
    });
  }
  await Promise.all([nlp.close(), store.close()]);
  return figures;
}
