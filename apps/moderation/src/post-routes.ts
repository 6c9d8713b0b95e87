import type { Bolchal, Transcript } from '@bolchal/nlp';
import { deletedSchema, route, type Call } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { DEFAULT_NAME, type Judge } from './judge';
import { judgedSchema, postSchema } from './post';
import type { Posts } from './posts';

const ONE = '/v1/moderation/posts/:reference';
const ownId = z.union([z.string().min(1).max(200), z.int().transform(String)]).optional();
const fields = z.object({
  id: ownId.describe('Your own id for it. With it, a post that is sent again is stored once.'),
  author: ownId,
  policy: z.string().default(DEFAULT_NAME),
});

const verdict = z.union([
  postSchema,
  judgedSchema
    .extend({ status: z.literal('allowed') })
    .describe('An allowed post is not stored, and has no reference.'),
]);

export const askedReference = ({ request }: Call<unknown>): string =>
  z
    .object({ reference: z.string().regex(/^[\w-]{1,40}$/) })
    .parse(request.params)
    .reference.toUpperCase();

export function postRoutes(nlp: Bolchal, judge: Judge, posts: Posts, maxUploadBytes: number) {
  async function check(
    { body, owner, signal }: Call<z.infer<typeof fields>>,
    text: string,
    transcript?: Transcript,
  ): Promise<z.infer<typeof verdict>> {
    const judged = {
      id: body.id,
      author: body.author,
      isTranscript: transcript && (true as const),
      ...(await judge([text], body.policy, signal))[0]!,
    };
    // Speech that was not written down has not been judged.
    if (judged.action === 'allow' && transcript?.segments.some(({ language }) => language === 'und')) {
      Object.assign(judged, { action: 'review', reasons: ['language'] });
    }
    if (judged.action === 'allow') return { status: 'allowed', ...judged };
    // The caller gets their own text back, and not the copy that is stored.
    return { ...(await posts.add(owner, judged)), text, evidence: judged.evidence };
  }

  return [
    route({
      method: 'post',
      path: '/v1/moderation/posts',
      summary: 'Judges a post, and queues it for a moderator if it needs one',
      schema: fields.extend({ text: z.string() }),
      reply: verdict,
      handle: (call) => check(call, call.body.text),
    }),
    route({
      method: 'post',
      path: '/v1/moderation/audio',
      summary: 'The same for a recording, by its transcript',
      upload: { as: 'form', maxBytes: maxUploadBytes, remedy: 'Send a shorter recording.' },
      schema: fields.extend({ language: z.string().optional().describe('By default it is detected.') }),
      reply: verdict,
      async handle(call) {
        const { body, request, signal } = call;
        const transcript = await nlp.transcribe(request.file!.buffer, {
          language: body.language,
          digits: true,
          signal,
        });
        if (transcript.text) return check(call, transcript.text, transcript);
        throw new BolchalError('invalid_input', 'No speech was heard in the recording, so it cannot be judged.');
      },
    }),
    route({
      method: 'get',
      path: ONE,
      summary: 'A stored post, with its status and decision',
      schema: z.object({}),
      reply: postSchema,
      handle: (call) => posts.get(call.owner, askedReference(call)),
    }),
    route({
      method: 'post',
      path: `${ONE}/appeal`,
      summary: "Sends a blocked post to a moderator, on its author's appeal",
      schema: z.object({ reason: z.string().max(2000).default('') }).prefault({}),
      reply: postSchema,
      handle: (call) => posts.appeal(call.owner, askedReference(call), call.body.reason),
    }),
    route({
      method: 'delete',
      path: ONE,
      summary: 'Deletes a post; its lines in the log stay',
      schema: z.object({}),
      reply: deletedSchema,
      async handle(call) {
        await posts.delete(call.owner, askedReference(call));
        return { deleted: true };
      },
    }),
  ];
}
