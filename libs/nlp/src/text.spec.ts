import { runInNewContext } from 'node:vm';
import { packageRoot } from '@bolchal/runtime';
import { build } from 'esbuild';

async function bundle(contents, platform) {
  const stdin = { contents, resolveDir: packageRoot };
  const options = { bundle: true, minify: true, write: false, format: 'iife', globalName: 'text' };
  return (await build({ stdin, platform, ...options })).outputFiles[0];
}

test.each(['browser', 'neutral'])(
  'bolchal/text is under 300 KB for a %s target, and needs nothing of Node',
  async (platform) => {
    const { contents, text } = await bundle("export * from 'bolchal/text';", platform);
    expect(contents.length).toBeLessThan(300_000);
    const use = `JSON.stringify([
    text.findMoney('dedh lakh rupaye')[0].value,
    text.maskPii('call 9876543210', text.findPii('call 9876543210')),
    text.sentences('वह आया। Phir gaya.').length,
    text.findDates('parso aana', { now: new Date('2025-03-10T10:00+05:30') })[0].text,
    text.tokens('Rs. 5, #sasta').map(({ kind }) => kind),
    text.normalizeMapped('\\u200bघर').original({ start: 0, end: 2 }),
  ])`;
    expect(JSON.parse(runInNewContext(`${text};${use}`))).toEqual([
      expect.objectContaining({ amount: 150_000 }),
      'call [PHONE]',
      2,
      'parso',
      ['number', 'punctuation', 'hashtag'],
      { start: 1, end: 3 },
    ]);
  },
);
