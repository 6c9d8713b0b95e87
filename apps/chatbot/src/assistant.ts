import { checkText, type Bolchal, type Classifier } from '@bolchal/nlp';
import type { Railway } from '@bolchal/railway';
import { newReference } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import type { Config } from './config';
import type { Conversation, Conversations, Escalation, Said } from './conversations/conversations';
import type { Desk } from './conversations/desk';
import type { ChatReply } from './dialogue/chat-reply';
import { openFaq, type Faq } from './dialogue/faq';
import { BUILT_IN_INTENTS } from './dialogue/flows';
import { respond, type EscalationReason } from './dialogue/respond';
import { noteScene } from './dialogue/scene';
import { resetState, type Button, type State } from './dialogue/state';
import { Turn } from './dialogue/turn';
import { beginsWithYes, isPlainYes, readStance } from './understanding/consent';
import { watchDirectory, type Directory } from './understanding/directory';
import { chooseReplyForm } from './understanding/form';
import { wordKeys, type Mention } from './understanding/message';
import { readPayload, RESETS, type Payload } from './understanding/payload';
import { assignSlots, readMessage } from './understanding/read-message';
import { hideSecrets, nextLead } from './understanding/secrets';
import type { Slot } from './understanding/slots';
import {
  recognizeIntent,
  payloadSlots,
  understand,
  understandPayload,
  understandYes,
  type Understood,
} from './understanding/understand';

export type Sending = {
  /** A message that repeats the last `id` is not taken again. */
  readonly id?: string;
  /** The number of the last message that the passenger has before them, if that is known. */
  readonly seen?: number;
};

/** The mentions point into `text`, which has its secrets hidden. */
export type Parsed = {
  text: string;
  intent: string;
  confidence: number;
  scores: Record<string, number>;
  mentions: Mention[];
};

export type AssistantParts = {
  readonly nlp: Bolchal;
  /** The operator's own intents. */
  readonly ownIntents?: Classifier;
  readonly railway: Railway;
  readonly config: Config;
  readonly conversations: Conversations;
  readonly desk: Desk;
  readonly clock: () => Date;
  readonly leastConfidence: number;
  readonly maxMessageCharacters: number;
};

const URGENCY: EscalationReason[] = ['unsure', 'asked', 'emergency'];

const MOST_ATTEMPTS = 8;
// Staff may ask for a secret in any of their messages since the passenger's last.
const MESSAGES_LOOKED_BACK = 10;

export class Assistant {
  /** How many conversations this process has handed to a person. */
  escalations = 0;
  private readonly directory: () => Promise<Directory>;
  private readonly faq: Faq;
  private readonly underWay = new Map<string, { last: Promise<unknown>; count: number }>();

  constructor(private readonly parts: AssistantParts) {
    this.directory = watchDirectory(parts.railway, parts.config);
    this.faq = openFaq(parts.config.faq, parts.nlp);
  }

  async warmUp(): Promise<void> {
    await Promise.all([
      this.parse('namaste'),
      this.faq('सामान'),
      this.parts.nlp.analyze('namaste', { tasks: ['words'] }),
    ]);
  }

  /** How many of a passenger's messages are still to be answered. */
  countWaiting(owner: string): number {
    return this.underWay.get(owner)?.count ?? 0;
  }

  /** Answers a passenger's messages one at a time, in order. */
  async chat(owner: string, text: string, sending: Sending = {}): Promise<ChatReply> {
    this.check(text);
    const line = this.underWay.get(owner) ?? { last: Promise.resolve(), count: 0 };
    const reply = line.last.then(() => this.exchange(owner, text, sending));
    line.last = reply.catch(() => {}).then(() => --line.count || this.underWay.delete(owner));
    line.count++;
    this.underWay.set(owner, line);
    return reply;
  }

