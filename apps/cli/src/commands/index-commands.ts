import type { DocumentLimits } from '@bolchal/documents';
import type { LoadOptions, Passage, SearchIndex, Where } from '@bolchal/nlp';
import { fieldValue, INDEX_NAME } from '@bolchal/nlp/apps';
import { BolchalError } from '@bolchal/text';
import type { Command } from 'commander';
import { kindOfFolder } from '../io/output-folder';
import { readPassages } from '../io/passages';
import { showProgress } from '../io/terminal';
import { withDocumentLimits, withModelOptions, withModels, withTableOptions } from '../options/options';
import type { TableFlags } from '../options/options';
import { whereOption } from '../options/where-option';

type AddFlags = LoadOptions & TableFlags & DocumentLimits & { key?: string; maxCharacters: number };

/** `edit` says what it did. */
async function editIndex(
  folder: string,
  flags: LoadOptions,
  edit: (index: SearchIndex) => Promise<string>,
): Promise<void> {
  if ((await kindOfFolder(folder)) !== INDEX_NAME) {
    const remedy = 'Make one with: bolchal search --in PATH --save FOLDER';
    throw new BolchalError('not_found', `There is no saved index in "${folder}". ${remedy}`);
  }
  await withModels(flags, async (nlp) => {
    const index = await nlp.openIndex(folder);
    const done = await edit(index);
    await index.save(folder);
    console.log(`${done} "${folder}" now holds ${index.size}.`);
  });
}

function sameKeyAs(passages: readonly Passage[], key: string): Where {
  const values = passages.map((passage) => String(fieldValue(passage, key) ?? ''));
  if (values.every(Boolean)) return { [key]: values };
  throw new BolchalError(
    'invalid_input',
    `Some of the new passages have no "${key}". Give --key a column that is filled.`,
  );
}

function add(folder: string, path: string, flags: AddFlags): Promise<void> {
  return editIndex(folder, flags, async (index) => {
    const passages = await readPassages(path, flags);
    const key = flags.key ?? (passages[0]?.file === undefined ? undefined : 'file');
    const where = key === undefined ? undefined : sameKeyAs(passages, key);
    const progress = showProgress(true, '');
    const options = { onProgress: progress.read };
    const adding = where ? index.replace(where, passages, options) : index.add(passages, options).then(() => 0);
    return `Added ${passages.length} passages, and removed ${await adding.finally(progress.stop)}.`;
  });
}

export function addIndexCommands(program: Command): void {
  const group = program.command('index').description('edit an index that `search --save` wrote');
  withDocumentLimits(withModelOptions(withTableOptions(group.command('add'))))
    .description('add passages; a document replaces the passages of its earlier version')
    .argument('<folder>', 'the saved index')
    .argument('<path>', 'a table, a document or a folder of documents')
    .option('--key <column>', 'a row replaces the passages that have its value in this column')
    .action(add);
  withModelOptions(group.command('remove'))
    .description('remove passages')
    .argument('<folder>', 'the saved index')
    .addOption(whereOption('the passages whose field has this value').makeOptionMandatory())
    .action((folder: string, flags: LoadOptions & { where: Where }) =>
      editIndex(folder, flags, async (index) => `Removed ${index.remove(flags.where)} passages.`),
    );
}
