import { HARMS, type Bolchal } from '@bolchal/nlp';
import { route } from '@bolchal/server';
import { scriptOf } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import { z } from 'zod';
import { exportDecisions, ROWS_IN_PAGE } from './export';
import { postSchema } from './post';
import { askedReference } from './post-routes';
import type { Queue } from './queue';
import { EVENTS, type Database } from './tables';

const BASE = '/v1/staff/moderation';
const moderator = z
  .string()
  .trim()
  .min(1, 'Give your name, for the log')
  .max(100)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'Leave control codes out')
  .transform(maskSecrets);
const hold = z.uuid().describe('From /next.');

const waiting = z.int().describe('How many posts are in the queue.');
const nextPost = z.object({
  post: postSchema.optional().describe('None if no post is free.'),
  hold: z.uuid().optional(),
  transliteration: z.string().optional(),
  waiting,
});
const logEntry = z.object({
  number: z.int(),
  at: z.iso.datetime(),
  post: z.string(),
  owner: z.string(),
  event: z.enum(EVENTS),
  moderator: z.string().nullable(),
  key: z.string(),
  policy: z.string(),
  model: z.string(),
});

/** The post in the other script, for a moderator who reads only one. */
async function inOtherScript(text: string, nlp: Bolchal): Promise<string | undefined> {
  if (text.split(/\s+/).some((word) => !/^(?:Latn|Zyyy)$/.test(scriptOf(word) ?? 'Zyyy')))
    return nlp.transliterate(text, { to: 'Latn' });
  const { language } = await nlp.analyze(text, { tasks: ['language'] });
  return /^(?:hi|ur)$/.test(language.code) ? nlp.transliterate(text, { to: 'Deva', keepEnglish: true }) : undefined;
}

export function staffRoutes(nlp: Bolchal, db: Database, queue: Queue) {
  const routes = [
    route({
      method: 'post',
      path: `${BASE}/next`,
      summary: 'The post that you hold, or else the oldest that no other moderator has, for two minutes',
      schema: z.object({ moderator }),
      reply: nextPost,
      async handle({ body }) {
        const held = await queue.next(body.moderator);
        // A post that cannot be transliterated must still be decided.
        const transliteration = held && (await inOtherScript(held.post.text, nlp).catch(() => undefined));
        return { ...held, transliteration, waiting: await queue.countWaiting() };
      },
    }),
    ...(['keep', 'skip'] as const).map((step) =>
      route({
        method: 'post',
        path: `${BASE}/posts/:reference/${step}`,
        summary: step === 'keep' ? 'Keeps a post for two more minutes' : 'Sends a post to the back of the queue',
        schema: z.object({ hold }),
        reply: z.object({ waiting }),
        async handle(call) {
          await queue.keep(askedReference(call), call.body.hold, step === 'keep');
          return { waiting: await queue.countWaiting() };
        },
      }),
    ),
    route({
      method: 'post',
      path: `${BASE}/posts/:reference/decision`,
      summary: 'Allows or blocks a post that you hold',
      schema: z.object({
        hold,
        moderator,
        action: z.enum(['allow', 'block']),
        harms: z.array(z.enum(HARMS)).max(HARMS.length).default([]),
      }),
      reply: postSchema,
      handle(call) {
        const { hold, moderator, action, harms } = call.body;
        return queue.decide(
          askedReference(call),
          hold,
          { action, harms: action === 'block' ? harms : [], moderator },
          call.owner,
        );
      },
    }),
    route({
      method: 'post',
      path: `${BASE}/posts/:reference/undo`,
      summary: 'Takes your decision back. You then hold this post, in place of any other',
      schema: z.object({ hold }),
      reply: postSchema,
      handle: (call) => queue.undo(askedReference(call), call.body.hold, call.owner),
    }),
    route({
      method: 'get',
      path: `${BASE}/log`,
      summary: 'A page of the log: who decided what, under which policy and model',
      schema: z.object({
        after: z.coerce.number().pipe(z.int32()).default(0).describe('The last number seen.'),
        post: z
          .string()
          .regex(/^[\w-]{1,40}$/)
          .optional(),
      }),
      reply: z.object({ entries: z.array(logEntry) }),
      async handle({ body: { after, post } }) {
        const later = db.selectFrom('post_log').selectAll().where('number', '>', after);
        return {
          entries: await (post ? later.where('post', '=', post) : later)
            .orderBy('number')
            .limit(ROWS_IN_PAGE)
            .execute(),
        };
      },
    }),
    route({
      method: 'get',
      path: `${BASE}/export`,
      summary: "The moderators' decisions, as training data",
      schema: z.object({ format: z.enum(['jsonl', 'csv']).default('jsonl') }),
      reply: ['application/jsonl', 'text/csv'],
      handle: async ({ body }) => exportDecisions(db, body.format),
    }),
  ];
  return routes.map((each) => ({ ...each, access: 'staff' as const }));
}
