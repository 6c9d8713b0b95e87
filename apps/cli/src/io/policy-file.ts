import type { Policy } from '@bolchal/nlp';
import { policySchema } from '@bolchal/nlp/apps';
import { readSettings } from '@bolchal/tables';
import { Option } from 'commander';

export const policyOption = (): Option =>
  new Option('--policy <file>', 'your own thresholds and lists for moderation, in YAML');

export async function readPolicy(path?: string): Promise<Policy | undefined> {
  return path === undefined ? undefined : readSettings(path, policySchema);
}
