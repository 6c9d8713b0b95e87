import { converse, type Dialogue, type Host, type Note } from '@bolchal/dialogue';
import { findOutdated } from '../railway/outdated';
import type { Understood } from '../understanding/understood';
import type { Reply } from './reply';
import type { World } from './skill';

/** The same in each attempt at one message. */
export type MessageKeys = { readonly key: string; readonly proposalId: string };

const WITH_MENU: Partial<Record<Note['type'], string>> = {
  called_off: 'called_off',
  dropped: 'dropped',
  nothing_open: 'anything_else',
  noted: 'noted',
};

function tell({ type, flow = '' }: Note, { stack }: Dialogue, reply: Reply, { skills, config }: World): void {
  const change = skills.get(flow)?.consent?.change;
  const title = reply.titles(flow) ?? flow;
  if (WITH_MENU[type]) {
    reply.say(WITH_MENU[type]);
    reply.offer(config.menu);
  } else if (type === 'proposed') {
    reply.say(`confirm.${change}`);
    reply.buttons = [reply.button('affirm', undefined, { proposal: stack.at(-1)!.proposal!.id }), reply.button('deny')];
  } else if (type === 'unasked') {
    reply.say(`unasked.${change}`);
    reply.buttons = [reply.button(flow, `button.${change}`)];
  } else if (type === 'queued') reply.note('queued', { title });
  else if (type === 'resumed' || type === 'next') reply.sayAsIs(`\n${reply.wording.text(type, { title })}`);
  else reply.say(type === 'waiting' || type === 'language' ? type : `proposal.${type}`);
}

/** Puts the answer to a message into `reply`, and gives the dialogue after it. */
export async function respond(
  before: Dialogue,
  heard: Understood,
  reply: Reply,
  world: World,
  keys: MessageKeys,
): Promise<Dialogue> {
  const { skills, config, now } = world;
  const work =
    (isAgreed: boolean): Host['run'] =>
    (frame) => {
      reply.buttons = [];
      return skills.get(frame.flow)!.run(frame, reply, world, isAgreed);
    };
  const host = { run: work(false), commit: work(true), tell: (...note) => tell(...note, reply, world) } satisfies Host;

  for (const { reply: name, values } of heard.remarks) reply.say(name, values?.(reply.wording));
  const dialogue = await converse(before, heard, { ...keys, flows: skills, outdated: findOutdated, now }, host);
  if (heard.need === 'unsure') reply.offer(heard.guesses?.length ? heard.guesses : config.menu);
  if (heard.need === 'unsure' && reply.buttons.length) reply.say('ask.which_meaning');
  reply.need ??= heard.need;
  return dialogue;
}
