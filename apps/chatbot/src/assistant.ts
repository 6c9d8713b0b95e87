import { randomUUID } from 'node:crypto';
import { newDialogue } from '@bolchal/dialogue';
import { checkText, type Bolchal, type Classifier } from '@bolchal/nlp';
import type { Railway } from '@bolchal/railway';
import { newReference } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import type { Config } from './config';
import type { Conversation, Conversations, Escalation, Said } from './conversations/conversations';
import type { Desk } from './conversations/desk';
import type { Backend } from './declared/backend';
import type { ChatReply } from './dialogue/chat-reply';
import { openFaq } from './dialogue/faq';
import { ESCALATION_REASONS, Reply, type EscalationReason } from './dialogue/reply';
import { respond, type MessageKeys } from './dialogue/respond';
import { shownSlots } from './dialogue/shown-slots';
import type { World } from './dialogue/skill';
import { buildSkills } from './dialogue/skills';
import { resetState, type State } from './dialogue/state';
import { Wording } from './dialogue/wording';
import { openComplaintSorter } from './railway/complaint-kinds';
import { watchDirectory } from './railway/directory';
import { nextScene } from './railway/scene';
import { chooseReplyForm } from './understanding/form';
import type { IntentModels } from './understanding/intents';
import { parse, type Parsed } from './understanding/parse';
import { RESETS } from './understanding/payload';
import { hideSecrets, nextLead } from './understanding/secrets';
import { findPayload, understand } from './understanding/understand';
import type { Understood } from './understanding/understood';

export type Sending = {
  /** A message that repeats the last `id` is not taken again. */
  readonly id?: string;
  /** The number of the last message that the passenger has before them, if that is known. */
  readonly seen?: number;
};

export type AssistantParts = {
  readonly nlp: Bolchal;
  /** Of the operator's own intents. */
  readonly classifiers: readonly Classifier[];
  readonly railway: Railway;
  readonly backend?: Backend;
  readonly config: Config;
  readonly conversations: Conversations;
  readonly desk: Desk;
  readonly clock: () => Date;
  readonly leastConfidence: number;
  readonly maxMessageCharacters: number;
};

/** What every attempt at one message shares. `proposalSeen` is the one that stood when the message first came. */
type Attempts = MessageKeys & Sending & { proposalSeen?: string };

const MOST_ATTEMPTS = 8;
// Staff may ask for a secret in any of their messages since the passenger's last.
const MESSAGES_LOOKED_BACK = 10;

export class Assistant {
  /** How many conversations this process has handed to a person. */
  escalations = 0;
  private readonly models: IntentModels;
  private readonly openWorld: (passenger: string) => Promise<World>;
  private readonly underWay = new Map<string, { last: Promise<unknown>; count: number }>();

  constructor(private readonly parts: AssistantParts) {
    const { nlp, railway, config, backend, clock } = parts;
    const directory = watchDirectory(railway, config);
    const tools = {
      skills: buildSkills(config, backend),
      faq: openFaq(config.faq, nlp),
      sortComplaint: openComplaintSorter(config.complaintKinds, nlp),
    };
    this.models = { ...parts, hasRailway: config.hasRailway };
    this.openWorld = async (passenger) => ({
      nlp,
      railway,
      config,
      ...tools,
      passenger,
      directory: await directory(),
      now: clock(),
    });
  }

  async warmUp(): Promise<void> {
    const { nlp, faq, sortComplaint, config } = await this.openWorld('');
    await Promise.all([this.parse('namaste'), nlp.analyze('namaste', { tasks: ['words'] })]);
    await faq('सामान');
    if (config.hasRailway) await sortComplaint('pani');
  }

  /** How many of a passenger's messages are still to be answered. */
  countWaiting(owner: string): number {
    return this.underWay.get(owner)?.count ?? 0;
  }

  /** Answers a passenger's messages one at a time, in order. */
  async chat(owner: string, text: string, sending: Sending = {}): Promise<ChatReply> {
    this.check(text);
    const line = this.underWay.get(owner) ?? { last: Promise.resolve(), count: 0 };
    const reply = line.last.then(() => this.answer(owner, text, sending));
    line.last = reply.catch(() => {}).then(() => --line.count || this.underWay.delete(owner));
    line.count++;
    this.underWay.set(owner, line);
    return reply;
  }

  /** A message's intent and slots on their own, with no conversation. */
  async parse(typed: string): Promise<Parsed> {
    this.check(typed);
    return parse(maskSecrets(typed), await this.openWorld(''), newDialogue(), this.models);
  }

  private check(text: string): void {
    const most = this.parts.maxMessageCharacters;
    if (text.length > 2 * most || [...text].length > most) {
      const remedy = 'Send it in parts, or raise --max-message-characters.';
      throw new BolchalError('too_large', `The message is over the limit of ${most} characters. ${remedy}`);
    }
    checkText(text, most, 'The message');
  }

