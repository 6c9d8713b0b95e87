import type { Config } from '../config';
import type { Backend } from '../declared/backend';
import { declaredSkill } from '../declared/declared-skill';
import { railwaySkill, urgentSkill } from '../railway/railway-skill';
import type { Skill, Skills } from './skill';

/** What an intent whose flow is switched off starts instead. */
export const SWITCHED_OFF = 'switched_off';

export function buildSkills(config: Config, backend?: Backend): Skills {
  const refusal = { enabled: true, say: SWITCHED_OFF, ask: [], set: {}, aboutStation: false, next: config.menu };
  const flows = Object.entries({ ...config.flows, [SWITCHED_OFF]: refusal }).filter(([, { enabled }]) => enabled);
  return new Map<string, Skill>([
    ...flows.map(([intent, flow]) => [intent, railwaySkill(intent, flow, config)] as const),
    ...['emergency', 'distress'].map((intent) => [intent, urgentSkill(intent, config)] as const),
    ...Object.entries(config.declared).map(([intent, flow]) => [intent, declaredSkill(flow, config, backend)] as const),
  ]);
}
