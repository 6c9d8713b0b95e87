import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Bolchal, Policy } from '@bolchal/nlp';
import { DEFAULT_POLICY, policySchema } from '@bolchal/nlp/apps';
import { readSettings } from '@bolchal/tables';
import { BolchalError, explainFileError, oneOf } from '@bolchal/text';
import type { Judged } from './post';

export const DEFAULT_NAME = 'default';

export type Judge = (texts: readonly string[], policy: string, signal?: AbortSignal) => Promise<Judged[]>;

/** Each file's policy by its name. A file called `default` replaces the built-in one. */
async function readPolicies(folder?: string): Promise<Map<string, Policy>> {
  const policies = new Map([[DEFAULT_NAME, DEFAULT_POLICY]]);
  if (folder === undefined) return policies;
  const listed = await readdir(folder).catch((cause: unknown) => {
    throw explainFileError(folder, cause);
  });
  const files = listed.filter((file) => /^[^.].*\.(?:ya?ml|json)$/i.test(file));
  const names = files.map((file) => parse(file).name);
  if (!files.length) throw new BolchalError('invalid_input', `"${folder}" holds no policy. Put NAME.yml files in it.`);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) throw new BolchalError('invalid_input', `"${folder}" holds two policies called "${twice}". Remove one.`);
  for (const [at, file] of files.entries())
    policies.set(names[at]!, await readSettings(join(folder, file), policySchema));
  return policies;
}

export async function openJudge(nlp: Bolchal, folder?: string): Promise<Judge> {
  const policies = await readPolicies(folder);
  return async (texts, name, signal) => {
    const policy = policies.get(oneOf('policy', name, [...policies.keys()]))!;
    const options = { tasks: ['moderation'] as const, policy, signal };
    // One text goes alone, so that an error does not speak of its index.
    const results = [await nlp.analyze(texts.length === 1 ? texts[0]! : texts, options)].flat();
    const under = { policy: { name, version: String(policy.version) }, model: await nlp.modelId('moderation') };
    return results.map(({ text, moderation }) => ({ text, ...moderation, ...under }));
  };
}
