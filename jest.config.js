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
    '^@bolchal/documents/samples$': '<rootDir>/libs/documents/src/prose/samples.fixture.ts',
    '^@bolchal/(\\w+)/(\\w+)$': '<rootDir>/libs/$1/src/$2.fixture.ts',
    '^@bolchal/(.+)$': '<rootDir>/libs/$1/src/index.ts',
  },
};
