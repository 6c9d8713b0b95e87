import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { outOfScope } from './keys';
import { pipelineInput, pipelineOutput } from './pipeline-task';
import { route, type Route, type Service } from './route';

const pipelineStep = z.object({ taskType: z.string(), config: z.looseObject({}) });

/** Bhashini's (ULCA) compute pipeline: one address, whose steps belong to several services. */
export function pipelineRoutes(services: readonly Service[]): Route[] {
  const tasks = new Map(services.flatMap(({ pipelineTasks = {} }) => Object.entries(pipelineTasks)));
  if (!tasks.size) return [];
  const served = [...tasks.keys()].join(', ');
  return [
    route({
      method: 'post',
      path: '/services/inference/pipeline',
      summary: `For Bhashini clients: ${served}`,
      maxBodyBytes: [...tasks.values()].find((task) => task.maxBodyBytes)?.maxBodyBytes,
      schema: z.object({
        pipelineTasks: z.array(pipelineStep).min(1).max(4),
        inputData: pipelineInput,
      }),
      reply: z.object({ pipelineResponse: z.array(pipelineStep.extend({ output: pipelineOutput })) }),
      async handle({ body, signal, may }) {
        const unserved = body.pipelineTasks.find(({ taskType }) => !tasks.has(taskType));
        if (unserved)
          throw new BolchalError('invalid_input', `"${unserved.taskType}" is not served. Choose from: ${served}.`);
        const needed = services.filter(({ pipelineTasks = {} }) =>
          body.pipelineTasks.some(({ taskType }) => taskType in pipelineTasks),
        );
        for (const { name } of needed) if (!may(name)) throw outOfScope(name);
        let data = body.inputData;
        const pipelineResponse = [];
        for (const step of body.pipelineTasks) {
          const { output, texts } = await tasks.get(step.taskType)!.run(step, data, signal);
          pipelineResponse.push({ ...step, output });
          data = { input: texts.map((source) => ({ source })) };
        }
        return { pipelineResponse };
      },
    }),
  ];
}
