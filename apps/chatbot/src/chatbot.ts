import type { Bolchal } from '@bolchal/nlp';
import type { Railway, Sandbox } from '@bolchal/railway';
import { daysBefore, repeat, type Replies, type Service } from '@bolchal/server';
import { countRows, type Store } from '@bolchal/store';
import { Assistant } from './assistant';
import { readConfig } from './config';
import { Conversations } from './conversations/conversations';
import { Desk } from './conversations/desk';
import { helpDeskNotifier } from './conversations/help-desk';
import { Passengers } from './conversations/passengers';
import { openTables } from './conversations/tables';
import { openBackend, type BackendSettings } from './declared/backend';
import { openClassifiers } from './declared/classifiers';
import { chatRoutes } from './routes/chat-routes';
import { rasaRoutes } from './routes/rasa-routes';
import { staffRoutes } from './routes/staff-routes';

export type AssistantSettings = BackendSettings & {
  readonly config?: string;
  /** The folder of a classifier of the operator's own intents. */
  readonly intents?: string;
  readonly leastConfidence: number;
  readonly maxMessageCharacters: number;
  readonly clock: () => Date;
};

export type ChatbotSettings = AssistantSettings & {
  readonly retentionDays: number;
  readonly passengerSecret?: string;
  readonly helpDeskUrl?: string;
  readonly helpDeskSecret?: string;
};

const SECONDS_BETWEEN_SWEEPS = 60;

async function openParts(nlp: Bolchal, railway: Railway, store: Store, settings: AssistantSettings) {
  const db = await openTables(store);
  const config = await readConfig(settings.config);
  const { clock } = settings;
  const kept = { conversations: new Conversations(db, clock), desk: new Desk(db, clock, config.replies) };
  const backend = openBackend(settings, config.declared);
  const classifiers = await openClassifiers(nlp, config, settings.intents);
  const assistant = new Assistant({ ...settings, ...kept, nlp, classifiers, railway, backend, config });
  return { db, assistant, config, ...kept };
}

/** The assistant alone, with its conversations in `store`. */
export async function openAssistant(...parts: Parameters<typeof openParts>): Promise<Assistant> {
  return (await openParts(...parts)).assistant;
}

/** The assistant's service. */
export async function openChatbot(nlp: Bolchal, railway: Railway | Sandbox, store: Store, settings: ChatbotSettings) {
  const { clock, retentionDays, helpDeskUrl: url, helpDeskSecret: secret } = settings;
  const { db, ...parts } = await openParts(nlp, railway, store, settings);
  const { assistant, conversations, desk, config } = parts;
  const passengers = await Passengers.open(db, settings.passengerSecret);
  const notify = url ? helpDeskNotifier(db, conversations, { url, secret }) : undefined;
  const stops = [
    repeat('expiry', SECONDS_BETWEEN_SWEEPS, () => conversations.expire(daysBefore(clock(), retentionDays))),
    ...(notify ? [repeat('help desk', 1, () => notify(clock()))] : []),
  ];
  return {
    name: 'chatbot',
    routes: [
      ...chatRoutes(nlp, assistant, conversations, passengers),
      ...rasaRoutes(assistant),
      ...staffRoutes(desk, conversations, config, 'complaints' in railway ? railway : undefined),
    ],
    readings: {
      escalations_total: { help: 'Conversations handed to a person.', read: () => assistant.escalations },
      escalations_unanswered: {
        help: 'Passengers who wait for a person.',
        read: () => countRows(db.selectFrom('escalations').where('unanswered', '=', 1)),
      },
    },
    warmUp: () => assistant.warmUp(),
    close: () => Promise.all(stops.map((stop) => stop())),
  } satisfies Service;
}

export type ChatbotReplies = Replies<typeof openChatbot>;
