export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  moduleNameMapper: {
    '^@bolchal/(api|asr|chatbot)$': '<rootDir>/apps/$1/src/index.ts',
    '^@bolchal/speech/voices$': '<rootDir>/libs/speech/src/voices.fixture.ts',
    '^@bolchal/(.+)$': '<rootDir>/libs/$1/src/index.ts',
  },
};
