import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import typescript from 'typescript-eslint';

// Imports point down. Services know nothing of models, and apps reach them only through `nlp`.
// Of the engine they may use `runtime` alone, for its folders and child processes.
const floors = {
  core: ['core'],
  engine: ['core', 'engine'],
  tasks: ['core', 'engine', 'tasks'],
  nlp: ['core', 'engine', 'tasks'],
  services: ['core', 'plumbing', 'services'],
  apps: ['core', 'plumbing', 'services', 'nlp'],
  cli: ['core', 'plumbing', 'services', 'nlp', 'apps'],
  tool: ['core', 'engine', 'tasks', 'services', 'nlp', 'apps'],
};

const depConstraints = Object.entries(floors).map(([floor, below]) => ({
  sourceTag: `floor:${floor}`,
  onlyDependOnLibsWithTags: below.map((name) => `floor:${name}`),
}));

const serverApps = ['api', 'asr', 'chatbot', 'moderation', 'reviews'].map((name) => `@bolchal/${name}`);
// Pure code that the pages run themselves, so that their subtitles are the command's.
const forBrowsers = [
  '@bolchal/railway/complaint-choices',
  '@bolchal/speech/subtitles',
  '@bolchal/summarization/sections',
];

export default typescript.config(
  { ignores: ['dist', '.nx', '.work', '.venv'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // Indic vowel signs are combining marks, and our character classes list them one by one on purpose.
      'no-misleading-character-class': 'off',
    },
  },
  {
    files: ['apps/**', 'libs/services/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@bolchal/runtime',
          importNames: ['Inference', 'openModelFolder', 'shippedModels'],
          message: 'Reach models through @bolchal/nlp.',
        },
      ],
    },
  },
  {
    // The apps' tests speak with the speech library's voices.
    files: ['apps/**/*.spec.ts'],
    rules: { '@nx/enforce-module-boundaries': ['error', { depConstraints, allow: ['@bolchal/speech/voices'] }] },
  },
  {
    // The pages take their types from the apps' routes, and bundle no code of the server's.
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: ['**/*.{spec,fixture}.ts'],
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints, allow: [...serverApps, ...forBrowsers] }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(?:zod$|(?!@bolchal/review-views$|${forBrowsers.join('|')})@bolchal/)`,
              allowTypeImports: true,
              message: 'The pages may import only its types.',
            },
          ],
        },
      ],
    },
  },
);
