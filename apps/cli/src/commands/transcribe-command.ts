import { Readable } from 'node:stream';
import { subtitles, type Bolchal, type Transcript } from '@bolchal/nlp';
import { SUBTITLE_FORMATS, type SubtitleFormat } from '@bolchal/nlp/apps';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
import { FORMATS, type Column } from '../io/formats';
import type { Outcome } from '../io/map-rows';
import { withModels } from '../options/options';
import { findFiles, type FoundFile } from '../io/find-files';
import { withSpeechOptions, type SpeechFlags } from '../options/speech-options';
import { TranscriptFolder } from '../io/transcript-folder';
import { printable, showProgress, type Progress } from '../io/terminal';

type Flags = SpeechFlags & { format?: keyof typeof FORMATS | SubtitleFormat; out?: string; overwrite?: boolean };
type Row = Transcript & { file: string };

// Short recordings are one piece each, so several at once keep the cores busy.
const AT_ONCE = 4;

const COLUMNS: Column<Row>[] = (['file', 'language', 'model', 'duration', 'text'] as const).map((name) => ({
  name,
  value: (row) => row[name],
  detail: name !== 'file' && name !== 'text',
}));

const isSubtitles = (format?: string): format is SubtitleFormat => SUBTITLE_FORMATS.some((each) => each === format);

function outputFolder(flags: Flags): TranscriptFolder | undefined {
  return flags.out
    ? new TranscriptFolder(flags.out, isSubtitles(flags.format) ? flags.format : 'json', flags)
    : undefined;
}

const fileText = (row: Row, { format }: Flags): string =>
  isSubtitles(format) ? subtitles(row.segments, format) : `${JSON.stringify(row)}\n`;

function transcribeEach(
  nlp: Bolchal,
  recordings: FoundFile[],
  flags: Flags,
  progress: Progress,
): AsyncIterable<Outcome<Row>> {
  const folder = outputFolder(flags);
  let [done, finished] = [0, 0];
  async function transcribe([index, recording]: [number, FoundFile]): Promise<Outcome<Row>> {
    const { file } = recording;
    let own = 0;
    function onProgress(fraction: number): void {
      [done, own] = [done + fraction - own, fraction];
      progress.read(done / recordings.length);
    }
    try {
      const result = { file, ...(await nlp.transcribe(file, { ...flags, onProgress })) };
      await folder?.save(recording, fileText(result, flags));
      return { row: index + 1, fields: {}, result };
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      return { row: index + 1, fields: { file }, error: new BolchalError(error.code, `${file}: ${error.message}`) };
    } finally {
      onProgress(1);
      progress.count(++finished);
    }
  }
  return Readable.from(recordings.entries()).map(transcribe, { concurrency: AT_ONCE });
}

async function unfinished(recordings: FoundFile[], flags: Flags): Promise<FoundFile[]> {
  const folder = outputFolder(flags);
  if (!folder) {
    if (recordings.length === 1 || !isSubtitles(flags.format)) return recordings;
    throw new BolchalError('invalid_input', 'Subtitles of several recordings need a file each. Give --out FOLDER.');
  }
  if (flags.format === 'csv' || flags.format === 'table') {
    throw new BolchalError(
      'invalid_input',
      `--out writes json, srt or vtt, not ${flags.format}. Leave one of them out.`,
    );
  }
  if (new Set(recordings.map(({ name }) => name)).size < recordings.length) {
    throw new BolchalError('invalid_input', 'Two recordings have one name. Give the folder that holds them both.');
  }
  const left = await folder.unfinished(recordings, flags.overwrite);
  if (left.length < recordings.length) console.error(`Already in "${flags.out}": ${recordings.length - left.length}.`);
  return left;
}

async function transcribeAll(nlp: Bolchal, recordings: FoundFile[], flags: Flags): Promise<void> {
  const { stdout } = process;
  const { out, format = stdout.isTTY ? 'table' : 'jsonl' } = flags;
  const progress = showProgress(recordings.length === 1 || !!out || !stdout.isTTY, 'files');
  const errors: BolchalError[] = [];
  async function* outcomes(): AsyncIterable<Outcome<Row>> {
    for await (const outcome of transcribeEach(nlp, recordings, flags, progress)) {
      if (recordings.length === 1) progress.stop();
      if ('error' in outcome) errors.push(outcome.error);
      if (recordings.length > 1 || 'result' in outcome) yield outcome;
    }
  }
  try {
    if (!out && !isSubtitles(format))
      for await (const chunk of FORMATS[format](outcomes(), COLUMNS)) stdout.write(chunk);
    else {
      for await (const outcome of outcomes()) {
        if (!out && 'result' in outcome) stdout.write(subtitles(outcome.result.segments, format as SubtitleFormat));
      }
    }
  } finally {
    progress.stop();
  }
  const last = errors.length === recordings.length ? errors.pop() : undefined;
  for (const { message } of errors) console.error(`Not transcribed: ${printable(message)}`);
  if (last) throw last;
}

export function addTranscribeCommand(program: Command): void {
  withSpeechOptions(program.command('transcribe'))
    .description('speech to text')
    .argument('<file...>', 'recordings, or folders of them')
    .addOption(
      new Option('--format <format>', 'default: table on a terminal, otherwise jsonl').choices([
        ...Object.keys(FORMATS),
        ...SUBTITLE_FORMATS,
      ]),
    )
    .option('--out <folder>', 'write a file for each recording, and skip those done before with these options')
    .option('--overwrite', 'with --out, replace files that were made from other recordings or options')
    .action(async (paths: string[], flags: Flags) => {
      const recordings = await unfinished(await findFiles(paths, 'recordings'), flags);
      await withModels(flags, (nlp) => transcribeAll(nlp, recordings, flags));
    });
}
