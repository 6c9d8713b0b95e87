import envPaths from 'env-paths';

/** Where the database, uploads and downloaded models are kept. */
export const homeFolder = (): string => process.env.BOLCHAL_HOME || envPaths('bolchal', { suffix: '' }).data;
