export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  moduleNameMapper: {
    '^@bolchal/(api|chatbot)$': '<rootDir>/apps/$1/src/index.ts',
    '^@bolchal/(.+)$': '<rootDir>/libs/$1/src/index.ts',
  },
};
