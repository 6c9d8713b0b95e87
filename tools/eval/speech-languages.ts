import { readAudio } from '@bolchal/audio';
import { BolchalError, type Bolchal } from '@bolchal/nlp';
import { cutIntoPieces, type LargeEngine } from '@bolchal/speech';

/** The language that a recording is first written in, with none given; or nothing, if all of it is refused or marked. */
export async function writtenLanguage(nlp: Bolchal, model: string, path: string): Promise<string | undefined> {
  const enough = new AbortController();
  let written: string | undefined;
  try {
    await nlp.transcribe(path, {
      model,
      signal: enough.signal,
      onSegment(segment, { language }) {
        if (segment.language !== 'und') written ??= segment.language ?? language;
        if (written) enough.abort();
      },
    });
  } catch (error) {
    const isRefused = error instanceof BolchalError && /sounds? like/.test(error.message);
    if (!isRefused && !written) throw error;
  }
  return written;
}

/** What the large model's decoder writes when it is told the language, whether or not the product serves that. */
export async function decoded(engine: LargeEngine, language: string, path: string): Promise<{ text: string }> {
  const read = engine.newReader({ language });
  const words: string[] = [];
  for await (const piece of engine.arrange(cutIntoPieces(readAudio(path)), language)) {
    words.push(...(await read(piece)).map(({ text }) => text));
  }
  return { text: words.join(' ') };
}
