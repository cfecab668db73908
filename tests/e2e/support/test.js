// The `test` and `expect` that every journey imports.

import { test as base, expect } from '@playwright/test';

import { launchFirefox } from './firefox.js';
import { Host } from './host.js';
import { Problems } from './problems.js';
import { folderUrl, siteFolder } from './settings.js';
import { clearWebKit, HAS_WEBKIT, launchWebKit } from './webkit.js';
import { launchWholeChromium } from './whole-chromium.js';

export { expectAccessible } from './axe.js';
export { expect };

export const test = base.extend({
  /** Whether the pages come over HTTP, not from disk. */
  hosted: [false, { option: true }],

  /** A `Host` of this test's own. */
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    await host.stop();
  },

  /** The address of the folder that holds the pages, ending in a slash. */
  site: async ({ hosted, host }, use) => {
    await use(hosted ? host.mount('/games/parlour/', siteFolder) : folderUrl(siteFolder));
  },

  /** Fails the test if its pages had any `Problems` that it did not ask for. */
  problems: async ({ site }, use) => {
    const problems = new Problems();
    problems.allowFolder(site);
    await use(problems);
    expect(problems.list(), 'errors and stray requests').toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    problems.watchContext(context);
    await use(context);
    // While the host is still up, or requests under way would end in errors.
    await context.close();
  },

  /** `open('hi-q#moves=d2-d4')` loads a page afresh, in `page` or the tab given, and waits until it takes input. */
  open: async ({ page, site }, use) => {
    await use((name, tab = page) => visit(tab, site, name));
  },

  firefox: [({}, use) => whileRunning(launchFirefox, use), { scope: 'worker', timeout: 90_000 }],
  webKit: [({}, use) => whileRunning(HAS_WEBKIT ? launchWebKit : undefined, use), { scope: 'worker', timeout: 90_000 }],

  /** `openInFirefox('hi-q')` is `open` for Firefox. It returns a Puppeteer page, the same one each time. */
  openInFirefox: ({ firefox, site, problems }, use) => withPuppeteer(firefox.browser, site, problems, use),

  /** The same for Chromium with its back-forward cache. Few journeys need it, so it starts for each. */
  openInWholeChromium: ({ site, problems }, use) =>
    whileRunning(launchWholeChromium, ({ browser }) => withPuppeteer(browser, site, problems, use)),

  /** `openInWebKit('hi-q')` is `open` for WebKit. It returns a `WebDriverTab`, the same one each time. */
  openInWebKit: async ({ webKit, site }, use) => {
    base.skip(!HAS_WEBKIT, 'WebKit can be driven only on Linux');
    await clearWebKit(webKit.tab, site);
    await use((name) => visit(webKit.tab, site, name));
    await webKit.tab.goto('about:blank');
    expect(await webKit.tab.takeErrors(), 'errors').toEqual([]);
  },
});

async function withPuppeteer(browser, site, problems, use) {
  const context = await browser.createBrowserContext();
  const tab = await context.newPage();
  problems.watchPage(tab);
  await use((name) => visit(tab, site, name));
  await context.close();
}

async function whileRunning(launch, use) {
  const running = await launch?.();
  await use(running);
  await running?.close();
}

/** Loads the page `name` from the folder at the address `site`, and waits until it takes input. */
export async function visit(tab, site, name) {
  const address = new URL(name.replace(/^[\w/-]+(?=$|[?#])/, '$&.html'), site);
  // A change of fragment alone would not load the page again.
  if (address.href.includes('#') && tab.url().split('#')[0] === address.href.split('#')[0]) {
    await tab.goto('about:blank');
  }
  await tab.goto(address.href);
  await ready(tab);
  return tab;
}

/** Waits until a page takes input, as after a reload. */
export async function ready(tab) {
  await tab.waitForSelector('body[data-ready]', { state: 'attached' });
}
