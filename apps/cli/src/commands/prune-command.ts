import { readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';

// Where each package keeps the builds of its native code, and which of them this machine loads.
const NATIVE_PACKAGES = [
  {
    name: 'onnxruntime-node',
    builds: /^bin\/napi-v\d+\/\w+\/\w+\/[^/]+$/,
    own: new RegExp(`/${process.platform}/${process.arch}/`),
  },
  {
    name: 'tokenizers',
    builds: /^tokenizers\.[\w-]+\.node$/,
    // ONNX Runtime has no build for musl, so no model runs there.
    own: new RegExp(`\\.${process.platform}-(?:${process.arch}|universal)(?!-musl)`),
  },
];

function foreignBuilds({ name, builds, own }: (typeof NATIVE_PACKAGES)[number]): string[] {
  const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => builds.test(path) && !own.test(path))
    .map((path) => join(folder, path));
}

function prune(): void {
  const files = NATIVE_PACKAGES.flatMap(foreignBuilds);
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  for (const file of files) rmSync(file);
  console.error(
    `Deleted ${Math.round(bytes / 1e6)} MB. This install now runs only on ${process.platform} ${process.arch}.`,
  );
}

export function addPruneCommand(program: Command): void {
  program
    .command('prune')
    .description("delete other platforms' binaries from node_modules, to deploy it")
    .action(prune);
}
