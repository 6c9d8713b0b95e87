import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startServer, stopServer } from '@bolchal/server/running';
import { chromium } from 'playwright-core';
import { Webhook } from 'standardwebhooks';
import { executablePath } from './browser.fixture';

(executablePath ? test : test.skip)(
  'a post goes from the API through the queue to its webhook, across restarts',
  async () => {
    const secret = `whsec_${btoa('d'.repeat(24))}`;
    const env = {
      BOLCHAL_HOME: mkdtempSync(join(tmpdir(), 'bolchal-')),
      BOLCHAL_STAFF_KEY: 'staff',
      BOLCHAL_DECISION_SECRET: secret,
    };
    const platform = createServer().listen(0, '127.0.0.1');
    await once(platform, 'listening');
    const start = () =>
      startServer(['moderation', '--decision-url', `http://127.0.0.1:${platform.address().port}`], env);
    const browser = await chromium.launch({ executablePath });
    let { server, url } = await start();
    const restart = async () => (await stopServer(server, 'SIGKILL'), ({ server, url } = await start()));
    try {
      const post = '<b>देखो</b> मेरा कार्ड 4111 1111 1111 1111 है';
      await fetch(`${url}/v1/moderation/posts`, { method: 'POST', body: JSON.stringify({ id: 'p1', text: post }) });
      await restart();

      const page = await browser.newPage();
      await page.goto(url);
      await page.getByLabel('Your name').waitFor();
      await page.keyboard.type('night shift');
      await page.keyboard.press('Tab');
      await page.keyboard.type('staff\n');
      expect(await page.getByRole('region', { name: 'Post' }).textContent()).toMatch(
        /<b>देखो<\/b> मेरा कार्ड •+ है<b>dekho<\/b> mera/,
      );
      expect(await page.locator('mark').getAttribute('data-note')).toBe('personal data');
      const firstTry = once(platform, 'request');
      await page.keyboard.press('5');
      await page.keyboard.press('b');
      await page.getByText('Nothing waits').waitFor();
      (await firstTry)[1].writeHead(500).end();

      const secondTry = once(platform, 'request');
      await restart();
      const [request, response] = await secondTry;
      expect(new Webhook(secret).verify(await text(request), request.headers)).toMatchObject({
        type: 'moderation.decided',
        data: { id: 'p1', action: 'block', harms: ['spam'], moderator: 'night shift' },
      });
      response.end();
    } finally {
      await Promise.all([browser.close(), stopServer(server)]);
      platform.close().closeAllConnections();
      rmSync(env.BOLCHAL_HOME, { recursive: true });
    }
  },
);
