import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { openStore, type StoreSettings } from '@bolchal/store';
import { sql } from 'kysely';
import { call, formOf, until, type Reply } from './callers';
import { check } from './report';

const STAFF_KEY = 'staff';
const ROWS_IN_IMPORT = 900;
const PAUSE_MILLISECONDS = 150;

/** Books, decides and imports without pause, retries as a client would, and remembers all that was acknowledged. */
export class Ledger {
  /** Requests that failed, and were sent again. */
  retries = 0;
  private readonly bookings = new Map<string, string>();
  private readonly posts = new Set<string>();
  private readonly decisions = new Set<string>();
  private readonly notified = new Set<string>();
  private readonly platform = createServer(async (request, response) => {
    await json(request).then(
      (event) => this.notified.add((event as Reply['body']).data.reference),
      () => {},
    );
    response.end();
  });
  private reviews = 0;
  private turn = 0;
  private ports: number[] = [];
  private loops: Promise<void>[] = [];
  private isRunning = true;

  /** What a server needs to be started with. */
  async settings(): Promise<NodeJS.ProcessEnv> {
    await once(this.platform.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${(this.platform.address() as AddressInfo).port}`;
    return {
      BOLCHAL_STAFF_KEY: STAFF_KEY,
      BOLCHAL_DECISION_URL: url,
      BOLCHAL_DECISION_SECRET: `whsec_${btoa('s'.repeat(24))}`,
    };
  }

  /** Each request goes to the next of the servers. */
  async start(ports: number[]): Promise<void> {
    this.ports = ports;
    const set = `/v1/review-sets/${(await this.send('POST /v1/review-sets', { name: 'ledger' })).id}`;
    const steps = [
      (number: number) => this.book(number),
      (number: number) => this.moderate(number),
      (number: number) => this.review(set, number),
      (number: number) => this.import(set, number),
    ];
    this.loops = steps.map(async (step) => {
      for (let number = 0; this.isRunning; number++) await step(number).then(() => setTimeout(PAUSE_MILLISECONDS));
    });
  }

  /** Lets what is under way finish, and compares the database with what was acknowledged. */
  async verify(what: string, settings: StoreSettings): Promise<void> {
    this.isRunning = false;
    await Promise.all(this.loops);
    const store = await openStore(settings);
    const db = await store.tables('stress', {});
    const column = async (query: string): Promise<string[]> =>
      (await sql<{ value: string }>`${sql.raw(query)}`.execute(db)).rows.map(({ value }) => value);
    await until('every decision has reached the webhook', 200, () =>
      [...this.decisions].every((each) => this.notified.has(each)),
    );
    const stored = {
      bookings: await column('select pnr as value from bookings'),
      posts: await column('select reference as value from posts'),
      decisions: await column("select post as value from post_log where event = 'allowed'"),
    };
    const reviews = Number((await column('select count(*) as value from reviews'))[0]);
    await store.close();
    const wanted = { bookings: [...this.bookings.values()], posts: [...this.posts], decisions: [...this.decisions] };
    const names = Object.keys(wanted) as (keyof typeof wanted)[];
    const isExact =
      names.every((name) => String(stored[name].sort()) === String(wanted[name].sort())) && reviews === this.reviews;
    const counts = [
      ...names.map((name) => `${stored[name].length} of ${wanted[name].length} ${name}`),
      `${reviews} of ${this.reviews} reviews`,
    ];
    check(what, isExact, `${counts.join(', ')}; ${this.retries} requests retried`);
  }

  private async send(line: string, body?: object, key?: string): Promise<Reply['body']> {
    for (const end = Date.now() + 120_000; Date.now() < end; await setTimeout(PAUSE_MILLISECONDS)) {
      const reply = await call(this.ports[this.turn++ % this.ports.length]!, line, body, key);
      if (reply.status === 200) return reply.body;
      if (reply.status >= 400 && reply.status < 500 && reply.status !== 429)
        throw new Error(`${line}: ${JSON.stringify(reply)}`);
      this.retries++;
    }
    throw new Error(`${line} has had no answer for two minutes.`);
  }

  private async book(number: number): Promise<void> {
    const say = (text: string, id: string): Promise<Reply['body']> =>
      this.send('POST /v1/chat', { text, id, conversation: `passenger ${number}` });
    await say(`${2 + (number % 50)} din baad Delhi se Lucknow 12004 me chair car book karo`, 'ask');
    await say('Asha Rao 34 F', 'name');
    // An impatient passenger confirms twice, and so reaches two servers at once.
    const replies = await Promise.all([say('haan', 'yes'), say('haan', 'yes')]);
    const pnr = replies.find(({ slots }) => slots.pnr)?.slots.pnr ?? (await say('haan', 'yes again')).slots.pnr;
    if (!pnr) throw new Error(`No booking was made: ${replies[0].reply}`);
    this.bookings.set(String(number), pnr);
  }

  private async moderate(id: number): Promise<void> {
    this.posts.add(
      (await this.send('POST /v1/moderation/posts', { id, text: 'mera card 4111 1111 1111 1111 hai' })).reference,
    );
    const { post, hold } = await this.send('POST /v1/staff/moderation/next', { moderator: 'ledger' }, STAFF_KEY);
    if (!post) return;
    await this.send(
      `POST /v1/staff/moderation/posts/${post.reference}/decision`,
      { hold, moderator: 'ledger', action: 'allow' },
      STAFF_KEY,
    );
    this.decisions.add(post.reference);
  }

  private async review(set: string, id: number): Promise<void> {
    await this.send(`POST ${set}/reviews`, { id, text: 'khana achha tha' });
    this.reviews++;
  }

  private async import(set: string, number: number): Promise<void> {
    const rows = Array.from({ length: ROWS_IN_IMPORT }, (_, row) => `${number}-${row},good`);
    const { id } = await this.send(`POST ${set}/imports`, formOf(`review id,text\n${rows.join('\n')}`, 'reviews.csv'));
    this.reviews += ROWS_IN_IMPORT;
    await until('the import has ended', 400, async () => {
      const job = (await this.send(`GET ${set}`)).imports.find((each: { id: string }) => each.id === id);
      if (job.status === 'failed') throw new Error(`An import failed: ${job.error.message}`);
      return job.status === 'done';
    });
  }
}
