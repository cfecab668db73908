// How soon Match-3's worker has a level ready.

import { address, newTab, percentile } from './tools.js';
import { askAll, openSolver } from './worker.js';

const LEVELS = Array.from({ length: 500 }, (_, index) => ({ Level: `level=${61 + index}` }));
const OPENINGS = 10;

/** Notes when the page first takes input, and when the level's card is there. */
function probe() {
  new MutationObserver(() => {
    if (document.querySelector('body[data-ready]')) self.readyAt ??= performance.now();
    if (document.querySelector('.card.level')) self.cardAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-ready'] });
}

export async function* matchThree(browser) {
  const solver = await openSolver(browser, 'match-3#level=61', 200);
  const times = (await askAll(solver, LEVELS)).map(({ ms }) => ms);
  await solver.close();
  yield { what: 'match-3: making an endless level, median', value: percentile(times, 0.5), unit: 'ms', note: 'levels 61 to 560' };
  yield { what: 'match-3: making an endless level, slowest', value: percentile(times, 1), unit: 'ms', target: 500 };

  const waits = [];
  for (let count = 0; count < OPENINGS; count++) {
    const page = await newTab(browser, probe);
    await page.goto(address(`match-3#level=${61 + 50 * count}`));
    await page.waitForFunction(() => self.cardAt, null, { polling: 100 });
    waits.push(await page.evaluate(() => self.cardAt - self.readyAt));
    await page.close();
  }
  const what = 'match-3: from a ready page to an endless level’s card, with the worker’s start, slowest';
  yield { what, value: percentile(waits, 1), unit: 'ms', target: 500, note: `${OPENINGS} links` };
}
