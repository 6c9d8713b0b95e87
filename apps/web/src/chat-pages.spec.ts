import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, startServer, stopServer } from '@bolchal/server/running';
import { chromium } from 'playwright-core';
import { closeAll, executablePath } from './browser.fixture';

// With the data sets at hand, as in CI, these run on the whole network; otherwise on the sample timetable.
const DATA = process.env.BOLCHAL_DATA;
const NETWORK = [
  'timetable-gtfs-2025/gtfs.zip',
  'train-profiles-2025/all-trains-extract.jsonl.gz',
  'train-profiles-2025/profiles.tar.gz',
];

/** Each of the twelve intents: the messages, in English, Hindi and Hinglish, and what the last reply holds. */
const CONVERSATIONS = [
  [
    ['which trains go from Delhi to Lucknow'],
    ['दिल्ली से लखनऊ कौन कौन सी ट्रेनें जाती हैं'],
    ['delhi se lucknow kaun kaun si train jati hai'],
    /12004.*NDLS 06:10/,
  ],
  [['how much is the chair car fare'], ['चेयर कार का किराया कितना है'], ['chair car ka kiraya kitna hai'], /CC ₹\d/],
  [['are seats available', 'tomorrow'], ['सीट खाली है क्या', 'कल'], ['seat khali hai kya', 'kal'], /CC ₹\d+ \(\d+ /],
  [
    ['please book a ticket for me', '12004', 'Asha 34 F', 'yes'],
    ['टिकट बुक कर दीजिए', '12004', 'आशा 34 महिला', 'हाँ'],
    ['ticket book kar do', '12004', 'Asha 34 F', 'haan'],
    /PNR \d{10}[^]*C1/,
  ],
  [['what is the status of my PNR'], ['मेरे पीएनआर की स्थिति बताइए'], ['mera pnr status batao'], /\(34 F\).*C1/],
  [
    ['which platform does it leave from at Delhi'],
    ['दिल्ली में ट्रेन किस प्लेटफ़ॉर्म पर आएगी'],
    ['delhi me train kis platform pe aayegi'],
    DATA ? / 9\b/ : /139/,
  ],
  [['where is my train right now'], ['मेरी ट्रेन अभी कहाँ है'], ['meri train abhi kahan hai'], /\(CNB\)|\(ON\)/],
  [
    ['I want to order food', '2 tea', 'yes'],
    ['खाना मँगाना है', 'दो चाय', 'हाँ'],
    ['khana order karna hai', 'do chai', 'haan'],
    /F-\w{5}/,
  ],
  [
    ['the toilet in coach C1 is very dirty'],
    ['C1 डिब्बे का शौचालय बहुत गंदा है'],
    ['C1 me toilet bahut ganda pada hai'],
    /C-\w{5}/,
  ],
  [
    ['I need to cancel my ticket', 'yes'],
    ['मेरा टिकट रद्द कर दीजिए', 'हाँ'],
    ['mera ticket cancel kar do', 'haan'],
    /PNR \d{10}.*₹\d/,
  ],
  [
    ['book a tatkal ticket', 'Om 8 M', 'yes'],
    ['तत्काल टिकट बुक करना है', 'ओम 8 पुरुष', 'हाँ'],
    ['tatkal ticket book karna hai', 'Om 8 M', 'haan'],
    /PNR \d{10}[^]*\(8 M\)/,
  ],
  [
    ['can I bring my dog on the train'],
    ['क्या मैं अपना कुत्ता साथ ले जा सकता हूँ'],
    ['kya main apna kutta saath le ja sakta hu'],
    /AC/,
  ],
];

(executablePath ? describe : describe.skip)('in a browser', () => {
  let home, server, url, browser;

  async function start(port = '0') {
    const env = { BOLCHAL_HOME: home, BOLCHAL_API_KEY: 'api', BOLCHAL_STAFF_KEY: 'staff' };
    ({ server, url } = await startServer(['chatbot', '--now', '2026-03-10T11:25', '--port', port], env));
  }

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), 'bolchal-'));
    const files = DATA ? NETWORK.map((file) => join(DATA, 'railway', file)) : [];
    const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: home };
    if (DATA) execFileSync(process.execPath, [COMMAND, 'railway', 'import', ...files], { env, stdio: 'ignore' });
    [browser] = await Promise.all([chromium.launch({ executablePath }), start()]);
  });

  afterAll(() => closeAll(browser, server, home));

  async function openChat(context) {
    const page = await (context ?? (await browser.newContext({ viewport: { width: 375, height: 700 } }))).newPage();
    await page.goto(url);
    const replies = page.locator('.said.assistant');
    async function after(act) {
      const count = await replies.count();
      await act();
      await replies.nth(count).waitFor();
      return replies.last().textContent();
    }
    const box = page.getByLabel('Your message');
    const say = (text) => after(() => box.fill(text).then(() => box.press('Enter')));
    return { page, say, press: (name) => after(() => page.getByRole('button', { name }).click()) };
  }

  test.each([
    ['English', 0, /^(?![^]*\bhai\b)\P{sc=Deva}*$/u],
    ['Hindi', 1, /\p{sc=Deva}{3}/u],
    ['Hinglish', 2, /^\P{sc=Deva}*\bhai\b\P{sc=Deva}*$/u],
  ])('every intent completes in %s', async (_, form, inForm) => {
    const { say } = await openChat();
    for (const conversation of CONVERSATIONS) {
      let reply;
      for (const text of conversation[form]) reply = await say(text);
      expect(reply).toMatch(conversation[3]);
      expect(reply).toMatch(inForm);
    }
  });

  test('a booking by buttons survives a killed server and a reload', async () => {
    const { page, say, press } = await openChat();
    await say('I want to book a ticket from Delhi to Lucknow');
    for (const name of [/12 Mar/, /^12004/, /^EC/]) await press(name);
    await say('Meena 61 F');
    const booked = await press('Yes');
    await stopServer(server, 'SIGKILL');
    await start(new URL(url).port);
    await page.reload();
    await page.getByText('Booked.').waitFor();
    expect(await say('show my pnr status')).toContain(/PNR \d+/.exec(booked)[0]);
  });

  test('a yes in one tab does not confirm what another tab was shown', async () => {
    const first = await openChat();
    await first.say('book a ticket from Delhi to Lucknow on 12 March in 12004, chair car');
    await first.say('Meena 61 F');
    const second = await openChat(first.page.context());
    await second.page.getByText('Shall I book it?').waitFor();
    await second.say('Kiran 30 F');
    expect(await first.press('Yes')).toMatch(/earlier question[^]*Kiran/);
    await second.say('Lata 40 F');
    expect(await first.say('yes')).toMatch(/earlier question[^]*Lata/);
    expect(await first.press('Yes')).toMatch(/Booked[^]*Lata/);
  });

  test("the desk reads an escalation as text, and its answer reaches the passenger's page", async () => {
    const { page, say } = await openChat();
    await say('<b>let me talk to a human agent</b>');
    const desk = await browser.newPage();
    await desk.goto(`${url}#desk`);
    await desk.getByLabel('Staff key').fill('staff');
    await desk.getByRole('button', { name: 'Open' }).click();
    await desk.getByRole('button', { name: /Asked for a person/ }).click();
    await desk.getByText('<b>let me talk to a human agent</b>').waitFor();
    await desk.getByLabel('Your answer').fill('नमस्ते, बताइए');
    await desk.getByRole('button', { name: 'Send' }).click();
    expect(await page.locator('.said.staff').textContent()).toContain('नमस्ते, बताइए');
    await desk.getByRole('button', { name: /Close/ }).click();
    await desk.getByText('Nobody is waiting.').waitFor();

    await say('there is a fire in coach B4 of 12951');
    await desk.getByRole('button', { name: /Emergency.*12951 · B4/ }).click();
    await desk.getByText('there is a fire').waitFor();
    await page.getByRole('button', { name: 'Delete this conversation' }).click();
    await desk.getByText('the passenger deleted them').waitFor();
    expect(await desk.locator('.chat').textContent()).toMatch(/^(?!.*fire).*train 12951 · coach B4/);
  });
});
