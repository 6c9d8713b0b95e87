import type { Bolchal, Classifier } from '@bolchal/nlp';
import { NO_LABEL } from '@bolchal/nlp/apps';
import { BolchalError } from '@bolchal/text';
import type { Config } from '../config';
import { BUILT_IN_INTENTS } from '../railway/flows';

/** The reader answers for these, and they give a lone flow something to be told from. */
const SMALL_TALK = ['hello', 'namaste ji', 'thank you', 'धन्यवाद', 'haan theek hai', 'nahi rehne do', 'ek minute ruko'];

function trainOnExamples(nlp: Bolchal, { declared, faq, hasRailway }: Config): Promise<Classifier> {
  const labelled = (label: string, texts: readonly string[]) => texts.map((text) => ({ text, label }));
  const flows = Object.entries(declared).flatMap(([intent, { examples }]) => labelled(intent, examples));
  // The reader knows only the railway's general questions.
  const questions = hasRailway ? [] : faq.flatMap((entry) => entry.questions);
  const examples = [...flows, ...labelled('general_query', questions.length > 1 ? questions : [])];
  return nlp.train([...examples, ...labelled(NO_LABEL, SMALL_TALK)], { augment: true, method: 'encoder' });
}

async function openSaved(nlp: Bolchal, config: Config, folder: string): Promise<Classifier> {
  const classifier = await nlp.openClassifier(folder);
  const known = [...Object.keys({ ...config.flows, ...config.declared }), ...BUILT_IN_INTENTS, NO_LABEL];
  const stray = classifier.settings.labels.find((label) => !known.includes(label));
  if (!stray) return classifier;
  throw new BolchalError('invalid_input', `The intent "${stray}" has no flow. Add one to flows.yml in --config.`);
}

/** What tells an operator's own intents: the examples of their flows, and a classifier that they have saved. */
export function openClassifiers(nlp: Bolchal, config: Config, saved?: string): Promise<Classifier[]> {
  return Promise.all([
    ...(Object.keys(config.declared).length ? [trainOnExamples(nlp, config)] : []),
    ...(saved === undefined ? [] : [openSaved(nlp, config, saved)]),
  ]);
}
