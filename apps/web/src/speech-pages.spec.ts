import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAID, spoken, wavOf } from '@bolchal/speech/voices';
import { startServer } from '@bolchal/server/running';
import { chromium } from 'playwright-core';
import { closeAll, executablePath } from './browser.fixture';

(executablePath ? describe : describe.skip)('speech in a browser', () => {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  let server, url, browser, page;

  beforeAll(async () => {
    ({ server, url } = await startServer(['asr', 'chatbot'], { BOLCHAL_HOME: home }));
    const microphone = join(home, 'microphone.wav');
    writeFileSync(microphone, wavOf(await spoken(1, 'ticket', 30)));
    const args = [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${microphone}`,
    ];
    browser = await chromium.launch({ executablePath, args });
    page = await browser.newPage();
    await page.goto(url);
  });

  afterAll(() => closeAll(browser, server, home));

  test('a long file goes as a job, and a click on a word plays it', async () => {
    const buffer = wavOf(await spoken(40, 'rain'));
    await page.getByLabel('Recording').setInputFiles({ name: 'call.wav', mimeType: 'audio/wav', buffer });
    await page.getByRole('button', { name: 'बारिश' }).click();
    expect((await page.locator('.segment button').allTextContents()).join(' ')).toBe(SAID.rain);
    expect(await page.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(41);
  });

  test('a file that is not audio says so', async () => {
    await page
      .getByLabel('Recording')
      .setInputFiles({ name: 'a.wav', mimeType: 'audio/wav', buffer: Buffer.from('%PDF-1.4 etc') });
    expect(await page.getByRole('alert').textContent()).toMatch(/not audio/);
  });

  test('a passenger speaks to the assistant', async () => {
    await page.getByRole('link', { name: 'Chat' }).click();
    await page.getByRole('button', { name: 'Speak' }).click();
    await page.getByRole('button', { name: 'Stop' }).waitFor();
    await page.waitForTimeout(7000);
    await page.getByRole('button', { name: 'Stop' }).click();
    await page.locator('.said.assistant').waitFor();
    expect(await page.locator('.said.passenger').textContent()).toContain('लखनऊ');
  });
});
