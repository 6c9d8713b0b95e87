import { deepStrictEqual, strictEqual } from 'node:assert';
import type { ChildProcess } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startServer, stopServer } from '@bolchal/server/running';
import { afterAll, afterEach, beforeAll, describe } from '@jest/globals';
import axe from 'axe-core';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)));

/** `npm test` needs only Node, so without a browser its tests are skipped. CI has one. */
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

const DESKTOP = { viewport: { width: 1360, height: 860 } };
const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };

// On a busy machine the server would refuse work that it expects to take too long.
const NO_HURRY = ['--deadline-seconds', '3600'];
const PATIENCE_MILLISECONDS = 90_000;
const POLL_MILLISECONDS = 20;

type Setup = {
  /** What follows `bolchal serve`. */
  readonly serve: readonly string[];
  readonly env?: Record<string, string>;
  /** Runs before the server and the browser start, and may give more arguments for the browser. */
  readonly prepare?: (home: string) => Promise<string[] | void>;
};

export type Site = {
  readonly url: string;
  /** Opens an address such as `#/chat`, as a new visitor. */
  open(address?: string, options?: { isPhone?: boolean }): Promise<Page>;
  /** Kills the server, and starts it again on the same port with the same data. */
  restart(): Promise<void>;
};

/** One server and one browser for all of `tests`. A test fails if a page throws. */
export function describeInBrowser(title: string, { serve, env, prepare }: Setup, tests: (site: Site) => void): void {
  (executablePath ? describe : describe.skip)(title, () => {
    let home: string, url: string, server: ChildProcess, browser: Browser;
    const thrown: string[] = [];
    async function start(port: string): Promise<void> {
      ({ server, url } = await startServer([...serve, ...NO_HURRY, '--port', port], { BOLCHAL_HOME: home, ...env }));
    }

    beforeAll(async () => {
      home = mkdtempSync(join(tmpdir(), 'bolchal-'));
      const args = (await prepare?.(home)) ?? [];
      await Promise.all([chromium.launch({ executablePath, args }).then((opened) => (browser = opened)), start('0')]);
    });
    afterEach(() => deepStrictEqual(thrown.splice(0), []));
    afterAll(() => closeAll(browser, server, home));

    tests({
      get url() {
        return url;
      },
      async open(address = '', { isPhone = false } = {}) {
        const permissions = ['clipboard-read', 'clipboard-write'];
        const context = await browser.newContext({
          ...(isPhone ? PHONE : DESKTOP),
          permissions,
          reducedMotion: 'reduce',
        });
        context.setDefaultTimeout(PATIENCE_MILLISECONDS);
        context.on('weberror', (failure) => thrown.push(String(failure.error())));
        const page = await context.newPage();
        await page.goto(`${url}/${address}`);
        return page;
      },
      async restart() {
        await stopServer(server, 'SIGKILL');
        await start(new URL(url).port);
      },
    });
  });
}

/** Closes the browser, checks that the server stops cleanly, and removes what it stored. */
async function closeAll(browser: Browser, server: ChildProcess, home: string): Promise<void> {
  await browser.close();
  const [code] = await stopServer(server);
  rmSync(home, { recursive: true });
  strictEqual(code, 0);
}

/** Fails the page's calls for as long as `meanwhile` runs: with no answer, or with a proxy's `status`. */
export async function withoutNetwork(page: Page, meanwhile: () => Promise<unknown>, status?: number): Promise<void> {
  await page.route('**/v1/**', (route) => (status ? route.fulfill({ status, body: 'Bad gateway' }) : route.abort()));
  await meanwhile().finally(() => page.unroute('**/v1/**'));
}

/** Lets the next such call reach the server, and loses its answer. */
export async function loseNextReply(page: Page, url: RegExp): Promise<void> {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** Asks again and again, for what no locator can wait for. Gives the first answer that is truthy. */
export async function until<Value>(ask: () => Value | Promise<Value>): Promise<Value> {
  for (
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    Date.now() < deadline;
    await setTimeout(POLL_MILLISECONDS)
  ) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came true: ${ask}`);
}

export async function downloaded(button: Locator): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function copied(button: Locator): Promise<string> {
  const page = button.page();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button.click();
  return until(() => page.evaluate(() => navigator.clipboard.readText()));
}

async function runAxe(page: Page, options: axe.RunOptions): Promise<string[]> {
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/**
 * The serious faults of the page as it stands: by axe, in light and in dark, and any sideways scrolling on a phone.
 * With `SCREENSHOTS` set to a folder, it also saves a picture of each view there, under `name`.
 */
export async function accessibilityFaults(page: Page, name: string): Promise<string[]> {
  const size = page.viewportSize()!;
  async function look(view: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: join(folder, `${name}-${view}.png`), fullPage: true });
  }
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  await page.setViewportSize(DESKTOP.viewport);
  const faults = await runAxe(page, { resultTypes: ['violations'] });
  await look('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await look('dark');
  await page.setViewportSize(PHONE.viewport);
  faults.push(
    ...(await runAxe(page, {
      resultTypes: ['violations'],
      runOnly: ['color-contrast', 'scrollable-region-focusable'],
    })),
  );
  await page.emulateMedia({ colorScheme: 'light' });
  await look('phone');
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > PHONE.viewport.width) faults.push(`The page is ${width} pixels wide on a phone.`);
  await page.setViewportSize(size);
  return faults;
}
