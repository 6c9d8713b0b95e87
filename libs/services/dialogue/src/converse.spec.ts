import fc from 'fast-check';
import { converse, newDialogue } from './index';

const NEEDS = { send: ['to', 'amount'], block: ['card'], balance: ['account'], hello: [], fire: [] };
const flows = new Map([
  ['send', { kind: 'task', change: 'send', carries: ['to'] }],
  ['block', { kind: 'task', change: 'block', carries: [] }],
  ['balance', { kind: 'enquiry', carries: ['account'], isRepeatable: true }],
  ['hello', { kind: 'aside', carries: [] }],
  ['fire', { kind: 'urgent', carries: [] }],
]);

const start = (flow, isAskedFor = true) => ({ type: 'start', flow, isAskedFor });
const set = (slot, value) => ({ type: 'set', slot, value });
const SENDING = [start('send'), set('to', 'Asha'), set('amount', 5)];

/** A dialogue with flows that ask for what they need, and then propose it or end. */
function talk() {
  const self = { dialogue: newDialogue(), minutes: 0, messages: 0, isDown: false, sent: [], notes: [], runs: [] };
  const host = {
    tell: ({ type }) => self.notes.push(type),
    async run({ flow, slots, news }) {
      self.runs.push({ flow, slots, carried: news.carried });
      const slot = NEEDS[flow].find((each) => !(each in slots));
      if (slot) return { slots, ending: { type: 'ask', slot, choices: [{ [slot]: 1 }, { [slot]: 2 }] } };
      return {
        slots,
        ending: flows.get(flow).change ? { type: 'propose', request: { flow, slots } } : { type: 'done' },
      };
    },
    async commit({ slots, proposal }) {
      self.sent.push(proposal);
      return { slots, ending: { type: self.isDown ? 'stalled' : 'done' } };
    },
  };
  const yes = (isFirm = false) => ({ type: 'confirm', proposal: self.dialogue.stack.at(-1)?.proposal?.id, isFirm });
  async function say(...commands) {
    const id = String(++self.messages);
    const setting = { flows, outdated: () => [], now: new Date(self.minutes * 60_000), key: id, proposalId: id };
    Object.assign(self, { notes: [], runs: [] });
    self.dialogue = JSON.parse(JSON.stringify(await converse(self.dialogue, { text: id, commands }, setting, host)));
  }
  return Object.assign(self, { say, yes });
}

test('a side question returns to the flow, whose slots it leaves alone, and then a yes must be firm', async () => {
  const one = talk();
  await one.say(...SENDING);
  await one.say(start('balance'), set('account', 7), set('amount', 900));
  expect(one.notes).toEqual(['resumed', 'proposed']);
  await one.say(one.yes());
  expect([one.notes, one.sent]).toEqual([['unconfirmed', 'proposed'], []]);
  await one.say(one.yes());
  expect(one.sent).toMatchObject([{ request: { slots: { to: 'Asha', amount: 5 } } }]);
});

test('a second request waits its turn, and a slot from an earlier topic is marked', async () => {
  const one = talk();
  await one.say(start('send'), start('balance'), set('to', 'Om'));
  expect([one.dialogue.asked, one.notes]).toEqual(['account', ['queued']]);
  await one.say({ type: 'choose', item: -1 });
  expect(one.runs.map(({ flow }) => flow)).toEqual(['balance', 'send']);
  await one.say({ type: 'decline' });
  await one.say(start('balance'));
  expect(one.runs).toEqual([{ flow: 'balance', slots: { account: 2 }, carried: ['account'] }]);
});

test('a request that was never answered keeps its key, even when it is declined and made again', async () => {
  const one = Object.assign(talk(), { isDown: true });
  await one.say(...SENDING);
  await one.say(one.yes());
  await one.say({ type: 'decline' });
  one.isDown = false;
  for (let round = 0; round < 2; round++) await one.say(...SENDING).then(() => one.say(one.yes()));
  expect(one.sent.map(({ key }) => key)).toEqual(['1', '1', '6']);
});

test('a flow that has been left for long is not returned to', async () => {
  const one = talk();
  await one.say(start('send'));
  one.minutes = 61;
  await one.say(start('hello'));
  expect([one.notes, one.dialogue.stack]).toEqual([[], []]);
});

describe('in any run of messages', () => {
  const slot = fc.constantFrom('to', 'amount', 'card', 'account');
  const value = fc.nat(2);
  const command = fc.oneof(
    fc.record({ type: fc.constant('start'), flow: fc.constantFrom(...flows.keys()), isAskedFor: fc.boolean() }),
    { weight: 3, arbitrary: fc.record({ type: fc.constant('set'), slot, value }) },
    fc.record({ type: fc.constantFrom('rule_out', 'clear'), slot, value }),
    fc.record({ type: fc.constantFrom('decline', 'wait', 'person', 'request'), isAskedFor: fc.boolean() }),
  );
  const message = fc.record({
    commands: fc.oneof(fc.array(command, { maxLength: 3 }), fc.constantFrom([], SENDING)),
    yes: fc.constantFrom(undefined, undefined, 'open', 'open', 'first'),
    wait: fc.constantFrom(0, 0, 0, 0, 10, 11),
  });

  function check(inspect) {
    const property = fc.asyncProperty(fc.array(message, { minLength: 20, maxLength: 30 }), async (messages) => {
      const one = talk();
      for (const { commands, yes, wait } of messages) {
        const before = { ...one, sent: [...one.sent] };
        const said = [...commands, ...(yes ? [yes === 'open' ? one.yes() : { ...one.yes(true), proposal: '1' }] : [])];
        one.minutes += wait;
        await one.say(...said);
        inspect(before, said, one);
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 80 });
  }

  test('nothing is sent but the proposal of the last reply, on a fresh yes that stands alone', async () => {
    let acts = 0;
    await check((before, said, after) => {
      const sent = after.sent.slice(before.sent.length);
      if (!sent.length) return;
      const { proposal, isAskedFor, flow, slots } = before.dialogue.stack.at(-1);
      expect(said).toMatchObject([{ type: 'confirm', proposal: proposal.id }]);
      expect([before.notes.at(-1), isAskedFor, after.minutes - before.minutes <= 10]).toEqual(['proposed', true, true]);
      expect(sent).toEqual([{ ...proposal, request: { flow, slots } }]);
      acts++;
    });
    expect(acts).toBeGreaterThan(20);
  });

  test('no slot is lost or altered by a message that does not name it', () =>
    check((before, said, after) => {
      const isNamed = (name) => said.some((each) => each.slot === name);
      for (const { key, slots } of before.dialogue.stack) {
        const kept = Object.fromEntries(Object.entries(slots).filter(([name]) => !isNamed(name)));
        expect(after.dialogue.stack.find((frame) => frame.key === key)?.slots ?? kept).toMatchObject(kept);
      }
      const lost = Object.keys(before.dialogue.memory).filter((name) => !(name in after.dialogue.memory));
      expect(lost.filter((name) => !isNamed(name))).toEqual([]);
      expect(after.dialogue.stack.length).toBeLessThanOrEqual(flows.size);
    }));
});
