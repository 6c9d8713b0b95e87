import { defineConfig } from 'tsup';

// The workspace's libraries are bundled; the packages in `dependencies` stay outside.
export default defineConfig({
  entry: {
    index: 'libs/nlp/src/index.ts',
    cli: 'apps/cli/src/main.ts',
    'inference-worker': 'libs/engine/runtime/src/inference-worker.ts',
    'document-worker': 'libs/services/documents/src/document-worker.ts',
    'whisper-worker': 'libs/tasks/speech/src/whisper/whisper-worker.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: ['!web/**'],
  dts: { entry: { index: 'libs/nlp/src/index.ts' }, compilerOptions: { ignoreDeprecations: '6.0' } },
});
