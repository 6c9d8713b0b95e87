import { checkText, type Bolchal, type Classifier } from '@bolchal/nlp';
import type { Railway } from '@bolchal/railway';
import { newReference } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import type { Config } from './config';
import { withoutSecrets, type Conversation, type Conversations } from './conversations/conversations';
import type { Escalation, Said } from './conversations/conversations';
import type { Desk } from './conversations/desk';
import { openFaq, type Faq } from './dialogue/faq';
import { BUILT_IN_INTENTS } from './dialogue/flows';
import { respond, type EscalationReason } from './dialogue/respond';
import type { Button, State } from './dialogue/state';
import { Turn } from './dialogue/turn';
import { watchDirectory, type Directory } from './understanding/directory';
import { formOf } from './understanding/form';
import { keysOf, type Mention } from './understanding/message';
import { assignSlots, readMessage } from './understanding/read-message';
import type { Slots } from './understanding/slots';
import { intentOf, readPayload, understand } from './understanding/understand';

export type ChatReply = {
  intent: string;
  confidence: number;
  slots: Slots;
  /** Empty while a person is answering. */
  reply: string;
  buttons: Button[];
  /** Whether this message went to a person. */
  escalated: boolean;
  /** The reference of the conversation's open escalation. */
  reference?: string;
};

export type Parsed = { intent: string; confidence: number; scores: Record<string, number>; mentions: Mention[] };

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
  backlogOf(owner: string): number {
    return this.underWay.get(owner)?.count ?? 0;
  }

  /** Answers a passenger's messages one at a time, in order. A message that repeats the last `id` is not taken again. */
  async chat(owner: string, text: string, id?: string): Promise<ChatReply> {
    this.check(text);
    const line = this.underWay.get(owner) ?? { last: Promise.resolve(), count: 0 };
    const reply = line.last.then(() => this.exchange(owner, text, id));
    line.last = reply.catch(() => {}).then(() => --line.count || this.underWay.delete(owner));
    line.count++;
    this.underWay.set(owner, line);
    return reply;
  }

  /** A message's intent and slots on their own, with no conversation. */
  async parse(text: string): Promise<Parsed> {
    this.check(text);
    const { nlp, config, clock } = this.parts;
    const { vocabulary, flows } = config;
    const { message } = await readMessage(text, { nlp, directory: await this.directory(), vocabulary, now: clock() });
    const { label, score, scores } = await intentOf(text, this.parts);
    const mentions = assignSlots(message, vocabulary, { slots: {}, aboutStation: flows[label]?.aboutStation })
      .map((mention) => ({ ...mention, ...message.original(mention) }))
      .sort((left, right) => left.start - right.start);
    return { intent: label, confidence: score, scores, mentions };
  }

  private check(text: string): void {
    const most = this.parts.maxMessageCharacters;
    if (text.length > 2 * most || [...text].length > most) {
      const remedy = 'Send it in parts, or raise --max-message-characters.';
      throw new BolchalError('too_large', `The message is over the limit of ${most} characters. ${remedy}`);
    }
    checkText(text, most, 'The message');
  }

  private async exchange(owner: string, typed: string, id?: string, attempt = 1): Promise<ChatReply> {
    const { nlp, railway, config, conversations, desk, clock, leastConfidence } = this.parts;
    const conversation = await conversations.load<ChatReply>(owner);
    const { state, last, escalation } = conversation;
    if (last && last.id === id) return last.reply;

    const text = withoutSecrets(typed);
    const button = this.buttonFor(text, state);
    const [directory, now] = [await this.directory(), clock()];
    const asked = state.task?.done ? undefined : state.task?.asked;
    const heard =
      readPayload(button?.payload ?? text, [...BUILT_IN_INTENTS, ...Object.keys(config.flows)]) ??
      (await understand(text, { ...this.parts, directory, vocabulary: config.vocabulary, now }, asked));
    state.form = await formOf(heard.message, nlp, state.form);
    const turn = new Turn({ config, railway, directory, faq: this.faq, passenger: owner, now }, state, heard);
    if (text !== typed) turn.say('secrets_hidden');

    // The assistant keeps out of a conversation that a person has taken, for as long as anyone is at the desk.
    const isWithStaff = !!escalation?.taken && heard.intent.label !== 'emergency' && (await desk.isOnline());
    if (isWithStaff) Object.assign(state, { task: undefined, buttons: [] });
    const reason = isWithStaff ? undefined : await respond(turn, leastConfidence);
    const raised = reason && (await this.escalate(turn, reason, conversation));

    const reply: ChatReply = {
      intent: heard.intent.label,
      confidence: heard.intent.score,
      slots: state.slots,
      reply: turn.reply,
      buttons: state.buttons,
      escalated: isWithStaff || reason !== undefined,
      reference: (raised ?? escalation)?.reference,
    };
    const said: Said[] = [{ sender: 'passenger', text: button?.payload === text ? button.title : text }];
    if (reply.reply) said.push({ sender: 'assistant', text: reply.reply });
    if (
      await conversations.save(
        owner,
        { ...conversation, last: id === undefined ? undefined : { id, reply } },
        said,
        raised,
      )
    ) {
      if (raised) this.escalations++;
      return reply;
    }
    // Another server, or the staff, wrote first. Whatever the railway was asked to do has a key, and is done once.
    if (attempt < MOST_ATTEMPTS) return this.exchange(owner, typed, id, attempt + 1);
    const problem = 'Too many messages reached this conversation at once. Send each after the reply to the last.';
    throw new BolchalError('busy', problem, { retryAfterSeconds: 1 });
  }

  /** The button that was pressed, or that "2" or "doosri wali" picks from a list. */
  private buttonFor(text: string, { buttons, task }: State): Button | undefined {
    const { ordinals, filler } = this.parts.config.vocabulary;
    const isList = ['train', 'class', 'pnr', 'station'].includes(task?.asked ?? '');
    const keys = keysOf(text).filter((key) => ordinals.has(key) || !filler.has(key));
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
