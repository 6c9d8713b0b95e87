import { TASKS, type Bolchal } from '@bolchal/nlp';
import type { Service } from '@bolchal/server';
import { ai4bharatRoute } from './ai4bharat-route';
import { analyzeRoute } from './analyze-route';
import { transliterationTask } from './bhashini-task';
import { huggingFaceRoutes } from './hugging-face-routes';
import { transliterationRoutes } from './transliteration-routes';

/** The text service: analysis and transliteration. */
export function textService(nlp: Bolchal, maxTexts: number): Service {
  return {
    name: 'api',
    routes: [
      analyzeRoute(nlp, maxTexts),
      ...huggingFaceRoutes(nlp, maxTexts),
      ...transliterationRoutes(nlp, maxTexts),
      ai4bharatRoute(nlp),
    ],
    pipelineTasks: { transliteration: transliterationTask(nlp, maxTexts) },
    warmUp: () => nlp.analyze('namaste', { tasks: TASKS }),
  };
}
