import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The text of a gzipped file in the data folder. */
export function readData(data: string, path: string): string {
  return new TextDecoder().decode(gunzipSync(readFileSync(join(data, path))));
}
