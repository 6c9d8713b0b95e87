import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { PassThrough, pipeline as connect, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { TABLE_LIMITS } from '@bolchal/tables';
import { BolchalError, normalize } from '@bolchal/text';
import { decodeHTML } from 'entities';
import tar from 'tar-stream';
import { z } from 'zod';
import { CLASSES, trainNumber, type Kind, type TravelClass } from '../model';
import { tooLarge } from './feed-files';
import { usualCoaches } from './sample';
import type { Profile, Profiles } from './save';

/** The railway's `trainType`. Its other values say no more than a train's number does. */
const TRAIN_TYPES = new Map<string, Kind>([
  ['RAJ', 'rajdhani'],
  ['SHT', 'shatabdi'],
  ['JSH', 'jan_shatabdi'],
  ['VNDB', 'vande_bharat'],
  ['AMTB', 'amrit_bharat'],
  ['DRNT', 'duronto'],
  ['GBR', 'garib_rath'],
  ['TEJ', 'tejas'],
  ['SUF', 'superfast'],
  ['MEX', 'express'],
  ['PAS', 'passenger'],
  ['SUB', 'suburban'],
  ['TOD', 'special'],
  ['TRST', 'charter'],
]);

const loose = z.string().nullish();
const common = {
  trainNo: trainNumber,
  trainNameHindi: loose,
  trainType: loose,
  prsClassOfTravel: loose,
  prsTrainFlag: z.int().default(1),
};
const pairs = z.array(z.tuple([loose, loose])).default([]);
const line = z.object({ ...common, coaches: pairs, platforms: pairs });
const record = z.object({
  ...common,
  coachPositionAtSource: z
    .array(z.object({ coachID: loose, coachClass: loose, positionFromEngine: z.number().catch(0) }))
    .nullish(),
  vTrainServiceSchedulePTT: z
    .array(z.object({ station: z.string(), stationNameHindi: loose, pfNumber: loose }))
    .nullish(),
});
const response = z.object({ pd: z.object({ trainServiceProfile: record }) });

function classesIn(list?: string | null): TravelClass[] {
  return CLASSES.filter((name) => list?.split(/\s*[+,]\s*/).includes(name));
}

/** Records hold English, HTML entities, stray marks and letter-by-letter spellings (एक्सप्रेस्) for Hindi names. */
function hindiName(written?: string | null): string | undefined {
  const name = normalize(decodeHTML(written ?? ''))
    .replace(/[^\p{L}\p{M}\p{N}()]+/gu, ' ')
    .trim();
  return /\p{sc=Deva}/u.test(name) && !/[A-Za-z]|\u094d(?: |$)/.test(name) ? name : undefined;
}

function toProfile(train: z.infer<typeof line>): Profile {
  const named = new Map(train.coaches.map(([name, classes]) => [name?.trim() ?? '', classesIn(classes)]));
  const listed = [...named].flatMap(([name, classes]) => (name && classes.length ? { name, classes } : []));
  const declared = usualCoaches(Object.fromEntries(classesIn(train.prsClassOfTravel).map((name) => [name, 1])));
  // 0 and 99 stand for "none".
  const platforms = train.platforms.flatMap(([station, platform]) => {
    const number = /^0?([1-9]|[12]\d)([A-Z]?)$/.exec(platform?.trim() ?? '');
    return station && number ? [[station, number[1]! + number[2]!]] : [];
  });
  return {
    train: train.trainNo,
    // One word is only the train's kind.
    hindiName: hindiName(train.trainNameHindi)?.match(/.* .*/)?.[0],
    kind: TRAIN_TYPES.get(train.trainType ?? ''),
    // A coach without a label still takes a place.
    rake: train.coaches.map(([name, classes]) => name?.trim() || classes?.trim() || '?'),
    coaches: train.prsTrainFlag ? (listed.length ? listed : declared) : [],
    platforms: Object.fromEntries(platforms),
  };
}

function parse<Value>(schema: z.ZodType<Value>, json: string, place: string): Value {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : 'It is not JSON.';
    throw new BolchalError('invalid_input', `${place} is not a train profile. ${problem}`, { cause });
  }
}

async function* unpacked(path: string): AsyncIterable<Buffer> {
  let total = 0;
  // A failure on the way reaches this loop, so the callback has nothing to do.
  for await (const chunk of connect(
    createReadStream(path),
    /gz$/i.test(path) ? createGunzip() : new PassThrough(),
    () => {},
  )) {
    if ((total += chunk.length) > TABLE_LIMITS.maxBytes) throw tooLarge(path);
    yield chunk;
  }
}

/** One train a line. */
export async function readProfileLines(path: string): Promise<Profiles> {
  const trains: Profile[] = [];
  let row = 0;
  for await (const json of createInterface({ input: Readable.from(unpacked(path)), crlfDelay: Infinity })) {
    row++;
    if (json.trim()) trains.push(toProfile(parse(line, json.trim(), `Line ${row} of "${path}"`)));
  }
  return { trains, hindiStations: new Map() };
}

/** A tar archive of the railway's own records, one JSON file a train. These also name the stations in Hindi. */
export async function readProfileArchive(path: string): Promise<Profiles> {
  const trains: Profile[] = [];
  const votes = new Map<string, Map<string, number>>();
  const archive = tar.extract();

  async function readEntries(): Promise<void> {
    for await (const entry of archive) {
      const json = await text(entry);
      if (!/(?:^|\/)[^./][^/]*\.json$/.test(entry.header.name)) continue;
      const train = parse(response, json, `${entry.header.name} in "${path}"`).pd.trainServiceProfile;
      const stops = train.vTrainServiceSchedulePTT ?? [];
      trains.push(
        toProfile({
          ...train,
          coaches:
            train.coachPositionAtSource
              ?.toSorted((left, right) => left.positionFromEngine - right.positionFromEngine)
              .map(({ coachID, coachClass }) => [coachID, coachClass]) ?? [],
          platforms: stops.map(({ station, pfNumber }) => [station, pfNumber]),
        }),
      );
      for (const { station, stationNameHindi } of stops) {
        const name = hindiName(stationNameHindi);
        const counts = votes.get(station) ?? new Map<string, number>();
        if (name) votes.set(station, counts.set(name, (counts.get(name) ?? 0) + 1));
      }
    }
  }
  await Promise.all([readEntries(), pipeline(unpacked(path), archive)]);

  const commonest = (counts: Map<string, number>): string =>
    [...counts].sort((left, right) => right[1] - left[1])[0]![0];
  return { trains, hindiStations: new Map([...votes].map(([station, counts]) => [station, commonest(counts)])) };
}
