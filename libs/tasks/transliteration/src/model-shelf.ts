import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openModelFolder, type ModelFolder } from '@bolchal/runtime';
import type { Vocabulary } from '@bolchal/sequence';
import { BolchalError, oneOf } from '@bolchal/text';
import {
  assemble,
  readTables,
  readVocabulary,
  settingsSchema,
  type LanguageModel,
  type Settings,
} from './language-model';

export const ENGLISH = 'en';

/** Opens something once, and tries again after a failure. */
function once<Value>(opened: Map<string, Promise<Value>>, code: string, open: () => Promise<Value>): Promise<Value> {
  if (!opened.has(code)) {
    const opening = open();
    opening.catch(() => opened.delete(code));
    opened.set(code, opening);
  }
  return opened.get(code)!;
}

/** The language folders of a model, each read on first use. */
export class ModelShelf {
  /** The languages with a model; the likeliest of a script comes first. */
  readonly languages: readonly string[];
  private readonly models = new Map<string, Promise<LanguageModel>>();
  private readonly vocabularies = new Map<string, Promise<Vocabulary>>();

  private constructor(private readonly folders: ReadonlyMap<string, ModelFolder<Settings>>) {
    const prior = (code: string): number => folders.get(code)!.settings.prior;
    this.languages = [...folders.keys()]
      .filter((code) => code !== ENGLISH)
      .sort((left, right) => prior(right) - prior(left) || left.localeCompare(right));
  }

  static async open(root: string): Promise<ModelShelf> {
    const entries = await readdir(root, { withFileTypes: true }).catch((cause: unknown) => {
      const message = `The model folder ${root} cannot be read. Install Bolchal again, or restore the folder.`;
      throw new BolchalError('bad_model', message, { cause });
    });
    const codes = new Set([ENGLISH, ...entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)]);
    const folders = [...codes].map(
      async (code) => [code, await openModelFolder(join(root, code), settingsSchema)] as const,
    );
    return new ModelShelf(new Map(await Promise.all(folders)));
  }

  check(language: string): string {
    return oneOf('language for transliteration', language, this.languages);
  }

  scriptOf(language: string): Settings['script'] {
    return this.folders.get(language)!.settings.script;
  }

  /** `preferred` if it is written in `script`, or else that script's likeliest language. */
  languageForScript(script: string, preferred?: string): string | undefined {
    const written = this.languages.filter((code) => this.scriptOf(code) === script);
    return written.find((code) => code === preferred) ?? written[0];
  }

  model(language: string): Promise<LanguageModel> {
    const folder = this.folders.get(this.check(language))!;
    return once(this.models, language, async () =>
      assemble(await readTables(folder), folder.settings, await this.english()),
    );
  }

  english(): Promise<Vocabulary> {
    return once(this.vocabularies, ENGLISH, () => readVocabulary(this.folders.get(ENGLISH)!));
  }
}
