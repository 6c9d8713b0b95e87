export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } }],
  },
  moduleNameMapper: {
    '^@bolchal/(api|asr|chatbot|moderation|reviews)$': '<rootDir>/apps/$1/src/index.ts',
    '^@bolchal/speech/voices$': '<rootDir>/libs/speech/src/voices.fixture.ts',
    '^@bolchal/(.+)$': '<rootDir>/libs/$1/src/index.ts',
  },
};
