import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { CONFIRMATION, REQUEST } from '../dialogue';
import { conditionSchema, type Condition } from './conditions';
import { slotSchema } from './slot-types';
import { placeholdersIn, textsSchema } from './texts';

/** The slot in which a flow keeps what it has said, and what its calls have answered. */
export const PROGRESS = 'progress';

const FEWEST_EXAMPLES = 4;
const KINDS = ['ask', 'say', 'confirm', 'call', 'end', 'handOver'] as const;

export const nameSchema = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, 'Write a name in small letters, digits and underscores')
  .refine((name) => ![CONFIRMATION, REQUEST, PROGRESS, 'constructor'].includes(name), 'This name is taken');

const stepSchema = z
  .strictObject({
    if: conditionSchema.default({}),
    ask: nameSchema.optional(),
    say: textsSchema.optional(),
    confirm: textsSchema.optional(),
    call: z
      .string()
      .regex(/^\/[\w./-]*$/, 'Write a path, such as /cards/block')
      .optional(),
    gives: z.array(nameSchema).default([]),
    end: textsSchema.optional(),
    handOver: textsSchema.optional(),
  })
  .refine((step) => KINDS.filter((kind) => step[kind]).length === 1, `A step has exactly one of ${KINDS.join(', ')}`);
export type DeclaredStep = z.infer<typeof stepSchema>;

const shape = z.strictObject({
  title: textsSchema,
  examples: z.array(z.string().trim().min(1)).min(FEWEST_EXAMPLES),
  verbs: z.string().default(''),
  slots: z.record(nameSchema, slotSchema).default({}),
  steps: z.array(stepSchema).min(1),
});
export type DeclaredFlow = z.infer<typeof shape>;

/** What is wrong with a step, given those before it. */
function findMistake(step: DeclaredStep, earlier: DeclaredStep[], { slots }: DeclaredFlow): string | undefined {
  const sources = (name: string): DeclaredStep[] =>
    earlier.filter(({ ask, gives }) => ask === name || gives.includes(name));
  const isImplied = (condition: Condition): boolean =>
    Object.entries(condition).every(([name, test]) => isDeepStrictEqual(step.if[name], test));
  const texts = step.say ?? step.confirm ?? step.end ?? step.handOver;
  const untested = Object.keys(step.if).find((name) => !sources(name).length);
  const unfilled = texts && placeholdersIn(texts).find((name) => !sources(name).some((each) => isImplied(each.if)));
  const clash = step.gives.find((name) => Object.hasOwn(slots, name));

  if (step.ask && !Object.hasOwn(slots, step.ask)) return `There is no slot "${step.ask}"`;
  if ((step.ask || step.confirm) && earlier.some(({ confirm }) => confirm)) return 'Ask everything before the confirm';
  if (step.gives.length && !step.call) return 'Only a call gives values';
  if (clash) return `"${clash}" is a slot, so a call cannot give it`;
  if (untested) return `No earlier step asks for "${untested}", or gives it`;
  return unfilled && `{${unfilled}} may have no value here. Ask for it or call for it earlier, with no other "if"`;
}

export const declaredFlowSchema: z.ZodType<DeclaredFlow> = shape.superRefine(
  (flow, context) => {
    for (const [at, step] of flow.steps.entries()) {
      const message = findMistake(step, flow.steps.slice(0, at), flow);
      if (message) context.addIssue({ code: 'custom', message, path: ['steps', at] });
    }
  },
  { when: ({ issues }) => !issues.length },
);
