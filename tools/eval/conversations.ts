import { fileURLToPath } from 'node:url';
import { openAssistant, openRailway, readConversations, replay, type ChatReply } from '@bolchal/chatbot';
import { load } from '@bolchal/nlp';
import { openStore } from '@bolchal/store';
import type { EvaluationOptions, Figure } from './figure';
import { distinct, readRows, texts } from './rows';
import { evenSample } from './splits';

const SETTINGS = {
  leastConfidence: 0.5,
  maxMessageCharacters: 1000,
  railwayTimeoutSeconds: 8,
  clock: () => new Date('2026-03-10T09:00+05:30'),
};
const NOT_SURE = /not sure what|samajh nahi paya|समझ नहीं पाया|नीट समजले नाही/;
const TURNS_IN_CONVERSATION = 5;

export async function evaluate({ data, sample, models }: EvaluationOptions): Promise<Figure[]> {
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

  /** Each message opens a conversation of its own. */
  async function share(
    set: string,
    measure: string,
    all: string[],
    counts: (result: ChatReply) => boolean,
  ): Promise<void> {
    const results = await Promise.all(evenSample(all, sample).map((text, at) => assistant.chat(`${set} ${at}`, text)));
    figures.push({
      area: 'Chatbot',
      set,
      measure,
      value: results.filter(counts).length / results.length,
      rows: results.length,
    });
  }
  const tweets = texts(distinct(readRows(data, 'railway/railminindia-tweets')));
  await share('Tweets to the railway, fifth', 'error: answered "not sure"', tweets, ({ reply }) =>
    NOT_SURE.test(reply),
  );
  const strays = texts(readRows(data, 'railway/clinc150'));
  await share(
    'CLINC150 out-of-scope test',
    'declined or escalated',
    strays,
    ({ intent, escalated }) => escalated || intent === 'out_of_scope',
  );
  await Promise.all([nlp.close(), store.close()]);
  return figures;
}
