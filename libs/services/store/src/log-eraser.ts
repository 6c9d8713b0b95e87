import type Database from 'libsql';

const DELAY_MILLISECONDS = 1000;
const LEAST_GAP_MILLISECONDS = 100;

/**
 * Empties SQLite's write-ahead log, whose older pages still hold what has been deleted or overwritten. That happens as
 * soon as a deletion is committed, and within a second of any other write. It waits for the disk, so a deletion that
 * closely follows another waits for that second too.
 */
export class LogEraser {
  private timer?: NodeJS.Timeout;
  private isOwed = false;
  private erasedAt = -Infinity;

  constructor(
    private readonly database: Database.Database,
    private readonly busyMilliseconds: number,
  ) {
    // A process that was killed has left its log.
    this.eraseOrRetry();
  }

  /** `kind` is Kysely's name for the statement. */
  afterStatement(kind: string): void {
    if (kind === 'SelectQueryNode') return;
    this.isOwed ||= kind === 'DeleteQueryNode';
    const isDue = this.isOwed && performance.now() - this.erasedAt > LEAST_GAP_MILLISECONDS;
    if (!isDue || this.database.inTransaction) return this.schedule();
    this.erasedAt = performance.now();
    this.eraseOrRetry();
  }

  close(): void {
    clearTimeout(this.timer);
    this.erase();
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => this.eraseOrRetry(), DELAY_MILLISECONDS).unref();
  }

  private eraseOrRetry(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isOwed = !this.erase();
    if (this.isOwed) this.schedule();
  }

  /** Fails in a transaction, on a full disk, and while another process reads; waiting for it would block this one. */
  private erase(): boolean {
    if (this.database.inTransaction) return false;
    try {
      this.database.exec('pragma busy_timeout = 0');
      const [result] = this.database.prepare('pragma wal_checkpoint(truncate)').all() as [{ busy: number }];
      return !result.busy;
    } catch {
      return false;
    } finally {
      this.database.exec(`pragma busy_timeout = ${this.busyMilliseconds}`);
    }
  }
}