  /** A message's intent and slots on their own, with no conversation. */
  async parse(typed: string): Promise<Parsed> {
    this.check(typed);
    const text = maskSecrets(typed);
    const payload = this.readPayload(text);
    if (payload) {
      const { intent, confidence } = payload;
      const slots = Object.entries(payloadSlots(payload)) as [Slot, string][];
      const mentions = slots.map(([kind, value]) => ({ kind, value, start: 0, end: text.length }));
      return { text, intent, confidence, scores: { [intent]: confidence }, mentions };
    }
    const { nlp, config, clock } = this.parts;
    const { vocabulary, flows } = config;
    const { message } = await readMessage(text, { nlp, directory: await this.directory(), vocabulary, now: clock() });
    const { label, score, scores } = await recognizeIntent(text, this.parts);
    const mentions = assignSlots(message, vocabulary, { slots: {}, aboutStation: flows[label]?.aboutStation })
      .map((mention) => ({ ...mention, ...message.original(mention) }))
      .sort((left, right) => left.start - right.start);
    return { text, intent: label, confidence: score, scores, mentions };
  }

  private check(text: string): void {
    const most = this.parts.maxMessageCharacters;
    if (text.length > 2 * most || [...text].length > most) {
      const remedy = 'Send it in parts, or raise --max-message-characters.';
      throw new BolchalError('too_large', `The message is over the limit of ${most} characters. ${remedy}`);
    }
    checkText(text, most, 'The message');
  }

