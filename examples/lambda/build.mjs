import { build } from 'esbuild';

await build({
  entryPoints: ['handler.ts'],
  outfile: 'dist/handler.mjs',
  bundle: true,
  platform: 'node',
  format: 'esm',
  // Bolchal reads its models from its own folder and starts processes from there, so it stays in node_modules.
  external: ['bolchal'],
});
