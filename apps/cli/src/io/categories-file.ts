import type { Categories } from '@bolchal/nlp';
import { categoriesSchema } from '@bolchal/nlp/apps';
import { readSettings } from '@bolchal/tables';
import { Option } from 'commander';

export const categoriesOption = (): Option =>
  new Option('--categories <file>', 'your own categories of aspects: YAML lines such as "fit: size, fitting, tight"');

export async function readCategories(path?: string): Promise<Categories | undefined> {
  return path === undefined ? undefined : readSettings(path, categoriesSchema);
}
