import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Kysely } from 'kysely';
import type { Tables } from './tables';

/** Stands for a folder in the rows of jobs whose files are here. */
export const IN_DATABASE = 'database';
const PIECE_BYTES = 1 << 20;
const ABANDONED_MILLISECONDS = 2 * 60 * 60 * 1000;

/** Uploads in the database, so that machines need no shared disk. */
export class SharedFiles {
  constructor(private readonly db: Kysely<Tables>) {}

  async put(upload: string, path: string): Promise<void> {
    const created_at = new Date().toISOString();
    let number = 0;
    for await (const bytes of createReadStream(path, { highWaterMark: PIECE_BYTES })) {
      await this.db.insertInto('job_files').values({ upload, number: number++, bytes, created_at }).execute();
    }
  }

  async copyTo(upload: string, path: string, signal: AbortSignal): Promise<void> {
    const own = this.db.selectFrom('job_files').select('bytes').where('upload', '=', upload);
    async function* pieces(): AsyncIterable<Buffer> {
      for (let number = 0; ; number++) {
        const piece = await own.where('number', '=', number).executeTakeFirst();
        if (!piece) return;
        yield piece.bytes;
      }
    }
    await pipeline(pieces, createWriteStream(path, { mode: 0o600 }), { signal });
  }

  /** Those whose server died before it had made their job. */
  async removeAbandoned(moment: Date): Promise<void> {
    await this.db
      .deleteFrom('job_files')
      .where('created_at', '<', new Date(moment.getTime() - ABANDONED_MILLISECONDS).toISOString())
      .where('upload', 'not in', this.db.selectFrom('jobs').select('upload'))
      .execute();
  }
}
