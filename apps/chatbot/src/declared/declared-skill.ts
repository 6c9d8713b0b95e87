import { canHold, runSteps, writeValue, type DeclaredFlow, type Stage } from '@bolchal/dialogue';
import type { Config } from '../config';
import { sayStalled } from '../dialogue/stalled';
import type { Skill } from '../dialogue/skill';
import { writePayload } from '../understanding/payload';
import type { Backend } from './backend';
import { listenForValues } from './listen';

/** The skill of a flow that an operator has declared. */
export function declaredSkill(flow: DeclaredFlow, { vocabulary }: Config, backend?: Backend): Skill {
  const { slots, steps, title, verbs } = flow;
  const isConfirmed = steps.some(({ confirm }) => confirm);
  return {
    kind: 'task',
    carries: Object.keys(slots).filter((name) => slots[name]!.remember),
    title: ({ form }) => title[form],
    consent: isConfirmed ? { change: 'declared', words: vocabulary.consentWith(verbs.split(',')) } : undefined,
    listen: (listening) => listenForValues(flow, listening),
    accept: (entities, now) =>
      Object.fromEntries(
        Object.entries(entities).filter(
          ([name, value]) => Object.hasOwn(slots, name) && canHold(slots[name]!, value, now),
        ),
      ),

    async run(frame, reply, { passenger, now }, isAgreed) {
      const { form } = reply.wording;
      // Another flow may have left a value of another type under the same name.
      const misfits = frame.news.carried.filter((name) => !canHold(slots[name]!, frame.slots[name], now));
      const fitting = Object.fromEntries(Object.entries(frame.slots).filter(([name]) => !misfits.includes(name)));
      const carried = frame.news.carried.filter((name) => name in fitting);
      const values = carried.map((name) => writeValue(slots[name], fitting[name], form)).join(' · ');
      if (values) reply.note('carried', { values });

      const stage: Stage = {
        form,
        say: (text) => reply.sayAsIs(text),
        handOver: () => (reply.need = 'asked'),
        call: (path, key, sent, gives) =>
          backend!(path, key, { flow: frame.flow, user: passenger, values: sent }, gives),
      };
      const outcome = await runSteps(flow, { ...frame, slots: fitting }, stage, isAgreed);
      const { ending } = outcome;
      if (ending.type === 'stalled') sayStalled(reply, 'backend_down', isAgreed ? frame : undefined);
      if (ending.type === 'ask') {
        reply.buttons = (ending.choices ?? []).map((choice) => ({
          title: writeValue(slots[ending.slot], choice[ending.slot], form),
          payload: writePayload('inform', choice),
        }));
      }
      return outcome;
    },
  };
}
