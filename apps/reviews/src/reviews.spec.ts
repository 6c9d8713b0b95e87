import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { openStore, scratchStores } from '@bolchal/store';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { Webhook } from 'standardwebhooks';
import { openReviews } from './index';

const nlp = await load();
afterAll(() => nlp.close());

const SECRET = `whsec_${btoa('a'.repeat(24))}`;
const FAILED_PAYMENTS = [
  'paise kat gaye order nahi hua',
  'money deducted but no order was placed',
  'पैसे कट गए पर ऑर्डर नहीं हुआ',
  'amount debited and the payment failed',
];
const COLD = ['food arrived cold', 'the food was completely cold', 'khana thanda aaya', 'got very cold food'];
const SMALL = ['quantity was very less', 'very small quantity', 'the quantity is too small'];
const rows = (texts, times, rest) => texts.flatMap((text) => Array(times).fill(`${text},${rest}\n`)).join('');
const FILE = `Review,Stars,Date,Product,City,User Name
"battery bahut jaldi khatam hoti hai, call 98765 43210",1,13/03/2026,Phone,Pune,Asha
बैटरी बहुत खराब है,2,14/03/2026,Phone,Patna,Ravi
The camera is excellent,5,02/03/2026,Phone,Pune,Om
=1+1 worst delivery ever,5,03/03/2026,case,pune,Jo
good,5,04/03/2026,Case,Pune,
good,5,04/03/2026,Case,Pune,
La livraison était vraiment très en retard aujourd'hui,1,someday,Case,Pune,
,4,04/03/2026,Case,Pune,
`;

