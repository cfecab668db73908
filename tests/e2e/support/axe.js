// axe-core, which is large enough that a page gets it only once.

import { readFile } from 'node:fs/promises';

import { expect } from '@playwright/test';

const SOURCE = new URL(import.meta.resolve('axe-core/axe.min.js'));
/** The rules whose verdict a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. Only the faults come back, since the passes are many times their size. */
async function findFaults(options) {
  const { violations } = await self.axe.run(document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** Fails if axe-core finds any fault in what the page now shows. `onlyColours` is for a second look in another theme. */
export async function expectAccessible(page, { onlyColours = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in self))) await page.evaluate(await readFile(SOURCE, 'utf8'));
  const rules = onlyColours ? { runOnly: COLOUR_RULES } : { rules: { 'target-size': { enabled: true } } };
  // Preloading fetches style sheets, which pages on disk cannot.
  const faults = await page.evaluate(findFaults, { ...rules, preload: false, resultTypes: ['violations'] });
  expect(faults, 'axe-core violations').toEqual([]);
}
