import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { accessibilityFaults, describeInBrowser, downloaded, until, withoutNetwork } from './browser.fixture';

const secret = `whsec_${btoa('d'.repeat(24))}`;
const serve = ['moderation'];
let platform;

async function prepare() {
  await once((platform = createServer().listen(0, '127.0.0.1')), 'listening');
  serve.push('--decision-url', `http://127.0.0.1:${platform.address().port}`);
}

const env = { BOLCHAL_STAFF_KEY: 'staff', BOLCHAL_DECISION_SECRET: secret };

describeInBrowser('moderation in a browser', { serve, env, prepare }, (site) => {
  let page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const send = async (path, body) =>
    (await fetch(`${site.url}/v1/moderation/${path}`, body && { method: 'POST', body: JSON.stringify(body) })).json();
  const shows = ({ reference }) => page.getByRole('region', { name: 'Post' }).getByText(reference).waitFor();
  afterAll(() => platform.close().closeAllConnections());

  test('a post goes from the API through the queue, by keyboard, to its webhook, across restarts', async () => {
    await send('posts', { id: 'p1', text: '<b>देखो</b> मेरा कार्ड 4111 1111 1111 1111 है' });
    await site.restart();
    page = await site.open();
    await page.getByLabel('Your name').waitFor();
    await page.keyboard.type('night shift');
    await page.keyboard.press('Tab');
    await page.keyboard.type('wrong\n');
    expect(await page.getByRole('alert').textContent()).toMatch(/not the staff key/);
    expect(await accessibilityFaults(page, 'sign-in')).toEqual([]);
    await page.getByLabel('Staff key').pressSequentially('staff\n');
    expect(await page.getByRole('region', { name: 'Post' }).textContent()).toMatch(
      /<b>देखो<\/b> मेरा कार्ड •+ है<b>dekho<\/b> mera/,
    );
    expect(await page.locator('mark').getAttribute('data-note')).toBe('personal data');
    const firstTry = once(platform, 'request');
    await button('Block').click({ trial: true });
    await page.keyboard.type('5b');
    await page.getByText('Nothing waits').waitFor();
    (await firstTry)[1].writeHead(500).end();

    const secondTry = once(platform, 'request').then(async ([request, response]) => {
      const body = await text(request);
      response.end();
      return new Webhook(secret).verify(body, request.headers);
    });
    await site.restart();
    expect(await secondTry).toMatchObject({
      type: 'moderation.decided',
      data: { id: 'p1', action: 'block', harms: ['spam'], moderator: 'night shift' },
    });
  });

  test('her post outlives a reload and a cut network, a double click decides it alone, and that can be undone', async () => {
    const heard = [];
    platform.on('request', async (request, response) => {
      heard.push(JSON.parse(await text(request)).data.action);
      response.end();
    });
    const first = await send('posts', { text: 'mera card 4111 1111 1111 1111 hai, abhi le lo', author: 'user-204' });
    const second = await send('posts', { text: 'yeh lo 4111 1111 1111 1111' });
    await shows(first);
    await page.reload();
    await shows(first);
    await withoutNetwork(page, async () => {
      await button('Block').click();
      await page.getByRole('region', { name: 'Your decision' }).getByText('cannot be reached').waitFor();
    });
    await button('Block').dblclick({ delay: 100 });
    await shows(second);
    await button('Block').click({ trial: true });
    expect(await accessibilityFaults(page, 'moderate')).toEqual([]);
    expect((await send(`posts/${second.reference}`)).status).toBe('waiting');

    await page.reload();
    await button('Undo').click();
    await shows(first);
    await button('Allow').click();
    await shows(second);
    expect((await downloaded(button('Export decisions'))).text.match(/,(?:allow|block),/g)).toEqual([
      ',block,',
      ',allow,',
    ]);
    await until(() => heard.includes('allow'));
  });
});
