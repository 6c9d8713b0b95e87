import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The installed package's folder, or the checkout: the package finds itself by its own name. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve('bolchal/package.json'));
