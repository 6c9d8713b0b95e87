import { strictEqual } from 'node:assert';
import type { ChildProcess } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stopServer } from '@bolchal/server/running';
import type { Browser } from 'playwright-core';

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)));

/** `npm test` needs only Node, so without a browser its tests are skipped. CI has one. */
export const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

/** Closes the browser, checks that the server stops cleanly, and removes what it stored. */
export async function closeAll(browser: Browser, server: ChildProcess, home: string): Promise<void> {
  const [, [code]] = await Promise.all([browser.close(), stopServer(server)]);
  rmSync(home, { recursive: true });
  strictEqual(code, 0);
}
