import { defineConfig } from 'tsup';
import { leaveOutUnused, nameLazyExports, requireBuiltins, writeNotices } from './tools/build/plugins';

const PUBLIC_ENTRIES = { index: 'libs/nlp/src/index.ts', text: 'libs/nlp/src/text.ts' };

// The packages in `dependencies` stay outside. The workspace's libraries are bundled, and so is what they import from
// `devDependencies`: packages that install many megabytes beside the little that Bolchal runs.
export default defineConfig({
  entry: {
    ...PUBLIC_ENTRIES,
    cli: 'apps/cli/src/main.ts',
    'inference-worker': 'libs/engine/runtime/src/inference-worker.ts',
    'document-worker': 'libs/services/documents/src/document-worker.ts',
    'whisper-worker': 'libs/tasks/speech/src/whisper/whisper-worker.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: ['!web/**'],
  removeNodeProtocol: false,
  esbuildPlugins: [leaveOutUnused, nameLazyExports, requireBuiltins, writeNotices],
  dts: { entry: PUBLIC_ENTRIES, compilerOptions: { ignoreDeprecations: '6.0' } },
});
