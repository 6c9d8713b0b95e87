import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer, stopServer } from '@bolchal/server/running';
import { chromium } from 'playwright-core';
import { closeAll, executablePath } from './browser.fixture';

(executablePath ? describe : describe.skip)('reviews in a browser', () => {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  let server, url, browser, page;

  const start = async (port) =>
    ({ server, url } = await startServer(['reviews', '--port', port], { BOLCHAL_HOME: home }));
  const choose = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'shop.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });

  beforeAll(async () => {
    [browser] = await Promise.all([chromium.launch({ executablePath }), start('0')]);
    page = await browser.newPage();
    await page.goto(url);
  });

  afterAll(() => closeAll(browser, server, home));

  test('a file goes from upload to evidence, which stays text and can be corrected', async () => {
    await choose('said,city\n<b>camera</b> mast hai lekin delivery bahut late thi,Pune\nkhana bekaar tha,Patna\n');
    expect(await page.getByRole('alert').textContent()).toMatch(/No text column.*the text box.*"said", "city"/);
    await page.getByLabel('Text', { exact: true }).fill('said');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('2 added').waitFor();
    await page.getByTitle('delivery: complaints').click();
    expect(await page.locator('dialog mark').textContent()).toBe('delivery bahut late thi');
    expect(await page.locator('dialog blockquote p').textContent()).toContain('<b>camera</b>');
    await page.locator('dialog summary').click();
    await page.getByLabel('Opinion of delivery').selectOption('positive');
    await page.locator('dialog mark.positive').waitFor();
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByTitle('delivery: 1 positive').waitFor();
    await page.getByRole('searchbox').fill('खाना');
    await page.keyboard.press('Enter');
    expect(await page.locator('dialog blockquote p').first().textContent()).toBe('khana bekaar tha');
    await page.keyboard.press('Escape');
    await page.getByRole('combobox', { name: 'city' }).selectOption('Patna');
    await page.getByTitle('1 reviews').waitFor();
  });

  test('the page says what it chose, exports corrections under a filter, and merges a category', async () => {
    await page.getByText('Columns: text "said".').waitFor();
    const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText('Export Corrections').click()]);
    expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toMatchObject({ corrected: true });
    await page.getByText('Categories', { exact: true }).click();
    await page.locator('textarea').fill('food: khana\nFood : roti');
    await Promise.all([page.waitForResponse(/categories$/), page.getByRole('button', { name: 'Apply' }).click()]);
    const [{ id }] = await (await fetch(`${url}/v1/review-sets`)).json();
    const { categories } = await (await fetch(`${url}/v1/review-sets/${id}`)).json();
    expect(categories).toEqual({ food: ['khana', 'roti'] });
  });

  test('an import outlives kill -9, with no row lost or doubled', async () => {
    await choose(`text\n${Array.from({ length: 4000 }, (_, index) => ['good', 'bad'][index % 2]).join('\n')}\n`);
    const [{ id }] = await (await fetch(`${url}/v1/review-sets`)).json();
    const stored = async () => (await (await fetch(`${url}/v1/review-sets/${id}/reviews`)).json()).total;
    while ((await stored()) < 1000) await page.waitForTimeout(20);
    await stopServer(server, 'SIGKILL');
    await start(new URL(url).port);
    expect(await stored()).toBeLessThan(4002);
    await page.getByText('4000 added, 0 there already').waitFor({ timeout: 90_000 });
    expect(await stored()).toBe(4002);
  });
});
