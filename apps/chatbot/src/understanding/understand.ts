import { CONFIRMATION, type Command } from '@bolchal/dialogue';
import { QUESTIONS } from '@bolchal/nlp/apps';
import type { World } from '../dialogue/skill';
import { BUILT_IN_INTENTS } from '../railway/flows';
import { readSlots } from '../railway/slots';
import { beginsWithYes, isFirmYes, isPlainYes, readStance } from './consent';
import { isInOtherScript } from './form';
import { certain, recognize, type Recognized } from './intents';
import { Message, wordKeys } from './message';
import { readPayload, RESETS, type Payload } from './payload';
import { findStart, toCommands } from './to-commands';
import type { Hearing, Understood } from './understood';
import { toItem } from './vocabulary';

export const findPayload = (text: string, { flows, declared }: World['config']): Payload | undefined =>
  readPayload(text, [...BUILT_IN_INTENTS, ...Object.keys(flows), ...Object.keys(declared)]);

function understandPayload(payload: Payload, { world, dialogue, models, proposalSeen }: Hearing): Understood {
  const { intent, confidence, entities, isWhole } = payload;
  const heard = { text: '', intent: certain(intent, confidence), message: new Message(''), remarks: [] };
  const { proposal = proposalSeen, ...others } = entities;
  if (RESETS.includes(intent) || confidence < models.leastConfidence) return { ...heard, commands: [] };
  if (intent === 'human') return { ...heard, commands: [{ type: 'person' }], need: 'asked' };
  if (intent === 'deny') return { ...heard, commands: [{ type: 'decline' }] };
  if (intent === 'affirm' && confidence === 1 && isWhole && !Object.keys(others).length) {
    return { ...heard, commands: [{ type: 'confirm', proposal: String(proposal), isFirm: 'proposal' in entities }] };
  }

  const flow = findStart(intent, world);
  const skill = world.skills.get(flow ?? (dialogue.stack.at(-1) ?? dialogue.last)?.flow ?? '');
  const slots = (skill?.accept ?? readSlots)(entities, world.now);
  const commands = Object.entries(slots).map(([slot, value]): Command => ({ type: 'set', slot, value }));
  if (flow) commands.unshift({ type: 'start', flow, isAskedFor: true });
  // To pick a dish is to ask for it.
  else if ('portions' in slots) commands.push({ type: 'request', isAskedFor: true });
  return { ...heard, commands };
}

/** The model has no say in what is a yes to a proposal. */
function understandYes(text: string, { world, dialogue, proposalSeen, isRepeat }: Hearing): Understood | undefined {
  const consent = world.skills.get(dialogue.stack.at(-1)?.flow ?? '')?.consent;
  if (dialogue.asked !== CONFIRMATION || !consent) return undefined;
  const reading = [text, consent.change, consent.words] as const;
  // A request that was sent twice must not confirm itself.
  const isResent = isRepeat && readStance(...reading) === 'asks' && !beginsWithYes(...reading);
  if (isResent || !isPlainYes(...reading)) return undefined;
  const yes: Command = { type: 'confirm', proposal: proposalSeen, isFirm: isFirmYes(...reading) };
  return { text, commands: [yes], intent: certain('affirm'), message: new Message(text), remarks: [] };
}

/** "2" or "doosri wali", straight after a list, needs no model. */
function understandChoice(text: string, { world, dialogue }: Hearing): Understood | undefined {
  const { ordinals, filler, classes } = world.config.vocabulary;
  const [key = '', ...others] = wordKeys(text).filter((each) => ordinals.has(each) || !filler.has(each));
  const item = ordinals.has(key) && !others.length ? toItem(ordinals.get(key)!) : undefined;
  // To the question of a day, "2" is the second of the month.
  const isDay = dialogue.asked === 'date' && /^\d/.test(key);
  if (item === undefined || isDay || classes.has(wordKeys(text).join(' ')) || !dialogue.choices.at(item))
    return undefined;
  return {
    text,
    commands: [{ type: 'choose', item }],
    intent: certain('inform'),
    message: new Message(''),
    remarks: [],
  };
}

/** The FAQ knows what the reader has never learned, so it is asked before a message is turned away. */
async function findInFaq(heard: Understood, { isOwn }: Recognized, world: World): Promise<Understood | undefined> {
  const isDeclined = heard.commands.some((command) => command.type === 'start' && command.flow === 'out_of_scope');
  if (!(isDeclined || heard.need === 'unsure') || !world.skills.has('general_query')) return undefined;
  // With no railway, the reader knows nothing of the business, and so cannot tell that it has not understood.
  const isLeftToFaq = !world.config.hasRailway && !isOwn;
  const mayBeQuestion = ['general_query', 'out_of_scope'].includes(heard.intent.label);
  if (isInOtherScript(heard.text) || !(isLeftToFaq || (mayBeQuestion && (await world.faq(heard.text)))))
    return undefined;
  const commands: Command[] = [{ type: 'start', flow: 'general_query', isAskedFor: false }];
  const { text, message, intent } = heard;
  return { text, message, commands, intent: { ...intent, label: 'general_query' }, remarks: [] };
}

/** Reads a message into commands. */
export async function understand(text: string, hearing: Hearing): Promise<Understood> {
  const { world, dialogue, models } = hearing;
  const payload = findPayload(text, world.config);
  const known = payload
    ? understandPayload(payload, hearing)
    : (understandYes(text, hearing) ?? understandChoice(text, hearing));
  if (known) return known;

  const { asked = 'none', stack } = dialogue;
  const isDeclared = Object.hasOwn(world.config.declared, stack.at(-1)?.flow ?? '');
  const nearest = asked === 'request' ? CONFIRMATION : isDeclared ? 'value' : 'none';
  const recognized = await recognize(text, QUESTIONS.find((each) => each === asked) ?? nearest, models);
  const heard = toCommands(new Message(text, recognized.spans), recognized, hearing);
  return (await findInFaq(heard, recognized, world)) ?? heard;
}
