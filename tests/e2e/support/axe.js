// axe-core, which is large enough that a page gets it only once.

import { readFile } from 'node:fs/promises';

import { expect } from '@playwright/test';

const SOURCE = new URL(import.meta.resolve('axe-core/axe.min.js'));
/** The rules whose verdict a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. Only the faults come back, since the passes are many times their size. */
async function findFaults(options) {
  // Half-way through a fade, colours have no contrast to speak of.
  for (const animation of document.getAnimations()) if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  const { violations } = await self.axe.run(document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** What axe-core finds wrong with what the page now shows. `onlyColours` is for a second look in another theme. */
export async function accessibilityFaults(page, { onlyColours = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in self))) await page.evaluate(await readFile(SOURCE, 'utf8'));
  const rules = onlyColours ? { runOnly: COLOUR_RULES } : { rules: { 'target-size': { enabled: true } } };
  // Preloading fetches style sheets, which pages on disk cannot.
  return page.evaluate(findFaults, { ...rules, preload: false, resultTypes: ['violations'] });
}

export async function expectAccessible(page, options) {
  expect(await accessibilityFaults(page, options), 'axe-core violations').toEqual([]);
}
