import { route } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { fileSchema, transcribeOptions, TO_JOBS, type Speech } from './fields';

const jsonSchema = z.object({
  inputs: z.base64(),
  parameters: z.object({ return_timestamps: z.union([z.boolean(), z.literal('word')]).nullish() }).nullish(),
});

const chunk = z.object({ text: z.string(), timestamp: z.array(z.number()).length(2) });

/** The clients send bare bytes, often with no content type, or JSON when they have parameters. */
function unpack(body: Buffer): { audio: Buffer; timestamps?: boolean | 'word' | null } {
  if (body[0] !== '{'.charCodeAt(0)) return { audio: body };
  let json: unknown;
  try {
    json = JSON.parse(String(body));
  } catch (cause) {
    throw new BolchalError('invalid_input', 'The body is neither audio nor JSON. Send one or the other.', { cause });
  }
  const { inputs, parameters } = jsonSchema.parse(json);
  return { audio: Buffer.from(inputs, 'base64'), timestamps: parameters?.return_timestamps };
}

export function huggingFaceRoute({ nlp, maxUploadBytes }: Speech) {
  return route({
    method: 'post',
    path: '/hf/automatic-speech-recognition',
    summary: 'Speech to text, for Hugging Face clients',
    upload: { as: 'bytes', maxBytes: maxUploadBytes, remedy: TO_JOBS },
    schema: fileSchema,
    reply: z.object({ text: z.string(), chunks: z.array(chunk).optional() }),
    errorBody: ({ message }) => ({ error: message }),
    async handle({ body, request, signal }) {
      const { audio, timestamps } = unpack(request.body ?? Buffer.alloc(0));
      const { text, segments } = await nlp.transcribe(audio, { ...transcribeOptions(body), signal });
      const parts = timestamps === 'word' ? segments.flatMap((segment) => segment.words ?? segment) : segments;
      return {
        text,
        chunks: timestamps ? parts.map((part) => ({ text: part.text, timestamp: [part.start, part.end] })) : undefined,
      };
    },
  });
}
