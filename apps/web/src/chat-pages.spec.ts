import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND } from '@bolchal/server/running';
import { accessibilityFaults, describeInBrowser, downloaded, loseNextReply, withoutNetwork } from './browser.fixture';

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
    /06:10 (?:NDLS|ANVT).*LKO/,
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
  [['where is my train right now'], ['मेरी ट्रेन अभी कहाँ है'], ['meri train abhi kahan hai'], /\(NDLS\).* 11 /],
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

async function prepare(home) {
  const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: home };
  const files = DATA ? NETWORK.map((file) => join(DATA, 'railway', file)) : [];
  if (DATA) execFileSync(process.execPath, [COMMAND, 'railway', 'import', ...files], { env, stdio: 'ignore' });
}

const serve = ['chatbot', '--now', '2026-03-10T11:25'];
const env = { BOLCHAL_API_KEY: 'api', BOLCHAL_STAFF_KEY: 'staff' };

describeInBrowser('the assistant in a browser', { serve, env, prepare }, (site) => {
  /** As a new passenger, or in another tab of an earlier one. */
  async function openChat(earlier) {
    const page = await (earlier?.context().newPage() ?? site.open('', { isPhone: true }));
    if (earlier) await page.goto(site.url);
    const replies = page.locator('.said.assistant');
    await replies.first().waitFor();
    async function after(act) {
      const count = await replies.count();
      await act();
      await replies.nth(count).waitFor();
      await page.locator('.composer [aria-disabled=false]').waitFor();
      return replies.last().textContent();
    }
    const box = page.locator('.composer input');
    const write = (text) => box.fill(text).then(() => box.press('Enter'));
    return {
      page,
      box,
      write,
      say: (text) => after(() => write(text)),
      press: (name) => after(() => page.getByRole('button', { name }).click()),
    };
  }

  async function openDesk(address, options) {
    const desk = await site.open(address, options);
    await desk.getByLabel('Staff key').fill('staff');
    await desk.getByRole('button', { name: 'Sign in' }).click();
    return desk;
  }

  test.each([
    ['English', 0, /^(?![^]*\bhai\b)\P{sc=Deva}*$/u, 'Your message'],
    ['Hindi', 1, /\p{sc=Deva}{3}/u, 'आपका संदेश'],
    ['Hinglish', 2, /^\P{sc=Deva}*\b(?:hai|hain|ki|ka|ke|gaya)\b\P{sc=Deva}*$/u, 'Aapka message'],
  ])('every intent completes in %s, and the labels follow', async (_, form, inForm, label) => {
    const { page, box, say } = await openChat();
    const wrong = [];
    for (const conversation of CONVERSATIONS) {
      let reply;
      for (const text of conversation[form]) reply = await say(text);
      if (!conversation[3].test(reply) || !inForm.test(reply)) wrong.push([conversation[form], reply]);
    }
    expect(wrong).toEqual([]);
    expect(await box.getAttribute('placeholder')).toBe(label);
    await page.close();
  });

  test('a booking by cards and buttons survives a killed server and a reload, as a draft does', async () => {
    const { page, box, say, press } = await openChat();
    await say('I want to book a ticket from Delhi to Lucknow');
    await press(/12 Mar/);
    expect(await accessibilityFaults(page, 'chat-trains')).toEqual([]);
    for (const name of [/^12004/, /^EC/]) await press(name);
    await say('Meena 61 F');
    const [pnr] = /PNR \d{10}/.exec(await press('Yes'));
    await box.fill('cancel my ticket');
    await site.restart();
    await page.reload();
    await page.locator('.ticket').getByText(pnr).waitFor();
    await say(await box.inputValue());
    expect(await page.locator('.refund').textContent()).toMatch(/Refund if you cancel ₹\d/);
    expect(await accessibilityFaults(page, 'chat-ticket')).toEqual([]);
    expect((await downloaded(page.getByRole('button', { name: 'Download' }))).text).toContain(pnr);
  });

  test('two tabs share a session, and a yes in one does not confirm what the other was shown', async () => {
    const first = await openChat();
    const second = await openChat(first.page);
    await first.say('book a ticket from Delhi to Lucknow on 12 March in 12004, chair car');
    await first.say('Meena 61 F');
    await second.say('Kiran 30 F');
    expect(await first.press('Yes')).toMatch(/earlier question[^]*Kiran/);
    await second.say('Lata 40 F');
    expect(await first.say('yes')).toMatch(/earlier question[^]*Lata/);
    expect(await first.press('Yes')).toMatch(/PNR[^]*Lata/);
  });

  test('a complaint whose reply is lost is filed once, and staff resolve it and take that back', async () => {
    const { page, write } = await openChat();
    await page.route(/chat\/messages/, (route) => route.abort());
    await loseNextReply(page, /v1\/chat$/);
    await write('the fan in coach S7 of 12951 is broken');
    const again = page.getByRole('button', { name: 'Try again' });
    await again.waitFor();
    await Promise.all([page.waitForResponse(/v1\/chat$/), again.click()]);
    await page.unroute(/chat\/messages/);
    await page.getByText(/C-\w{5}/).waitFor();

    const desk = await openDesk('#/desk/complaints');
    const filed = desk.getByRole('listitem').filter({ hasText: 'the fan in coach S7' });
    await filed.getByRole('button', { name: 'Update' }).click();
    await desk.getByLabel('Priority').selectOption('urgent');
    await desk.getByRole('button', { name: 'Save' }).click();
    await filed.getByText('Urgent').waitFor();
    expect(await desk.getByRole('listitem').first().textContent()).toMatch(/the fan.*10 Mar, 11:\d\d am IST/);
    expect(await accessibilityFaults(desk, 'desk-complaints')).toEqual([]);
    await filed.getByRole('button', { name: 'Resolve' }).click();
    await filed.waitFor({ state: 'detached' });
    await desk.getByRole('button', { name: 'Undo' }).click();
    await filed.waitFor();
    await desk.close();
  });

  test("the desk's draft and answer outlive bad gateways and a reload, and nothing is deleted unasked", async () => {
    const { page, say } = await openChat();
    await say('<b>let me talk to a human agent</b>');
    const desk = await openDesk('#desk', { isPhone: true });
    await desk.getByRole('link', { name: /Asked for a person/ }).click();
    await desk.getByText('<b>let me talk to a human agent</b>').waitFor();
    const answer = desk.getByLabel('Your answer');
    await answer.fill('नमस्ते, बताइए');
    expect((await answer.boundingBox()).y).toBeLessThan(desk.viewportSize().height);
    await Promise.all(
      [desk, page].map((each) => withoutNetwork(each, () => each.getByText('No connection').waitFor(), 502)),
    );
    await desk.reload();
    await desk.getByRole('button', { name: 'Send' }).click();
    expect(await page.locator('.said.staff').textContent()).toContain('नमस्ते, बताइए');
    expect(await page.locator('.notice').textContent()).toMatch(/H-\w{5}/);
    expect(await accessibilityFaults(desk, 'desk')).toEqual([]);
    await desk.getByRole('button', { name: 'Close and hand back' }).click();
    await desk.getByRole('button', { name: 'Close it' }).click();
    await desk.getByText('Nobody is waiting.').waitFor();
    await page.locator('.notice').waitFor({ state: 'detached' });

    await say('there is a fire in coach B4 of 12951');
    await desk.getByRole('link', { name: /Emergency.*12951 · B4/ }).click();
    await page.getByRole('button', { name: 'Delete this conversation' }).click();
    await desk.getByText('there is a fire').waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await desk.getByText('the passenger deleted them').waitFor();
    expect(await desk.getByRole('region', { name: 'Conversation' }).textContent()).toMatch(
      /^(?!.*fire).*train 12951.*coach B4/,
    );
    await page.getByText('there is a fire').waitFor({ state: 'detached' });
  });
});
