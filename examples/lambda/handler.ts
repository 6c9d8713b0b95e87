import { BolchalError, load } from 'bolchal';

type Reply = { statusCode: number; headers: Record<string, string>; body: string };

// Made outside the handler, so that a warm function keeps its models. A small function has only one core.
const nlp = await load({ workers: 1 });

const reply = (statusCode: number, result: object): Reply => ({
  statusCode,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(result),
});

/** Takes the event of a function URL or an API gateway, whose body is the text. */
export async function handler(event: { body?: string | null; isBase64Encoded?: boolean }): Promise<Reply> {
  const text = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8').toString();
  try {
    return reply(200, await nlp.analyze(text, { tasks: ['sentiment', 'entities'] }));
  } catch (error) {
    if (!(error instanceof BolchalError) || !['invalid_input', 'too_large'].includes(error.code)) throw error;
    return reply(400, { error: error.message });
  }
}
