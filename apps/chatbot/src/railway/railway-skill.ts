import type { Config } from '../config';
import type { Skill } from '../dialogue/skill';
import { ACTIONS } from './actions';
import { describeSlots } from './describe-slots';
import type { Flow } from './flows';
import { listenForSlots } from './reading/listen';
import { runAction } from './run-action';
import { readSlots, type WorkingSlots } from './slots';
import { Turn } from './turn';

const UNHEARD = { commands: [], remarks: [] };

/** Our own buttons also turn a list's page, and pick a dish. */
function accept({ page, dish, ...others }: Readonly<Record<string, unknown>>): WorkingSlots {
  return {
    ...readSlots(others),
    ...(Number.isInteger(page) && Number(page) >= 0 && { page: Number(page) }),
    ...(typeof dish === 'string' && { portions: [{ id: dish, count: 1 }] }),
  };
}

/** The skill of a flow in flows.yml. One that only says something is an aside. */
export function railwaySkill(intent: string, flow: Flow, { vocabulary, hasRailway }: Config): Skill {
  const action = flow.action && ACTIONS[flow.action];
  const kind = action?.kind ?? (flow.ask.length ? 'enquiry' : 'aside');
  return {
    kind,
    change: action?.change,
    follows: action?.follows,
    consent: action?.change && { change: action.change, words: vocabulary.consent },
    carries: [...new Set([...(action?.carries ?? []), ...flow.ask])],
    implies: flow.set,
    isRepeatable: !!action && !action.change && kind !== 'aside',
    title: (wording) => wording.optional(`button.${intent}`),
    listen: (listening) =>
      hasRailway && intent !== 'out_of_scope' && flow.action !== 'answer' ? listenForSlots(listening, flow) : UNHEARD,
    accept,
    async run(frame, reply, world, isAgreed) {
      const turn = new Turn(frame, reply, world);
      return { ending: await runAction(turn, flow, isAgreed), slots: turn.slots };
    },
  };
}

/** An emergency, or words of self-harm: the helplines and a person at once, and what follows is added to it. */
export function urgentSkill(intent: string, { hasRailway }: Config): Skill {
  return {
    kind: 'urgent',
    carries: ['train', 'coach', 'seat', 'pnr'],
    isRepeatable: true,
    title: () => undefined,
    listen: (listening) =>
      hasRailway
        ? listenForSlots(listening, { action: 'report', aboutStation: true })
        : {
            commands: [{ type: 'set', slot: 'details', value: listening.message.typed }],
            remarks: [],
            answer: 'partial',
          },
    accept: readSlots,
    async run({ slots, hasRun, news }, reply) {
      const about = describeSlots(
        { slots, wording: reply.wording },
        news.given.length ? ['train', 'coach', 'seat', 'pnr', 'station'] : [],
      );
      reply.say(hasRun ? `${intent}.added` : intent, { about: about || 'none' });
      reply.need = 'emergency';
      return { slots, ending: { type: 'done', slot: 'details' } };
    },
  };
}

/** Reads values for which no flow is open, so that a later one can take them. */
export const listenForAnyFlow: Skill['listen'] = (listening) =>
  listening.world.config.hasRailway ? listenForSlots(listening, { action: 'showFares', aboutStation: false }) : UNHEARD;
