import { accessibilityFaults, describeInBrowser, downloaded, until, withoutNetwork } from './browser.fixture';

const LATE = '<b>camera</b> mast hai lekin delivery bahut late thi';
const rows = (times, row) => `${row}\n`.repeat(times);
const SHOP = `said,date,city,floor\n${LATE},2026-03-20,Pune,10\n${rows(30, 'good,2026-03-01,Pune,9')}${rows(55, 'refund nahi aaya,2026-03-19,Patna,100')}`;

describeInBrowser('reviews in a browser', { serve: ['reviews'] }, (site) => {
  let page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const choose = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'shop.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
  const setUrl = () => `${site.url}/v1/review-sets/${/set_\w+/.exec(page.url())[0]}`;
  const listed = () => page.locator('dialog article');

  test('a file in doubt is explained, and then becomes problems with their start', async () => {
    page = await site.open('#/reviews');
    await choose(SHOP);
    expect(await page.getByRole('alert').textContent()).toMatch(/No text column.*the text box.*"said"/);
    await page.getByLabel('Text', { exact: true }).fill('said');
    await button('Try again').click();
    await page.getByText('86 added').waitFor();
    await page.getByRole('region', { name: 'Incidents' }).getByText('on 19 Mar 2026', { exact: true }).waitFor();
    await page.getByTitle('Like “refund nahi aaya”').waitFor();
    expect(await page.getByRole('combobox', { name: 'floor' }).locator('option').allTextContents()).toEqual([
      'All',
      '9',
      '10',
      '100',
    ]);
    await page.getByLabel('20 Mar 2026: 1 ').last().focus();
    await page.keyboard.press('ArrowLeft');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('19 Mar 2026: 55 negative');
    expect(await accessibilityFaults(page, 'reviews')).toEqual([]);
  });

  test('a filter and an open list outlive a reload; a correction fails in its place, and can be undone', async () => {
    await page.getByRole('combobox', { name: 'city' }).selectOption('Pune');
    await page.getByTitle('31 reviews').waitFor();
    await page.getByTitle('Delays', { exact: true }).click();
    await page.reload();
    expect(await listed().locator('mark').textContent()).toMatch(/delivery bahut late thi$/);
    expect(await listed().locator('p').textContent()).toBe(LATE);
    await button('Correct').click();
    await page.getByLabel('Opinion of delivery').press('ArrowDown');
    expect((await (await fetch(`${setUrl()}/reviews?corrected=true`)).json()).total).toBe(0);
    await withoutNetwork(page, async () => {
      await button('Remove delivery').click();
      await listed().getByRole('alert').waitFor();
    });
    await button('Remove delivery').click();
    await button('Undo').click();
    await button('Remove delivery').waitFor();
    await page.getByLabel('Aspect to add').fill('MAST');
    await button('Add aspect').click();
    await button('Remove mast').waitFor();
    expect(await accessibilityFaults(page, 'reviews-list')).toEqual([]);
    await page.keyboard.press('Escape');
    await button('Clear filters').click();
  });

  test('corrections change the counts at once, and the next page skips nothing', async () => {
    await page.getByTitle('Late or refused refunds', { exact: true }).click();
    await listed().first().getByRole('button').click();
    await button('Remove Late or refused refunds').click();
    await page.locator('dialog').getByText('54 reviews').waitFor();
    await page.getByRole('button', { name: 'Show more' }).click();
    await listed().nth(54).waitFor();
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.getByRole('searchbox').fill('डिलीवरी में देरी');
    await page.keyboard.press('Enter');
    expect(await listed().locator('p').first().textContent()).toBe(LATE);
    await page.keyboard.press('Escape');
    await button('Compare').click();
    await page.getByText('▲ Up').waitFor();
    expect(await accessibilityFaults(page, 'reviews-compare')).toEqual([]);
  });

  test('a draft outlives a reload and becomes a problem of their own; lines of a category merge', async () => {
    await button('Own labels').click();
    await page.getByLabel('Name', { exact: true }).fill('Slow riders');
    await page.getByLabel('What goes wrong').fill('The delivery was very late');
    await page.getByLabel('How customers say it').fill('delivery late aayi\nbahut late delivery');
    await page.reload();
    await button('Save and find').click();
    await page.getByTitle('Slow riders').getByText('1 review').waitFor();
    await page.getByLabel('One a line').fill('food: khana\nFood : roti');
    await button('Apply').click();
    await button('Undo').waitFor();
    expect((await (await fetch(setUrl())).json()).categories).toEqual({ food: ['khana', 'roti'] });
    expect(await accessibilityFaults(page, 'reviews-labels')).toEqual([]);
  });

  test('corrections are exported under a filter, and an import outlives kill -9 with no row lost or doubled', async () => {
    await button('Files').click();
    await page.getByRole('combobox', { name: 'city' }).selectOption('Patna');
    expect((await downloaded(button('Export Corrections'))).text.trim().split('\n')).toHaveLength(2);
    await choose(`text\n${rows(1000, 'good\nbad')}`);
    const stored = async () => (await (await fetch(`${setUrl()}/reviews`)).json()).total;
    await until(async () => (await stored()) >= 500);
    await site.restart();
    expect(await stored()).toBeLessThan(2086);
    await page.getByText('2,000 added, 0 there already').waitFor({ timeout: 90_000 });
    expect(await stored()).toBe(2086);
  });
});