  /** Another server, or the staff, may write first. Whatever a backend was asked to do has a key, and is done once. */
  private async answer(owner: string, typed: string, { id, seen }: Sending): Promise<ChatReply> {
    const attempts = { id, seen, key: randomUUID(), proposalId: newReference('P') };
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const result = await this.exchange(owner, typed, attempts);
      if (result) return result;
    }
    const problem = 'Too many messages reached this conversation at once. Send each after the reply to the last.';
    throw new BolchalError('busy', problem, { retryAfterSeconds: 1 });
  }

  /** Gives nothing if the conversation moved on before the exchange could be stored. */
  private async exchange(owner: string, typed: string, attempts: Attempts): Promise<ChatReply | undefined> {
    const { conversations, desk } = this.parts;
    const { id, seen = Infinity } = attempts;
    const conversation = await conversations.load<Partial<ChatReply>>(owner);
    const { state, last, escalation } = conversation;
    if (last && last.id === id) {
      return {
        text: maskSecrets(typed),
        done: [],
        trains: [],
        language: state.form ?? 'english',
        ...last.reply,
      } as ChatReply;
    }
    const proposalSeen = (attempts.proposalSeen ??=
      (seen >= conversation.messages && state.dialogue.stack.at(-1)?.proposal?.id) || '');

    const world = await this.openWorld(owner);
    const isRepeat = typed === state.lead?.lastWords;
    const text = await this.hideSecrets(typed, conversation, world);
    const pressed = state.buttons.find(({ payload }) => payload === text);
    const heard = await understand(text, {
      world,
      dialogue: state.dialogue,
      models: this.models,
      proposalSeen,
      isRepeat,
    });
    const isReset = !heard.text && RESETS.includes(heard.intent.label);
    if (isReset) resetState(state, heard.intent.label === 'session_start');
    const reply = await this.beginReply(state, heard, world);
    if (text !== typed && !isReset) reply.say('secrets_hidden');

    // The assistant keeps out of a conversation that a person has taken, for as long as anyone is at the desk.
    const isWithStaff = !!escalation?.taken && heard.intent.label !== 'emergency' && (await desk.isOnline());
    const before = state.dialogue;
    if (isWithStaff) resetState(state, true);
    else if (!isReset) state.dialogue = await respond(before, heard, reply, world, attempts);
    // A payload that we do not know comes from a program, and gives a person nothing to answer.
    const reason = reply.need === 'unsure' && /^\/\w+(?:[@{]|$)/.test(text) ? undefined : reply.need;
    const raised = reason && (await this.escalate(reply, reason, conversation));
    if ((raised ?? escalation)?.reason === 'emergency')
      state.scene = nextScene(state, heard, world.directory, raised !== undefined);

    const result: ChatReply = {
      text,
      intent: heard.intent.label,
      confidence: heard.intent.score,
      slots: shownSlots(state.dialogue, world.config),
      ...reply.finish(),
      escalated: isWithStaff || reason !== undefined,
      reference: (raised ?? escalation)?.reference,
    };
    state.buttons = result.buttons;
    const isOldYes = !heard.text && heard.intent.label === 'affirm';
    const said: Said[] = [
      { sender: 'passenger', text: pressed?.title ?? (isOldYes ? reply.wording.text('button.affirm') : text) },
    ];
    if (result.reply) said.push({ sender: 'assistant', text: result.reply, parts: result.parts });
    const next = { ...conversation, last: id === undefined ? undefined : { id, reply: result } };
    if (!(await conversations.save(owner, next, said, raised))) return undefined;
    if (raised) this.escalations++;
    return result;
  }

  /** In the language that was asked for, or else in the one that the passenger writes. */
  private async beginReply(state: State, { commands, message }: Understood, world: World): Promise<Reply> {
    const { nlp, config, directory, skills } = world;
    const asked = commands.find((command) => command.type === 'language')?.language ?? state.dialogue.language;
    // A payload says nothing of the passenger's language.
    if (asked || message.typed) state.form = asked ?? (await chooseReplyForm(message, nlp, state.form));
    const wording = new Wording(state.form ?? 'english', config.replies, directory.stations);
    return new Reply(wording, (intent) =>
      intent === 'human' ? wording.text('button.human') : skills.get(intent)?.title(wording),
    );
  }

  /** The message as it may be read and kept. Notes the secrets that it names, whose values may follow. */
  private async hideSecrets(
    typed: string,
    { state, messages, escalation }: Conversation<unknown>,
    world: World,
  ): Promise<string> {
    const { config, passenger, directory, now } = world;
    const { secrets } = config.vocabulary;
    if (state.buttons.some(({ payload }) => payload === typed)) return typed;
    if (findPayload(typed, config)) return maskSecrets(typed);
    const recent = escalation?.taken
      ? await this.parts.conversations.messages(passenger, messages - MESSAGES_LOOKED_BACK)
      : [];
    const byStaff = recent.slice(recent.findLastIndex(({ sender }) => sender === 'passenger') + 1);
    const asked = byStaff.flatMap(({ sender, text }) => (sender === 'staff' ? text : [])).join('\n');
    const lead = asked ? nextLead(asked, secrets, state.lead) : state.lead;
    const text = hideSecrets(typed, { lead, now, trainNumbers: directory.trains.numbers });
    state.lead = nextLead(text, secrets, lead);
    return text;
  }

  /** Tells the passenger who will answer. Returns the escalation if it is new, or more urgent than the open one. */
  private async escalate(
    reply: Reply,
    reason: EscalationReason,
    { escalation }: Conversation<unknown>,
  ): Promise<Escalation | undefined> {
    const reference = escalation?.reference ?? newReference('H');
    const isRaised = !escalation || ESCALATION_REASONS.indexOf(reason) > ESCALATION_REASONS.indexOf(escalation.reason);
    if (isRaised || reason === 'asked') {
      const telling = (await this.parts.desk.isOnline()) ? 'handed_over' : 'nobody_online';
      // After an unclear message, the question comes first.
      reply[reason === 'unsure' ? 'note' : 'say'](telling, { reference });
    }
    return isRaised ? { reference, reason } : undefined;
  }
}
