import { declaredFlowSchema, nameSchema } from '@bolchal/dialogue';
import { z } from 'zod';
import { BUILT_IN_INTENTS } from '../railway/flows';
import { WORKING_SLOTS } from '../railway/slots';

/** The shape of assistant.yml, in which an operator declares flows of their own. */
export const assistantFileSchema = z
  .strictObject({
    railway: z.boolean().default(true),
    flows: z.record(nameSchema, declaredFlowSchema).default({}),
  })
  .superRefine(
    ({ flows }, context) => {
      const refuse = (message: string, ...path: string[]): void =>
        context.addIssue({ code: 'custom', message, path: ['flows', ...path] });
      for (const [intent, { slots }] of Object.entries(flows)) {
        if (BUILT_IN_INTENTS.includes(intent)) refuse('This intent is built in', intent);
        for (const name of WORKING_SLOTS.filter((each) => Object.hasOwn(slots, each))) {
          refuse(`This slot is built in. Give yours another name, such as ${intent}_${name}`, intent, 'slots', name);
        }
      }
    },
    { when: ({ issues }) => !issues.length },
  );
