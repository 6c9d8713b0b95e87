import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { DeclaredFlow } from '@bolchal/dialogue';
import { readSettings } from '@bolchal/tables';
import { packageRoot } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import type { z } from 'zod';
import { assistantFileSchema } from './declared/assistant-file';
import { faqSchema, type FaqEntry } from './dialogue/faq';
import { repliesSchema, type Replies } from './dialogue/replies';
import { complaintKindsSchema, type ComplaintKinds } from './railway/complaint-kinds';
import { flowsSchema, PARENT_INTENTS, type Flows } from './railway/flows';
import { stationsSchema, townsSchema, type Places } from './railway/stations';
import { buildVocabulary, ownWordsSchema, wordsSchema, type Vocabulary } from './understanding/vocabulary';

export const SHIPPED_CONFIG = join(packageRoot, 'config');

export type Config = {
  readonly hasRailway: boolean;
  readonly flows: Flows;
  readonly declared: Readonly<Record<string, DeclaredFlow>>;
  /** The intents that are offered when nothing is under way. */
  readonly menu: string[];
  readonly replies: Replies;
  readonly faq: FaqEntry[];
  readonly places: Places;
  readonly complaintKinds: ComplaintKinds;
  readonly vocabulary: Vocabulary;
};

const FLOWS_OF_ANY_BUSINESS = ['greeting', 'thanks', 'out_of_scope', 'general_query'];

/** A file of the operator's folder, or the shipped one if they have none of that name. */
export function configFile(name: string, folder = SHIPPED_CONFIG): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new BolchalError('not_found', `There is no folder "${folder}". Make one with: bolchal railway config FOLDER`);
  }
  return join(existsSync(join(folder, name)) ? folder : SHIPPED_CONFIG, name);
}

const readOwn = <Settings>(
  name: string,
  folder: string | undefined,
  schema: z.ZodType<Settings>,
): Promise<Settings | undefined> =>
  configFile(name, folder) === configFile(name)
    ? Promise.resolve(undefined)
    : readSettings(configFile(name, folder), schema);

/** Replies are replaced one by one, so that an operator's copy goes on working when a release adds some. */
async function readReplies(folder: string | undefined, hasRailway: boolean): Promise<Replies> {
  const shipped = await readSettings(configFile('replies.yml'), repliesSchema());
  const general = hasRailway
    ? {}
    : await readSettings(configFile('replies-without-railway.yml', folder), repliesSchema(shipped));
  return { ...shipped, ...general, ...(await readOwn('replies.yml', folder, repliesSchema(shipped))) };
}

async function readFlows(folder: string | undefined, replies: Replies, hasRailway: boolean): Promise<Flows> {
  const shipped = await readSettings(configFile('flows.yml'), flowsSchema(replies));
  const own = (await readOwn('flows.yml', folder, flowsSchema(replies))) ?? shipped;
  const children = Object.entries(PARENT_INTENTS).filter(([, parent]) => own[parent]?.enabled);
  const flows = { ...Object.fromEntries(children.map(([child]) => [child, shipped[child]!])), ...own };
  const isKept = (intent: string): boolean => hasRailway || FLOWS_OF_ANY_BUSINESS.includes(intent) || !shipped[intent];
  return Object.fromEntries(Object.entries(flows).filter(([intent]) => isKept(intent)));
}

export async function readConfig(folder?: string): Promise<Config> {
  const read = <Settings>(name: string, schema: z.ZodType<Settings>): Promise<Settings> =>
    readSettings(configFile(name, folder), schema);
  const { railway: hasRailway, flows: declared } = await read('assistant.yml', assistantFileSchema);
  const replies = await readReplies(folder, hasRailway);
  const flows = await readFlows(folder, replies, hasRailway);
  const menu = [...(flows.greeting?.next ?? []), ...Object.keys(declared)];
  const withMenu = Object.entries(flows).map(([intent, flow]) => [
    intent,
    ['greeting', 'out_of_scope'].includes(intent)
      ? { ...flow, next: [...new Set([...flow.next, ...Object.keys(declared)])] }
      : flow,
  ]);
  const words = await readSettings(configFile('words.yml'), wordsSchema);
  return {
    hasRailway,
    flows: Object.fromEntries(withMenu),
    declared,
    menu,
    replies,
    faq: hasRailway ? await read('faq.yml', faqSchema) : ((await readOwn('faq.yml', folder, faqSchema)) ?? []),
    places: { main: await read('stations.yml', stationsSchema), towns: await read('towns.yml', townsSchema) },
    complaintKinds: await read('complaints.yml', complaintKindsSchema),
    vocabulary: buildVocabulary({ ...words, ...(await readOwn('words.yml', folder, ownWordsSchema)) }),
  };
}
