import { readAudio } from '@bolchal/nlp/apps';
import { route, StreamedReply } from '@bolchal/server';
import { z } from 'zod';

const CONTENT_TYPE = 'application/octet-stream';

function toPcm(samples: Float32Array): Uint8Array {
  return new Uint8Array(Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff).buffer);
}

/** Lets the page play what browsers cannot, such as the GSM and ADPCM of telephone systems. */
export function decodeRoute(maxBytes: number) {
  return route({
    method: 'post',
    path: '/v1/audio/decode',
    summary: 'A recording as 16-bit little-endian mono samples, 16,000 a second',
    upload: { as: 'form', maxBytes, remedy: 'Split the recording.' },
    schema: z.object({}),
    reply: [CONTENT_TYPE],
    async handle({ request }) {
      const ffmpeg = process.env.BOLCHAL_FFMPEG || undefined;
      const sounds = readAudio(request.file!.buffer, { ffmpeg })[Symbol.asyncIterator]();
      // Before the reply starts, so that a file that is not audio gets its error.
      const first = await sounds.next();
      return new StreamedReply(CONTENT_TYPE, async function* () {
        try {
          for (let next = first; !next.done; next = await sounds.next()) yield toPcm(next.value.channels[0]!);
        } finally {
          await sounds.return?.();
        }
      });
    },
  });
}
