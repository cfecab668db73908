// What the benchmarks share.

import { folderUrl, siteFolder } from '../e2e/support/settings.js';

export const GAMES = ['connect-four', 'match-3', 'hi-q'];

export const address = (name) => folderUrl(siteFolder) + name.replace(/^[\w-]+/, '$&.html');

/** A tab with storage of its own. `probe` runs in it before any of a page's scripts. */
export async function newTab(browser, probe, options) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.on('pageerror', (error) => {
    throw error;
  });
  if (probe) await page.addInitScript(probe);
  return page;
}

export async function visit(page, name) {
  await page.goto(address(name));
  await page.waitForSelector('body[data-ready]', { state: 'attached' });
  return page;
}

export function percentile(values, share) {
  if (values.length === 0) throw new Error('nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** A seeded choice from a list (the Park–Miller generator), so that every run measures the same games. */
export function picker(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

/** As `Map.groupBy`, which Node.js 20 lacks. */
export function groupBy(items, keyOf) {
  return new Map([...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]));
}