describe.each(scratchStores())('$dialect', ({ create }) => {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  const receiver = createServer();
  let scratch, store, service, server;

  beforeAll(async () => {
    store = await openStore((scratch = await create()).settings);
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    const limits = { maxWaitingJobs: 9, retentionDays: 1, maxTableBytes: 1e6, maxTableRows: 9999, maxCharacters: 999 };
    const alerts = { alertUrl: `http://127.0.0.1:${receiver.address().port}`, alertSecret: SECRET };
    service = await openReviews(nlp, store, { home, ...limits, ...alerts });
    server = await serve([service], {
      host: '127.0.0.1',
      port: 0,
      allowedHosts: [],
      corsOrigins: [],
      maxBodyBytes: 1e5,
    });
  });
  afterAll(async () => {
    await server.close().then(service.close).then(store.close).then(scratch.remove);
    receiver.close().closeAllConnections();
    rmSync(home, { recursive: true });
  });

  async function newSet(name = 'Shop') {
    const send = (method, path, body) =>
      fetch(`${server.url}/v1/review-sets${path}`, {
        method,
        body: body instanceof FormData ? body : JSON.stringify(body),
      });
    const { id } = await (await send('POST', '', { name })).json();
    const raw = (path, query) => send('GET', `/${id}${path}?${new URLSearchParams(query)}`);
    const get = async (...args) => (await raw(...args)).json();
    const post = async (path, body) => (await send('POST', `/${id}${path}`, body)).json();
    async function until(isReached) {
      for (; ; await setTimeout(50)) if (isReached(await get(''))) return get('');
    }
    async function upload(content, fields = {}, name = 'समीक्षा.csv') {
      const form = new FormData();
      form.set('file', new Blob([content]), name);
      for (const [name, value] of Object.entries(fields)) form.set(name, value);
      const job = await post('/imports', form);
      return job.error ? job : (await until(({ imports: [{ result, error }] }) => result ?? error)).imports[0];
    }
    const texts = async (filter) => (await get('/reviews', filter)).reviews.map(({ text }) => text);
    const exported = async (query = []) =>
      (await (await raw('/export', [['format', 'jsonl'], ...query])).text())
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const settled = () => until(({ isUpdating }) => !isUpdating);
    const remove = (path = '') => send('DELETE', `/${id}${path}`);
    return { id, settled, exported, raw, get, post, upload, until, texts, remove };
  }

  test('a file becomes findings, and each number has its reviews', async () => {
    const { upload, get, texts } = await newSet();
    expect(await upload(FILE)).toMatchObject({
      file: 'समीक्षा.csv',
      result: { added: 7, ratingOnly: 1, problems: [{ row: 8 }] },
    });
    const { summary, aspects, trend, products, languages } = await get('/findings');
    expect(summary).toMatchObject({ reviews: 7, negative: 3, positive: 3, unknown: 1, mismatches: 1, undated: 1 });
    expect(aspects[0]).toEqual({ category: 'battery', negative: 2, neutral: 0, positive: 0, starsLost: 0.6667 });
    expect([trend.length, trend[0].from, trend[2].positive]).toEqual([13, '2026-03-02', 2]);
    expect(products.map(({ product, reviews }) => [product.toLowerCase(), reviews])).toEqual([
      ['case', 4],
      ['phone', 3],
    ]);
    expect(languages.map(({ language }) => language)).toEqual(expect.arrayContaining(['en', 'hi', 'hi-Latn']));
    expect(await texts({ category: 'battery', label: 'negative', to: '2026-03-14', rating: 2 })).toEqual([
      'बैटरी बहुत खराब है',
    ]);
    expect(await texts({ mismatch: true, product: 'CASE', fields: '{"City":"Pune"}' })).toEqual([
      '=1+1 worst delivery ever',
    ]);
    expect((await get('/findings', { fields: '{"City":"Patna"}' })).aspects).toMatchObject([{ negative: 1 }]);
    expect((await get('')).columns[0]).toEqual({ name: 'City', values: ['Patna', 'Pune'] });
  });

  test('an overlapping export adds only what is new, however it is saved', async () => {
    const { upload } = await newSet();
    await upload(FILE);
    const again = `Export\n\ncity;date;rating;product;text\n${'Pune;2026-03-04;5.0;Case;good\n'.repeat(3)}`;
    expect((await upload(Buffer.from(`\ufeff${again}`, 'utf16le'))).result).toMatchObject({ added: 1, known: 2 });
    await upload('id,text\n1,nice\n2,nice\n');
    expect((await upload('id,text\n2,nice\n1,awful\n')).result).toMatchObject({
      added: 0,
      known: 1,
      problems: [{ row: 3, message: expect.stringContaining('id of another') }],
    });
  });

  test.each([
    ['a,b\nx,y\n', /No text column.*Columns: "a", "b"/],
    ['text,stars,rating\nx,1,1\n', /rating could be in "stars", "rating"/],
    ['text,date\nx,13/01/2026\ny,01/13/2026\n', /Row 2 has the day first, and row 3 the month/],
    ['text,rating\nx,9\ny,7\nz,3\n', /over 5 stars/],
  ])('a file in doubt is refused with the cause (%#)', async (content, message) =>
    expect((await (await newSet()).upload(content)).error.message).toMatch(message),
  );

  test('a workbook is read whole, and the result says what was chosen', async () => {
    const month = (name, day) => ({
      name,
      rows: [
        ['Rate', 'Review', 'Summary', 'createdDate'],
        [2, 'Meh', `${name} me der se aaya`, day],
      ],
    });
    const workbook = await writeXlsx({ sheets: [month('Jan', '3/4/2026'), month('Feb', '3/5/2026')] });
    const { upload, exported } = await newSet();
    expect((await upload(workbook, {}, 'months.xlsx')).result).toMatchObject({
      added: 2,
      notes: [
        expect.stringContaining('"Jan", "Feb"'),
        'Columns: text "Summary", rating "Rate", date "createdDate".',
        expect.stringMatching(/read month first.*--date-order day-first/),
      ],
    });
    expect(await exported()).toMatchObject([{ rating: 2, date: '2026-03-04' }, { date: '2026-03-05' }]);
    const chosen = await newSet();
    await chosen.upload(workbook, { sheet: 'Feb', dateOrder: 'day-first' }, 'months.xlsx');
    expect(await chosen.exported()).toMatchObject([{ text: 'Feb me der se aaya', date: '2026-05-03' }]);
    expect((await upload(workbook, { sheet: 'May' }, 'months.xlsx')).error.message).toMatch(/no sheet "May"/);
    expect(readdirSync(join(home, 'uploads'))).toEqual(['.id']);
  });

  test('a row of averages is no rating', async () => {
    const { result } = await (await newSet()).upload('city,review,rating\nAgra,mast,5\nAverage,,5\n');
    expect(result).toMatchObject({ added: 1, ratingOnly: 0, problems: [{ row: 3 }] });
  });

  test('a price called Rate is no rating', async () => {
    const { result } = await (await newSet()).upload('review,Rate\nmehnga,499\nsasta,99\n');
    expect(result).toMatchObject({ added: 2, notes: ['Columns: text "review".'] });
  });

  test('a reply or a vote makes no new review, and a rating with no text counts in the mean', async () => {
    const { upload, get, exported } = await newSet();
    const header = 'content,score,thumbsUpCount,replyContent\n';
    expect((await upload(`${header}app hang hota hai,1,0,\n,5,0,\n,5,0,\n`)).result).toMatchObject({
      added: 1,
      ratingOnly: 2,
      problemCount: 0,
    });
    expect((await upload(`${header}app hang hota hai,1,7,Sorry\n,5,0,\n,5,0,\n`)).result).toMatchObject({
      added: 0,
      ratingOnly: 0,
      updated: 0,
      known: 3,
    });
    expect((await get('/findings')).summary).toMatchObject({ reviews: 1, ratingOnly: 2, rating: 3.6667, unknown: 0 });
    expect((await get('/reviews')).reviews).toMatchObject([{ fields: { thumbsUpCount: '7', replyContent: 'Sorry' } }]);
    expect(await exported()).toHaveLength(3);
  });

  test('an edited review is updated, labelled and indexed anew, and an older export does not undo it', async () => {
    const { upload, get, post, raw } = await newSet();
    const send = async (row) => (await upload(`review_id,rating,review,date\n${row}\n`)).result;
    await send('41,1,battery is terrible,2026-03-01');
    expect((await get('/search', { query: 'battery' })).total).toBe(1);
    expect(await send('41,2,battery is terrible,2026-03-01')).toMatchObject({ added: 0, updated: 1, known: 0 });
    expect(await send('41,5,camera is excellent,2026-03-09\n41,3,someone else,')).toMatchObject({
      updated: 1,
      problems: [{ row: 3 }],
    });
    expect(await send('41,1,battery is terrible,2026-03-01')).toMatchObject({ updated: 0, known: 1 });
    expect((await get('/search', { query: 'camera' })).reviews).toMatchObject([
      { rating: 5, sentiment: 'positive', aspects: [{ category: 'camera' }] },
    ]);
    expect((await get('/search', { query: 'battery is terrible' })).total).toBe(0);
    expect(await post('/reviews', { id: 41, text: 'delivery was late' })).toMatchObject({
      updated: true,
      rating: 5,
      date: '2026-03-09',
    });
    expect(await (await raw('/export')).text()).toMatch(
      /,text,review_id,problems\n[^\n]*,delivery was late,41,late\n$/,
    );
  });

  test('rows that 0.2.0 stored are recognised, although they are now read better', async () => {
    const { id: set_id, upload, exported } = await newSet();
    const db = await store.tables('none', {});
    const fields = JSON.stringify([
      ['Rate', '2'],
      ['title', 'Slow'],
      ['Reply', 'Noted'],
    ]);
    const older = {
      set_id,
      text: 'der se aaya',
      date: '2026-04-03',
      fields,
      sentiment: 'negative',
      score: 1,
      language: 'en',
      corrected: 0,
    };
    await db
      .insertInto('reviews')
      .values([1, 2].map((copy) => ({ ...older, key: `${'a'.repeat(22)}.${copy}` })))
      .execute();
    const content = `Rate,title,review,date,Reply\n${'2,Slow,der se aaya,3/4/2026,Fixed\n'.repeat(3)}5,,mast,3/5/2026,\n`;
    expect((await upload(content)).result).toMatchObject({ added: 2, known: 2 });
    expect((await upload(content)).result).toMatchObject({ added: 0, known: 4 });
    expect((await exported())[0]).toMatchObject({ text: 'Slow\nder se aaya', rating: 2, date: '2026-03-04' });
  });

  test('an import stores the search entries, and those of other embeddings are made anew', async () => {
    const { id, upload, get } = await newSet();
    await upload(FILE);
    const db = await store.tables('none', {});
    const entries = () =>
      db.selectFrom('review_entries').selectAll().where('set_id', '=', id).orderBy('review').execute();
    const imported = await entries();
    expect(imported).toHaveLength(7);
    await get('/search', { query: 'camera' });
    await db.updateTable('review_entries').set({ terms: '', vector: '' }).where('set_id', '=', id).execute();
    await db.updateTable('review_searches').set({ embeddings: 'older' }).where('set_id', '=', id).execute();
    expect((await get('/search', { query: 'camera' })).reviews[0].text).toBe('The camera is excellent');
    expect(await entries()).toEqual(imported);
  });

  test('no secret is stored, from a file or a request', async () => {
    const { id, upload, post } = await newSet();
    const card = '4111 1111 1111 1111';
    await upload(`review,note,product\ncard ${card} se kat gaya,paid by ${card},${card}\n`, {}, `${card}.csv`);
    await post('/reviews', { text: `refund to ${card}`, fields: { note: card } });
    const db = await store.tables('none', {});
    const tables = ['reviews', 'review_values', 'review_imports'];
    const stored = await Promise.all(
      tables.map((table) => db.selectFrom(table).selectAll().where('set_id', '=', id).execute()),
    );
    expect(JSON.stringify(stored)).toMatch(/card \[CARD\] se kat gaya/);
    expect(JSON.stringify(stored)).not.toMatch(/4111 1/);
  });

  test('a deleted set is in no file of the home', async () => {
    const { upload, get, remove } = await newSet();
    await upload('review,note\nzqmarker delivery late thi,zqmarker\n', {}, 'zqmarker.csv');
    expect((await get('/search', { query: 'zqmarker' })).total).toBe(1);
    await remove();
    const holding = () =>
      [home, scratch.settings.home ?? home]
        .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes('zqmarker'));
    // The store empties its log a moment after a deletion.
    for (let tries = 0; tries < 200 && holding().length; tries++) await setTimeout(100);
    expect(holding()).toEqual([]);
  });

  test('an export hides other columns by what they hold, unless they are kept', async () => {
    const { upload, exported, raw } = await newSet();
    const people = ['Sunita Sharma', 'Imran Khan'];
    const rows = [0, 1, 2, 3].map(
      (at) =>
        `theek hai,${people[at % 2]},"${at + 7} Lake Road, Agra",1988-02-0${at + 1},9.81234E+09,Agra,2.${at}.0,ask for 98123 45670 at gate ${at}`,
    );
    await upload(`review,a,b,c,d,e,f,g\n${rows.join('\n')}`);
    const hidden = { a: '•••', b: '•••', c: '•••', d: '•••', e: 'Agra', f: '2.0.0', g: '•••' };
    expect((await exported())[0].fields).toEqual(hidden);
    expect((await exported([['keep', 'G']]))[0].fields).toEqual({ ...hidden, g: 'ask for ••••••••••• at gate 0' });
    expect((await raw('/export', { keep: 'z' })).status).toBe(400);
  });

  test('a correction stands when the categories change, and is exported', async () => {
    const { post, get, until, raw } = await newSet();
    const sent = { id: 7, text: 'The battery is poor and the camera is great', rating: 3 };
    const review = await post('/reviews', sent);
    expect(await post('/reviews', sent)).toEqual(review);
    await post(`/reviews/${review.id}`, {
      sentiment: 'neutral',
      aspect: { start: 4, category: 'power', label: 'neutral' },
    });
    await post('/categories', { categories: { photos: 'camera, selfie', cells: ['battery'] } });
    await until(({ isUpdating }) => !isUpdating);
    expect((await get('/findings')).aspects).toMatchObject([
      { category: 'photos', positive: 1 },
      { category: 'power', neutral: 1 },
    ]);
    await post('/reviews', { text: 'fine' });
    expect(await (await raw('/export', { format: 'jsonl', corrected: true })).json()).toMatchObject({
      text: sent.text,
      sentiment: 'neutral',
    });
  });

  test('exports hide personal data, and run no formula', async () => {
    const { upload, raw } = await newSet();
    await upload(FILE);
    const csv = String(Buffer.from(await (await raw('/export')).arrayBuffer()));
    expect(csv).toMatch(
      /^\ufeffdate,rating,product,language,sentiment,aspects,corrected,text,City,User Name,problems\n[^]*"'=1\+1 worst/,
    );
    expect(csv).not.toMatch(/98765|Asha/);
    expect(await (await raw('/export', { mask: false })).text()).toMatch(/98765.*Asha/);
    const { rows } = (await readXlsx(await (await raw('/export', { format: 'xlsx' })).arrayBuffer())).sheets[0];
    expect([rows[2][1], rows[2][7], rows[4][7]]).toEqual([2, 'बैटरी बहुत खराब है', '=1+1 worst delivery ever']);
  });

  test('problems lead, with their themes and places, and each number opens its reviews', async () => {
    const { upload, get, settled, texts } = await newSet();
    const happy = ['the driver was polite and friendly', 'tasty food'];
    const late = ['order came an hour late', 'delivery bahut late thi'];
    await upload(
      `text,stars,version\n${rows([...COLD, ...SMALL], 2, '1,5.2')}${rows(happy, 10, '5,5.1')}${rows(late, 2, '3,5.1')}` +
        `${rows(late, 2, '3,5.2')}please add a dark mode,4,5.1\nthe delivery man shouted and was rude,2,5.1\n`,
    );
    await settled();
    const { problems, requests, topics, places, praise } = await get('/findings');
    expect(problems.slice(0, 2)).toMatchObject([
      { type: 'quality', rating: 1, change: null },
      { type: 'late', reviews: 8 },
    ]);
    expect(requests).toMatchObject({ reviews: 1 });
    expect(praise).toContainEqual({ category: 'food', reviews: 10, wordings: ['tasty food'] });
    expect(places[0]).toMatchObject({ problem: 'quality', column: 'version', value: '5.2', elsewhere: 0 });
    expect((await get('/reviews', { problem: 'quality', fields: '{"version":"5.2"}' })).total).toBe(places[0].reviews);
    const cold = topics.find(({ title }) => COLD.includes(title));
    expect(new Set(await texts({ topic: cold.topic }))).toEqual(new Set(COLD));
    for (const { topic, reviews } of topics) expect((await get('/reviews', { topic })).total).toBe(reviews);

    const found = async (query) => (await get('/search', { query })).reviews.map(({ text }) => text);
    expect(new Set((await found('thanda khana')).slice(0, 8))).toEqual(new Set(COLD));
    expect(await found('rude driver')).toEqual(['the delivery man shouted and was rude']);
  });

  test('a type of their own is found from a few examples, and learns from corrections', async () => {
    const { upload, post, get, settled, texts, remove } = await newSet();
    const others = [...SMALL, ...FAILED_PAYMENTS, 'app keeps crashing', 'lovely cold coffee'];
    await upload(`text,stars\n${rows([...COLD, ...others], 1, '3')}`);
    const examples = ['khana bilkul thanda tha', 'my pizza was cold'];
    await post('/problem-types', { name: 'Cold food', description: 'The food was cold when it came', examples });
    await settled();
    const filter = { problem: 'Cold food' };
    expect(await texts(filter)).toEqual(COLD);
    const missed = await post('/reviews', { text: 'ice cream had melted into soup' });
    await post('/reviews', { text: 'the ice cream was fully melted' });
    await post(`/reviews/${missed.id}`, { problem: { type: 'Cold food' } });
    const [wrong] = (await get('/reviews', filter)).reviews.filter(({ text }) => text === COLD[0]);
    await post(`/reviews/${wrong.id}`, { problem: { type: 'Cold food', remove: true } });
    await settled();
    expect(await texts(filter)).toEqual(expect.arrayContaining([missed.text, 'the ice cream was fully melted']));
    expect(await texts(filter)).not.toContain(wrong.text);
    expect((await post('/problem-types', { name: 'Late', description: 'late', examples })).error.message).toMatch(
      /already/,
    );
    expect(await (await remove('/problem-types/Cold%20food')).json()).toMatchObject({ problemTypes: [] });
    expect(await texts(filter)).toEqual([]);
  });

  test('an older set gains its problems in the background, and keeps its corrections', async () => {
    const { id, post, get, settled } = await newSet();
    const [refund, late] = [
      await post('/reviews', { text: 'refund nahi aaya' }),
      await post('/reviews', { text: 'order came late' }),
    ];
    await settled();
    await post(`/reviews/${late.id}`, { sentiment: 'neutral', problem: { type: 'late', remove: true } });
    const db = await store.tables('none', {});
    await db.deleteFrom('review_problems').where('review', '=', refund.id).execute();
    await db
      .updateTable('review_sets')
      .set({ unread_below: late.id + 1 })
      .where('id', '=', id)
      .execute();
    await settled();
    expect((await get('/reviews')).reviews).toMatchObject([
      { problems: [{ type: 'refund' }] },
      { sentiment: 'neutral', problems: [] },
    ]);
  });

  test('a page follows the last one, whatever was corrected; an aspect can be added', async () => {
    const { upload, post, get } = await newSet();
    await upload(`text,date\n${rows(['bad'], 30, '2026-03-02')}${rows(['bad'], 25, '')}`);
    const filter = { sentiment: 'negative' };
    const { reviews } = await get('/reviews', filter);
    const last = reviews.at(-1).id;
    const aspect = { start: 0, end: 3, category: 'mood', label: 'neutral' };
    expect(await post(`/reviews/${last}`, { sentiment: 'neutral', aspect })).toMatchObject({ aspects: [aspect] });
    expect((await get('/reviews', { ...filter, after: last })).reviews).toHaveLength(5);
    expect((await post(`/reviews/${last}`, { aspect: { ...aspect, start: 1, end: 9 } })).error.message).toMatch(
      /no part/,
    );
  });

  test('an incident is one alert, which is posted; deleting the set leaves nothing', async () => {
    const { id, upload, get, remove, raw } = await newSet('Shop 4111 1111 1111 1111');
    const posted = once(receiver, 'request');
    const days = ['03', '05', '07', '10', '11'].map((day) => rows(['nice taste'], 14, `2026-03-${day}`));
    await upload(
      `text,date\n${days.join('')}${rows(FAILED_PAYMENTS, 2, '2026-03-10')}${rows(FAILED_PAYMENTS, 2, '2026-03-11')}`,
    );
    const { alerts, problems } = await get('/findings');
    expect(alerts).toMatchObject([{ problem: 'payment_failed', from: '2026-03-10', negative: 16, isOngoing: true }]);
    expect(problems[0].change).toMatchObject({ kind: 'rise', from: '2026-03-10', usual: 0 });
    const compared = await get('/comparison', { from: '2026-03-08', to: '2026-03-14' });
    expect(compared.versus).toMatchObject({ from: '2026-03-01', to: '2026-03-07', reviews: 42 });
    expect(compared.problems[0]).toEqual({ type: 'payment_failed', reviews: 16, versus: 0, isBeyondChance: true });
    const [request, response] = await posted;
    expect(new Webhook(SECRET).verify(await readText(request), request.headers).data).toEqual({
      set: id,
      name: 'Shop [CARD]',
      ...alerts[0],
    });
    response.end();

    await remove();
    expect((await raw('')).status).toBe(404);
    const db = await store.tables('none', {});
    for (const table of [
      'reviews',
      'review_aspects',
      'review_problems',
      'review_alerts',
      'review_imports',
      'review_entries',
      'review_values',
    ]) {
      expect(await db.selectFrom(table).select('set_id').where('set_id', '=', id).execute()).toEqual([]);
    }
  });
});
