import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAID, spoken, voice, wavOf } from '@bolchal/speech/voices';
import { accessibilityFaults, copied, describeInBrowser, downloaded, withoutNetwork } from './browser.fixture';

const hasFfmpeg = !spawnSync('ffmpeg', ['-version']).error;
let home;

async function prepare(folder) {
  const microphone = join((home = folder), 'microphone.wav');
  writeFileSync(microphone, wavOf(await spoken(1, 'ticket', 30)));
  return [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${microphone}`,
  ];
}

describeInBrowser('speech in a browser', { serve: ['asr', 'chatbot'], prepare }, (site) => {
  let page, long;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const choose = (name, buffer) => page.getByLabel('Recording').setInputFiles({ name, mimeType: 'audio/wav', buffer });
  const chooseLong = async () => {
    const [reply] = await Promise.all([
      page.waitForResponse(/audio\/jobs$/),
      page.waitForRequest((request) => request.method() === 'GET' && /audio\/jobs\/job_/.test(request.url())),
      choose('call.wav', long),
    ]);
    return `${site.url}/v1/audio/jobs/${(await reply.json()).id}`;
  };
  const playsFrom = (seconds) =>
    page.waitForFunction((least) => {
      const { currentTime, readyState } = document.querySelector('audio');
      return readyState > 0 && currentTime > least;
    }, seconds);

  beforeAll(async () => {
    [page, long] = await Promise.all([site.open(), spoken(40, 'rain').then(wavOf)]);
  });

  test('a file that is not audio says so, and Cancel deletes a running job', async () => {
    await choose('a.wav', Buffer.from('%PDF-1.4 etc'));
    expect(await page.getByRole('alert').textContent()).toMatch(/not audio/);
    expect(await accessibilityFaults(page, 'speech-empty')).toEqual([]);
    // The page must not see it finish.
    await page.route(/jobs\/job_/, (route) => (route.request().method() === 'GET' ? route.abort() : route.continue()));
    const job = await chooseLong();
    expect(await page.locator('.file-bar strong').textContent()).toBe('call.wav');
    await button('Cancel').click();
    await page.getByText('Drop a recording').waitFor();
    await page.unroute(/jobs\/job_/);
    expect((await fetch(job)).status).toBe(404);
  });

  test('the same file goes again, outlives failed polls and a reload, plays, and gives subtitles', async () => {
    const job = await chooseLong();
    await withoutNetwork(page, () => page.reload().then(() => page.getByText('No connection').waitFor()), 502);
    await page.getByText('बारिश').click();
    await playsFrom(41);
    expect(await copied(button('Copy'))).toBe(SAID.rain);
    for (const format of ['srt', 'vtt']) {
      const text = await (await fetch(`${job}?format=${format}`)).text();
      expect(await downloaded(button(format.toUpperCase()))).toEqual({ name: `call.${format}`, text });
    }
    expect(await accessibilityFaults(page, 'speech')).toEqual([]);
  });

  (hasFfmpeg ? test : test.skip)(
    "a telephone's recording, which the browser cannot read, plays all the same",
    async () => {
      const path = join(home, 'phone.wav');
      execFileSync('ffmpeg', ['-v', 'error', '-i', voice('ticket'), '-ar', '8000', '-c:a', 'adpcm_ima_wav', path]);
      await page.getByLabel('Recording').setInputFiles(path);
      await page.waitForFunction(() => Math.abs(document.querySelector('audio')?.duration - 4) < 3);
      await page.locator('.word').last().click();
      await playsFrom(1);
    },
  );

  test('a passenger speaks to the assistant, and sees for how long', async () => {
    await page.getByRole('link', { name: 'Chat' }).click();
    await button('Speak').click();
    await page
      .getByRole('timer')
      .getByText(/^00:(?!0[0-6])/)
      .waitFor();
    await button('Stop').click();
    expect(await page.locator('.said.passenger').textContent()).toContain('लखनऊ');
  });
});
