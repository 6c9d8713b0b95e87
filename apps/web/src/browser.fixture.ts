import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)));

/** `npm test` needs only Node, so without a browser its tests are skipped. CI has one. */
export const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
