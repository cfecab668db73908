// The main thread's work while things move.

import { PERFECT } from '../e2e/support/hi-q.js';
import { start, validSwaps } from '../e2e/support/match-3.js';
import { button, cell, middle } from '../e2e/support/page.js';
import { newTab, percentile, visit } from './tools.js';
import { trace } from './trace.js';

const FRAME_US = 1e6 / 60;

/** Marks in the trace when the board is busy, and lets the benchmark wait without polling. */
function probe() {
  new MutationObserver(([{ target }]) => {
    const busy = target.getAttribute('aria-busy') === 'true';
    performance.mark(busy ? 'busy' : 'settled');
    if (!busy) self.onSettled?.();
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
}

async function press(page, ...names) {
  for (const name of names) {
    const { x, y } = await middle(cell(page, name));
    await page.mouse.click(x, y, { delay: 30 });
  }
  await page.evaluate(() => document.querySelector('[aria-busy=true]') && new Promise((resolve) => (self.onSettled = resolve)));
}

const cascadesOf = (link) => async (browser, slowdown) => {
  const page = await visit(await newTab(browser, probe), `match-3#${link}`);
  await start(page);
  // The first sound opens the audio device, which is no part of a cascade.
  await press(page, 'a1', 'a1');
  return trace(browser, page, slowdown, async () => {
    for (let move = 0; move < 12; move++) await press(page, ...(await validSwaps(page))[0]);
  });
};

const cascades = cascadesOf('seed=7&mode=relaxed');
/** Gems fly to their goals in this one. */
const journeyCascades = cascadesOf('level=10');

/** A whole game of Hi-Q, during which the worker decodes its table. */
async function coachedGame(browser, slowdown) {
  const page = await visit(await newTab(browser, probe), 'hi-q');
  await press(page, 'd2', 'd2');
  return trace(browser, page, slowdown, async () => {
    for (const jump of PERFECT) await press(page, ...jump.split('-'));
  });
}

/** Exploring a hard opening, while the worker searches. */
async function analysis(browser, slowdown) {
  const page = await visit(await newTab(browser, probe), 'connect-four#moves=2337637666');
  await button(page, 'New game').waitFor();
  await press(page, 'A6');
  return trace(browser, page, slowdown, async () => {
    for (const letter of 'GABEFBAGC') {
      await press(page, `${letter}6`);
      await page.waitForTimeout(400);
    }
  });
}

function workPerFrame(where, { tasks, marks }) {
  const busy = marks.flatMap((mark, index) => (mark.name === 'busy' && marks[index + 1] ? [[mark.ts, marks[index + 1].ts]] : []));
  const work = (from) => tasks.reduce((sum, { ts, dur }) => sum + Math.max(0, Math.min(ts + dur, from + FRAME_US) - Math.max(ts, from)), 0);
  const perFrame = busy.flatMap(([from, to]) => Array.from({ length: (to - from) / FRAME_US }, (_, frame) => work(from + frame * FRAME_US) / 1000));
  return { what: `match-3: work per frame in ${where}, 95th percentile`, value: percentile(perFrame, 0.95), unit: 'ms', target: 4, note: `${perFrame.length} frames` };
}

export async function* frames(browser) {
  yield workPerFrame('a cascade of the journey', await journeyCascades(browser, 1));
  const runs = [
    ['match-3: longest task in cascades', cascades],
    ['hi-q: longest task with the coach running', coachedGame],
    ['connect-four: longest task with the engine running', analysis],
  ];
  for (const [what, run] of runs) {
    for (const slowdown of [1, 4]) {
      const traced = await run(browser, slowdown);
      if (run === cascades && slowdown === 1) yield workPerFrame('a cascade', traced);
      const times = traced.tasks.map(({ dur }) => dur / 1000);
      const note = `${times.filter((ms) => ms > 50).length} of ${times.length} tasks are longer than the target`;
      yield { what: slowdown > 1 ? `${what}, CPU slowed ${slowdown}×` : what, value: percentile(times, 1), unit: 'ms', target: 50, note };
    }
  }
}
