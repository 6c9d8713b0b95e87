// What esbuild needs in order to put other people's packages inside dist.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

type Manifest = { readonly name: string; readonly version: string; readonly license: string };

const NOTICES = 'third-party-notices.txt';
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** An ES module has no `require`, with which a bundled CommonJS package asks for Node's own modules. */
export const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      kind === 'require-call' && isBuiltin(path) ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** esbuild gives `import()` of a CommonJS package only `default`. This adds the names that Node would give. */
export const nameLazyExports: Plugin = {
  name: 'name-lazy-exports',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind, importer }) => {
      const isOurImport = kind === 'dynamic-import' && !PACKAGE_FOLDER.test(importer);
      return isOurImport && !path.startsWith('@bolchal/') && !isBuiltin(path) ? { path, namespace: 'lazy' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'lazy' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => /^[\w$]+$/.test(name));
      return { contents: `export { ${names.join(', ')} } from ${JSON.stringify(path)};`, resolveDir: process.cwd() };
    });
  },
};

/**
 * Large packages that a bundled one imports and Bolchal never calls: the image library without which transformers.js
 * refuses to load, and the Opus decoder's speech enhancement.
 */
export const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup(build) {
    build.onResolve({ filter: /^(?:sharp|@wasm-audio-decoders\/opus-ml)$/ }, ({ path }) => ({
      path,
      namespace: 'unused',
    }));
    build.onLoad({ filter: /./, namespace: 'unused' }, ({ path }) => ({
      contents: `export default () => { throw new Error("Bolchal is built without ${path}."); };`,
    }));
  },
};

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`==== ${name} ${version} (${license}) ====`, ...texts].join('\n\n');
}

/** A bundled package's licence must travel with its code. */
export const writeNotices: Plugin = {
  name: 'write-notices',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const folders = new Set(Object.keys(metafile.inputs).flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
      const { outdir = 'dist' } = build.initialOptions;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, NOTICES), `${[...folders].sort().map(notice).join('\n\n')}\n`);
    });
  },
};
