import type { Bolchal } from '@bolchal/nlp';
import { daysBefore, repeat, type Replies, type Service } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { DEFAULT_NAME, openJudge } from './judge';
import { openAiRoute } from './openai-route';
import { decisionNotifier } from './outbox';
import { postRoutes } from './post-routes';
import { Posts } from './posts';
import { Queue } from './queue';
import { staffRoutes } from './staff-routes';
import { openTables } from './tables';

export type ModerationSettings = {
  /** A folder with a file for each policy. */
  readonly policies?: string;
  readonly decisionUrl?: string;
  readonly decisionSecret?: string;
  readonly retentionDays: number;
  readonly maxTexts: number;
  readonly maxUploadBytes: number;
};

/** The moderation service. */
export async function openModeration(nlp: Bolchal, store: Store, settings: ModerationSettings) {
  const { decisionUrl: url, decisionSecret: secret, retentionDays } = settings;
  const judge = await openJudge(nlp, settings.policies);
  const db = await openTables(store);
  const posts = new Posts(db);
  const queue = new Queue(db, url !== undefined);
  const notify = url ? decisionNotifier(db, { url, secret }) : undefined;
  const stops = [
    repeat('post expiry', 60, () => posts.expire(daysBefore(new Date(), retentionDays))),
    ...(notify ? [repeat('decisions', 1, notify)] : []),
  ];
  return {
    name: 'moderation',
    routes: [
      ...postRoutes(nlp, judge, posts, settings.maxUploadBytes),
      openAiRoute(judge, settings.maxTexts),
      ...staffRoutes(nlp, db, queue),
    ],
    readings: {
      posts_waiting: { help: 'Posts and appeals that wait for a moderator.', read: () => queue.countWaiting() },
    },
    warmUp: () => judge(['namaste'], DEFAULT_NAME),
    close: () => Promise.all(stops.map((stop) => stop())),
  } satisfies Service;
}

export type ModerationReplies = Replies<typeof openModeration>;
