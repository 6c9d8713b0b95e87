import { CONFIRMATION, REQUEST, type Command, type Frame } from '@bolchal/dialogue';
import type { Skill, ValuesHeard, World } from '../dialogue/skill';
import { SWITCHED_OFF } from '../dialogue/skills';
import { READ_INTENTS } from '../railway/flows';
import { listenForAnyFlow } from '../railway/railway-skill';
import { reviseStarts } from '../railway/reading/revise-starts';
import { readStance, type Stance } from './consent';
import { certain, URGENT, type Recognized } from './intents';
import type { Message } from './message';
import type { Hearing, Understood } from './understood';

const SMALL_TALK = ['greeting', 'thanks', 'out_of_scope'];
const INTERRUPTIONS = [...URGENT, 'human', 'deny', 'wait', 'language'];
const GUESSES_OFFERED = 2;
const LEAST_GUESS = 0.1;

/** The flow that an intent starts, if it is one that starts any. */
export function findStart(intent: string, { skills, config }: World): string | undefined {
  if (skills.has(intent)) return intent;
  return Object.hasOwn(config.flows, intent) || READ_INTENTS.includes(intent) ? SWITCHED_OFF : undefined;
}

/** What a message says of the change that a skill would bring about, if it would bring any. */
function findStance({ typed }: Message, skill?: Skill): Stance {
  return skill?.consent ? readStance(typed, skill.consent.change, skill.consent.words) : 'silent';
}

function startCommand(flow: string, message: Message, { skills }: World): Command {
  const stance = findStance(message, skills.get(flow));
  // An operator's flow is known by its examples, so its requests have no fixed form.
  const isAskedFor = stance === 'asks' || (stance === 'silent' && skills.get(flow)!.consent?.change === 'declared');
  return { type: 'start', flow, isAskedFor };
}

function findRequests({ sure }: Recognized, world: World): string[] {
  const urgent = URGENT.find((name) => sure.includes(name));
  const requests = sure.filter((name) => !SMALL_TALK.includes(name)).flatMap((name) => findStart(name, world) ?? []);
  if (urgent || requests.length) return urgent ? [urgent] : requests;
  const hasMore = sure.some((name) => [...INTERRUPTIONS, 'affirm'].includes(name));
  return SMALL_TALK.includes(sure[0]!) && !hasMore ? [findStart(sure[0]!, world)!] : [];
}

function languageCommands(message: Message, { config }: World): Pick<ValuesHeard, 'commands' | 'remarks'> {
  const named = message.tagged.filter(({ role }) => role === 'language').flatMap((span) => message.wordsIn(span));
  const language = config.vocabulary.languages.within(named.length ? named : message.words);
  return language
    ? { commands: [{ type: 'language', language }], remarks: [] }
    : { commands: [], remarks: [{ reply: 'ask.language' }] };
}

/** An unclear message goes to a person, and its likeliest meanings are offered as buttons. Its values are remembered. */
function askWhatIsMeant({ intent }: Recognized, { commands }: ValuesHeard, { skills }: World) {
  const likely = Object.entries(intent.scores).filter(([name, score]) => score >= LEAST_GUESS && skills.has(name));
  const guesses = likely.sort((left, right) => right[1] - left[1]).map(([name]) => name);
  return {
    commands: [...commands.filter(({ type }) => type === 'set'), { type: 'person' }],
    remarks: [{ reply: 'unsure' }],
    need: 'unsure',
    guesses: guesses.filter((name) => !SMALL_TALK.includes(name)).slice(0, GUESSES_OFFERED),
  } as const;
}

/** Puts together what the reader found, the values that the grammars make of it, and what it says of consent. */
export function toCommands(message: Message, recognized: Recognized, { world, dialogue }: Hearing): Understood {
  const { skills } = world;
  const { sure, isOwn } = recognized;
  const means = (command: string): boolean => sure.includes(command);
  const open = dialogue.stack.at(-1);
  const current = open ?? dialogue.last;
  function listen(flow = '', frame?: Frame): ValuesHeard {
    const asked = frame === current ? dialogue.asked : undefined;
    const known = frame?.slots ?? dialogue.memory;
    return (skills.get(flow)?.listen ?? listenForAnyFlow)({ world, message, dialogue, known, asked, means });
  }

  const asAnswer = listen(current?.flow, current);
  const isInterrupted = INTERRUPTIONS.some(means);
  const isAnswer =
    (asAnswer.answer === 'bare' && !URGENT.some(means) && !means('human')) ||
    (asAnswer.answer === 'free' && !isInterrupted && !(isOwn && sure.length && sure[0] !== current?.flow));
  const stance = findStance(message, skills.get(open?.flow ?? ''));
  // "Order karo" is too short for the model, but it is just what the passenger was told to say.
  const isTheRequest = dialogue.asked === REQUEST && stance === 'asks';
  const requests = isAnswer ? [] : findRequests(recognized, world);
  const revised = reviseStarts(requests, { world, dialogue, means, message, commands: asAnswer.commands });
  const starts = revised.starts.filter((flow) => !isTheRequest || skills.get(flow)!.consent);

  const heardBy = (flow: string): ValuesHeard =>
    listen(
      flow,
      dialogue.stack.find((frame) => frame.flow === flow),
    );
  const values = starts.length ? starts.map(heardBy) : [asAnswer];
  const language = means('language') ? languageCommands(message, world) : { commands: [], remarks: [] };
  const changes = values.flatMap(({ commands }) => commands);
  const heard = {
    text: message.typed,
    message,
    intent: isAnswer && !starts.length ? certain('inform') : recognized.intent,
    remarks: [...values[0]!.remarks, ...language.remarks],
  };

  const isPlain = !asAnswer.commands.length && !asAnswer.remarks.length;
  const isNo =
    (means('deny') && !means('wait') && !starts.length && stance !== 'asks') ||
    stance === 'withdraws' ||
    revised.callsOff;
  if (open && isNo && !isAnswer && (isPlain || starts.some((flow) => flow !== open.flow))) {
    const others = starts.filter((flow) => flow !== open.flow && !SMALL_TALK.includes(flow));
    const begun = others.length ? [...others.map((flow) => startCommand(flow, message, world)), ...changes] : [];
    return { ...heard, commands: [{ type: 'decline' }, ...begun] };
  }
  if (means('human') && !starts.some((flow) => URGENT.includes(flow))) {
    const begun = starts.map((flow) => startCommand(flow, message, world));
    return { ...heard, commands: [...begun, ...changes, { type: 'person' }], need: 'asked' };
  }

  const commands = [...changes, ...language.commands];
  const isOnlyOpenFlow = starts.every((flow) => flow === open?.flow);
  if (open && isOnlyOpenFlow && (stance === 'asks' || stance === 'withdraws' || asAnswer.isRequest)) {
    return { ...heard, commands: [...commands, { type: 'request', isAskedFor: stance !== 'withdraws' }] };
  }
  if (starts.length)
    return { ...heard, commands: [...starts.map((flow) => startCommand(flow, message, world)), ...commands] };
  if (means('wait')) return { ...heard, commands: [...commands, { type: 'wait' }] };
  // A faint request for the flow at hand, with a value for it, is a follow-up.
  const isMoreOfSame = recognized.intent.label === current?.flow && changes.length > 0;
  if (sure.length || asAnswer.answer || isMoreOfSame || dialogue.asked === CONFIRMATION) return { ...heard, commands };
  return { ...heard, ...askWhatIsMeant(recognized, asAnswer, world) };
}
