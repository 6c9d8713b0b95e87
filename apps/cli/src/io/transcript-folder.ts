import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileChecksum, explainWriteError, saveFile } from '@bolchal/runtime';
import { BolchalError, explainFileError } from '@bolchal/text';
import type { SpeechFlags } from '../options/speech-options';
import type { FoundFile } from './find-files';

/** Holds, for each transcript, a checksum of the recording and the options that it was made from. */
const SOURCES = '.sources';
const LEAVES_TRANSCRIPT_ALONE = /^(?:out|overwrite|format|workers|max[A-Z].*)$/;

async function saveWithFolder(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((cause: unknown) => {
    throw explainWriteError(dirname(path), cause);
  });
  await saveFile(path, text);
}

/** The folder of `transcribe --out`. */
export class TranscriptFolder {
  private readonly options: ReturnType<typeof createHash>;

  constructor(
    private readonly folder: string,
    private readonly extension: string,
    { languageModel, ...flags }: SpeechFlags,
  ) {
    const telling = Object.entries(flags).filter(([name]) => !LEAVES_TRANSCRIPT_ALONE.test(name));
    this.options = createHash('sha256')
      .update(JSON.stringify(telling.sort()))
      .update(languageModel?.toBytes() ?? '');
  }

  /** The recordings that have no transcript of theirs, with these options. Another's is replaced only if `overwrite`. */
  async unfinished(recordings: readonly FoundFile[], overwrite = false): Promise<FoundFile[]> {
    const left: FoundFile[] = [];
    for (const recording of recordings) {
      const { transcript, source } = this.paths(recording);
      if (existsSync(transcript)) {
        if ((await readFile(source, 'utf8').catch(() => '')) === (await this.checksum(recording))) continue;
        if (!overwrite) {
          const problem = `"${transcript}" is there already, and is not known to be of "${recording.file}" with these options.`;
          throw new BolchalError('invalid_input', `${problem} Name another folder, or add --overwrite.`);
        }
      }
      left.push(recording);
    }
    return left;
  }

  async save(recording: FoundFile, text: string): Promise<void> {
    const { transcript, source } = this.paths(recording);
    const checksum = await this.checksum(recording);
    // In this order, a run that is killed never leaves a transcript under a checksum that is not its own.
    const isReplaced = existsSync(transcript);
    await (isReplaced ? rm(source, { force: true }) : saveWithFolder(source, checksum));
    await saveWithFolder(transcript, text);
    if (isReplaced) await saveWithFolder(source, checksum);
  }

  private paths({ name }: FoundFile): { transcript: string; source: string } {
    const file = `${name}.${this.extension}`;
    return { transcript: join(this.folder, file), source: join(this.folder, SOURCES, `${file}.sha256`) };
  }

  private checksum({ file }: FoundFile): Promise<string> {
    return fileChecksum(file, this.options.copy()).catch((cause: unknown) => {
      throw explainFileError(file, cause);
    });
  }
}
