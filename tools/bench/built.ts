import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as library from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';

// The bundle that users install: the sources run slower under tsx.
export const { load }: typeof library = await import(pathToFileURL(join(packageRoot, 'dist/index.js')).href);
