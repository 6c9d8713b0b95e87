import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TASKS } from '@bolchal/nlp';
import { startServer } from '@bolchal/server/running';
import { chromium } from 'playwright-core';
import { closeAll, executablePath } from './browser.fixture';

(executablePath ? describe : describe.skip)('in a browser', () => {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  let server, url, browser, page;

  beforeAll(async () => {
    ({ server, url } = await startServer(['api'], { BOLCHAL_API_KEY: 'secret', BOLCHAL_HOME: home }));
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    await page.goto(url);
    await page.locator('textarea').fill('namaste');
    await page.getByLabel('API key').fill('secret');
  });

  afterAll(() => closeAll(browser, server, home));

  test('a typed text gets its sentiment and its spans, and stays text', async () => {
    const text = '🎉 Samsung ka phone ₹9,999 mein bahut badhiya nikla <b>wah</b>';
    await page.locator('textarea').fill(text);
    await page.locator('mark.CUR').waitFor();
    expect(await page.getByRole('region', { name: 'Sentiment' }).locator('.verdict').textContent()).toBe('positive');
    const entities = page.getByRole('region', { name: 'Entities' });
    expect(await entities.locator('mark').allTextContents()).toEqual(['Samsung', '₹9,999']);
    expect(await entities.locator('.highlighted').textContent()).toBe(text);
  });

  test("the tasks to choose from are the server's, and one with no view of its own is shown as JSON", async () => {
    expect(await page.getByRole('group', { name: 'Tasks' }).getByRole('checkbox').count()).toBe(TASKS.length);
    await page.getByLabel('Sentences').check();
    expect(await page.getByRole('region', { name: 'Sentences' }).textContent()).toContain('"start": 0');
  });

  test('typing turns words into Devanagari, however quick, and offers other spellings', async () => {
    await page.getByRole('link', { name: 'Type' }).click();
    await page.locator('#typing').pressSequentially('mera ghar bada hai, ki');
    await page.waitForFunction(() => document.querySelector('textarea').value.endsWith('है, ki'));
    await page.getByRole('button', { name: 'कि', exact: true }).click();
    expect(await page.locator('#typing').inputValue()).toBe('मेरा घर बड़ा है, कि ');
  });

  test('a summary follows its slider, and a sentence is shown in its place', async () => {
    await page.getByRole('link', { name: 'Summary' }).click();
    await page.getByRole('button', { name: 'Try an example' }).click();
    await page.getByLabel('Length').fill('1');
    const summary = page.getByRole('region', { name: 'Summary' });
    expect(await summary.getByRole('heading').allTextContents()).toEqual(['Ruling', 'Statutes cited']);
    await summary.getByRole('button').first().click();
    expect(await page.locator('.source mark[aria-current]').textContent()).toContain('the appeal is allowed');
    expect(await page.locator('.source').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  });
});
