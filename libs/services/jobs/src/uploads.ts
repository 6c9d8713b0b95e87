import { randomUUID } from 'node:crypto';
import { chmod, mkdir, open, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const ID_FILE = '.id';
// An upload is written to for as long as it arrives, so one this idle and with no job was left by a crash.
const ABANDONED_MILLISECONDS = 10 * 60 * 1000;

/** The folder of files that wait for their jobs. */
export class Uploads {
  private constructor(
    readonly path: string,
    readonly id: string,
  ) {}

  static async open(path: string): Promise<Uploads> {
    await mkdir(path, { recursive: true, mode: 0o700 });
    // A mounted folder may belong to another user, or have no modes.
    await chmod(path, 0o700).catch(() => {});
    await writeFile(join(path, ID_FILE), randomUUID(), { flag: 'wx', mode: 0o600 }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EEXIST') throw error;
      },
    );
    return new Uploads(path, await readFile(join(path, ID_FILE), 'utf8'));
  }

  async keep(name: string): Promise<void> {
    const file = await open(join(this.path, name), 'r+');
    await file.chmod(0o600).catch(() => {});
    await file.sync().finally(() => file.close());
  }

  remove(name: string): Promise<void> {
    return rm(join(this.path, name), { force: true });
  }

  async removeAbandoned(isWanted: (name: string) => Promise<boolean>): Promise<void> {
    for (const name of await readdir(this.path)) {
      const { mtimeMs } = await stat(join(this.path, name)).catch(() => ({ mtimeMs: Infinity }));
      const isIdle = Date.now() - mtimeMs > ABANDONED_MILLISECONDS;
      if (name !== ID_FILE && isIdle && !(await isWanted(name))) await this.remove(name);
    }
  }
}
