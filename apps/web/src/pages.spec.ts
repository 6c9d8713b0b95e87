import { execSync } from 'node:child_process';
import { TASKS } from '@bolchal/nlp';
import { accessibilityFaults, copied, describeInBrowser, downloaded, withoutNetwork } from './browser.fixture';

describeInBrowser('the language pages', { serve: ['api'], env: { BOLCHAL_API_KEY: 'secret' } }, (site) => {
  let page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const region = (name) => page.getByRole('region', { name, exact: true });
  const go = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
  async function giveKey(key) {
    await page.getByLabel('API key').pressSequentially(key);
    await button('Use this key').click();
  }

  test('a file is sent once for each key that is given, and a wrong key is named as such', async () => {
    page = await site.open('#summary');
    let uploads = 0;
    page.on('request', (request) => (uploads += Number(request.url().endsWith('/summarize/jobs'))));
    await button('Try an example').click();
    await giveKey('wrong');
    await page.getByText('That key does not open this page.').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/Authorization|Bearer/);
    await giveKey('secret');
    await region('Summary').waitFor();
    expect(uploads).toBe(3);
  });

  test('a summary follows its slider, outlives a reload, and can be taken away', async () => {
    expect(await accessibilityFaults(page, 'summary')).toEqual([]);
    await page.getByLabel('Length').fill('1');
    await page.reload();
    await region('Summary').waitFor();
    expect(await region('Summary').locator('h3').allTextContents()).toEqual(['Ruling', 'Statutes cited']);
    expect(await copied(button('Copy'))).toMatch(/^Ruling\n.*the appeal is allowed.*\n\nStatutes cited\n/);
    const { name, text } = await downloaded(button('Markdown'));
    expect([name, text.match(/^#+ .*/gm)]).toEqual([
      'Example judgment (summary).md',
      ['# Example judgment', '## Ruling', '## Statutes cited'],
    ]);
    expect((await downloaded(button('Word'))).text).toMatch(/^PK/);
  });

  test('on a phone, a click on a sentence brings its place into view', async () => {
    const size = page.viewportSize();
    await page.setViewportSize({ width: 375, height: 600 });
    await page.getByRole('button', { name: /the appeal is allowed/ }).click();
    await page.waitForFunction(() => {
      const mark = document.querySelector('.source [aria-current]');
      const { left, top } = mark.getClientRects()[0];
      return document.elementFromPoint(left + 2, top + 5) === mark;
    });
    await page.setViewportSize(size);
  });

  test('an image is refused in plain words, and a typed text is summarized once the network is back', async () => {
    const buffer = Buffer.from('89504e470d0a1a0a0000000d49484452ff', 'hex');
    await page.getByLabel('Document').setInputFiles({ name: 'scan.png', mimeType: 'image/png', buffer });
    expect(await page.getByRole('alert').textContent()).toMatch(/^(?!.*UTF).*PDF/);
    await page.getByLabel('Or type or paste').pressSequentially('Rain fell.');
    await page.reload();
    await page.getByRole('alert').waitFor();
    expect(await accessibilityFaults(page, 'summary-empty')).toEqual([]);
    await withoutNetwork(page, async () => {
      await button('Summarize').click();
      await page.getByText('cannot be reached').waitFor();
    });
    await button('Try again').click();
    await button('Rain fell.').waitFor();
  });

  test("the first page shows the README's example, and leads to each service", async () => {
    await page.getByRole('link', { name: 'Bolchal' }).click();
    await page.locator('mark.negative').waitFor();
    expect(await page.locator('mark').allTextContents()).toEqual(['khana', 'packing']);
    expect(await page.locator('.way-in strong').allTextContents()).toEqual(['Analyze', 'Type', 'Summary']);
    expect(await accessibilityFaults(page, 'home')).toEqual([]);
  });

  test('a text is analyzed through a cut network, stays text, and is there after a reload', async () => {
    const text = "Samsung ka phone ₹9,999 mein bahut badhiya nikla 🎉 <b>it's</b>";
    await go('Analyze');
    await region('Aspects').waitFor();
    await withoutNetwork(page, async () => {
      await page.getByLabel('Text', { exact: true }).fill(text);
      await page.getByText('No connection').waitFor();
      expect(await region('Aspects').locator('mark').count()).toBe(2);
    });
    await region('Entities').locator('mark').first().waitFor();
    await page.getByRole('checkbox', { name: 'Words' }).check();
    await go('Type');
    await page.reload();
    await go('Analyze');
    await region('Words').waitFor();
    expect(await region('Sentiment').locator('.verdict').textContent()).toBe('Positive');
    expect(await region('Entities').locator('mark').allTextContents()).toEqual(['Samsung', '₹9,999']);
    expect(await region('Entities').textContent()).toContain('Money (CUR)');
    expect(await region('Entities').locator('.highlighted').textContent()).toBe(text);
  });

  test('every task has a view, and the curl line gives what the page shows', async () => {
    for (const box of await page.getByRole('checkbox').all()) await box.check();
    await region('Embedding').waitFor();
    expect(await page.getByRole('region').count()).toBe(TASKS.length + 1);
    await button('curl').click();
    const env = { ...process.env, BOLCHAL_API_KEY: 'secret' };
    const printed = execSync(await copied(button('Copy')), { env, stdio: 'pipe' });
    expect(JSON.parse(printed)).toEqual(JSON.parse((await downloaded(button('Download the result'))).text));
    expect(await accessibilityFaults(page, 'analyze')).toEqual([]);
  });

  describe('typing', () => {
    const box = () => page.getByLabel('Your text');
    const reads = (text) =>
      page
        .waitForFunction((wanted) => document.querySelector('textarea').value === wanted, text, { timeout: 20_000 })
        .catch(async () => expect(await box().inputValue()).toBe(text));
    beforeAll(() => go('Type'));
    beforeEach(() => box().fill(''));

    test('words end at any mark, however quick the typist, and an address stays as it is', async () => {
      await box().pressSequentially('"mera" (ghar) ravi.k@example.com hai: ki');
      await page.getByRole('option', { name: 'कि', exact: true }).waitFor();
      expect(await accessibilityFaults(page, 'type')).toEqual([]);
      await page.getByRole('option', { name: 'कि', exact: true }).click();
      await reads('"मेरा" (घर) ravi.k@example.com है: कि ');
      expect(await copied(button('Copy'))).toBe(await box().inputValue());
    });

    test('an earlier word is reopened after a reload, and each step can be undone', async () => {
      await box().pressSequentially('kam');
      await page.getByRole('option', { name: 'कम', exact: true }).click();
      await box().pressSequentially('hai ');
      await reads('कम है ');
      await page.reload();
      await box().click({ position: { x: 30, y: 30 } });
      await page.getByRole('option', { name: 'काम', exact: true }).click();
      await reads('काम है ');
      await page.keyboard.press('Control+z');
      await reads('कम है ');
      await page.keyboard.press('Control+Shift+z');
      await reads('काम है ');
    });

    test("a phone's keyboard, which composes words and names no key, converts them", async () => {
      const keyboard = await page.context().newCDPSession(page);
      await box().focus();
      for (const word of ['mera', 'ghar']) {
        for (const text of [word.slice(0, 2), word]) {
          await keyboard.send('Input.imeSetComposition', {
            text,
            selectionStart: text.length,
            selectionEnd: text.length,
          });
        }
        await keyboard.send('Input.insertText', { text: `${word} ` });
      }
      await reads('मेरा घर ');
    });

    test('what is pasted without a network is converted when it is back', async () => {
      await page.evaluate(() => navigator.clipboard.writeText('usne kaha ki ram ki kitab do'));
      await withoutNetwork(page, async () => {
        await box().press('Control+v');
        await page.getByText('No connection').waitFor();
      });
      await reads('उसने कहा कि राम की किताब दो');
    });
  });
});