  /** `answered` is the proposal that stood when the message first came, which a later attempt must keep to. */
  private async exchange(
    owner: string,
    typed: string,
    sending: Sending,
    attempt = 1,
    answered?: string,
  ): Promise<ChatReply> {
    const { nlp, railway, config, conversations, desk, clock, leastConfidence } = this.parts;
    const { id, seen = Infinity } = sending;
    const conversation = await conversations.load<Partial<ChatReply>>(owner);
    const { state, last, escalation } = conversation;
    if (last && last.id === id) return { text: maskSecrets(typed), done: [], trains: [], ...last.reply } as ChatReply;
    answered ??= (seen >= conversation.messages && state.task?.showing?.id) || '';

    const directory = await this.directory();
    const now = clock();
    const isRepeat = typed === state.lead?.lastWords;
    const text = await this.hideSecrets(owner, typed, conversation, directory);
    const button = this.buttonFor(text, state);
    const heard = await this.hear(button?.payload ?? text, state, isRepeat, { directory, now });
    const isReset = !!heard.pressed && RESETS.includes(heard.intent.label);
    if (isReset) resetState(state, heard.intent.label === 'session_start');
    // A widget's opening payload says nothing of the passenger's language.
    else state.form = await chooseReplyForm(heard.message, nlp, state.form);
    const yes = heard.yes && { proposal: heard.yes.proposal ?? answered };
    const world = { config, railway, directory, faq: this.faq, passenger: owner, now };
    const turn = new Turn(world, state, { ...heard, yes });
    if (text !== typed && !isReset) turn.say('secrets_hidden');

    // The assistant keeps out of a conversation that a person has taken, for as long as anyone is at the desk.
    const isWithStaff = !!escalation?.taken && heard.intent.label !== 'emergency' && (await desk.isOnline());
    if (isWithStaff) Object.assign(state, { task: undefined, buttons: [] });
    const need = isWithStaff || isReset ? undefined : await respond(turn, leastConfidence);
    // A payload that we do not know comes from a program, and gives a person nothing to answer.
    const reason = need === 'unsure' && /^\/\w+(?:[@{]|$)/.test(text) ? undefined : need;
    const raised = reason && (await this.escalate(turn, reason, conversation));
    if ((raised ?? escalation)?.reason === 'emergency') noteScene(turn, raised !== undefined);

    const reply: ChatReply = {
      text,
      intent: heard.intent.label,
      confidence: heard.intent.score,
      slots: state.slots,
      reply: turn.reply,
      buttons: state.buttons,
      done: turn.done,
      trains: turn.trains,
      escalated: isWithStaff || reason !== undefined,
      reference: (raised ?? escalation)?.reference,
    };
    const title = button?.payload === text ? button.title : heard.yes?.proposal && turn.wording.text('button.affirm');
    const said: Said[] = [{ sender: 'passenger', text: title || text }];
    if (reply.reply) said.push({ sender: 'assistant', text: reply.reply });
    const next = { ...conversation, last: id === undefined ? undefined : { id, reply } };
    if (await conversations.save(owner, next, said, raised)) {
      if (raised) this.escalations++;
      return reply;
    }
    // Another server, or the staff, wrote first. Whatever the railway was asked to do has a key, and is done once.
    if (attempt < MOST_ATTEMPTS) return this.exchange(owner, typed, sending, attempt + 1, answered);
    const problem = 'Too many messages reached this conversation at once. Send each after the reply to the last.';
    throw new BolchalError('busy', problem, { retryAfterSeconds: 1 });
  }

  /** The message as it may be read and kept. Notes the secrets that it names, whose values may follow. */
  private async hideSecrets(
    owner: string,
    typed: string,
    { state, messages, escalation }: Conversation<unknown>,
    { trains }: Directory,
  ): Promise<string> {
    const { conversations, config, clock } = this.parts;
    const { secrets } = config.vocabulary;
    if (state.buttons.some(({ payload }) => payload === typed)) return typed;
    if (this.readPayload(typed)) return maskSecrets(typed);
    const recent = escalation?.taken ? await conversations.messages(owner, messages - MESSAGES_LOOKED_BACK) : [];
    const byStaff = recent.slice(recent.findLastIndex(({ sender }) => sender === 'passenger') + 1);
    const asked = byStaff.flatMap(({ sender, text }) => (sender === 'staff' ? text : [])).join('\n');
    const lead = asked ? nextLead(asked, secrets, state.lead) : state.lead;
    const text = hideSecrets(typed, { lead, now: clock(), trainNumbers: trains.numbers });
    state.lead = nextLead(text, secrets, lead);
    return text;
  }

  private readPayload(text: string): Payload | undefined {
    return readPayload(text, [...BUILT_IN_INTENTS, ...Object.keys(this.parts.config.flows)]);
  }

  /** The model has no say in what is a yes to a proposal. */
  private async hear(
    text: string,
    { task, proposal }: State,
    isRepeat: boolean,
    setting: { directory: Directory; now: Date },
  ): Promise<Understood> {
    const { vocabulary } = this.parts.config;
    const payload = this.readPayload(text);
    if (payload) return understandPayload(payload);
    const asked = task?.done ? undefined : task?.asked;
    if (asked === 'confirmation') {
      const reading = [text, proposal!.operation, vocabulary.consent] as const;
      // A request that was sent twice must not confirm itself.
      const isResent = isRepeat && readStance(...reading) === 'asks' && !beginsWithYes(...reading);
      if (isPlainYes(...reading) && !isResent) return understandYes(text);
    }
    return understand(text, { ...this.parts, ...setting, vocabulary }, asked);
  }

  /** The button that was pressed, or that "2" or "doosri wali" picks from a list. */
  private buttonFor(text: string, { buttons, task }: State): Button | undefined {
    const { ordinals, filler } = this.parts.config.vocabulary;
    const isList = ['train', 'class', 'pnr', 'station'].includes(task?.asked ?? '');
    const keys = wordKeys(text).filter((key) => ordinals.has(key) || !filler.has(key));
    const place = isList && keys.length === 1 ? ordinals.get(keys[0]!) : undefined;
    return buttons.find(({ payload }, index) => payload === text || String(index + 1) === place);
  }

  /** Tells the passenger who will answer. Returns the escalation if it is new, or more urgent than the open one. */
  private async escalate(
    turn: Turn,
    reason: EscalationReason,
    { escalation }: Conversation<unknown>,
  ): Promise<Escalation | undefined> {
    const reference = escalation?.reference ?? newReference('H');
    turn.say((await this.parts.desk.isOnline()) ? 'handed_over' : 'nobody_online', { reference });
    return !escalation || URGENCY.indexOf(reason) > URGENCY.indexOf(escalation.reason)
      ? { reference, reason }
      : undefined;
  }
}
