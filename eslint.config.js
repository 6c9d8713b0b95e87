import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import typescript from 'typescript-eslint';

// Each layer may import from itself and from the layers before it.
const layers = ['pure', 'runtime', 'encoder', 'language', 'transliteration', 'task', 'nlp'];
const tags = (names) => names.map((name) => `layer:${name}`);
const allow = (source, targets) => ({ sourceTag: `layer:${source}`, onlyDependOnLibsWithTags: tags(targets) });

const depConstraints = [
  ...layers.map((layer, index) => allow(layer, layers.slice(0, index + 1))),
  allow('service', ['pure', 'runtime', 'service']),
  allow('app', [...layers, 'service']),
  allow('cli', [...layers, 'service', 'app']),
  allow('tool', [...layers, 'service']),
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
);
