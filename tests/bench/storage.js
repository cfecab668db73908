// What years of stored games cost. Each figure is a ratio to a baseline that takes turns with it in the same run.

import { seed } from '../e2e/support/any-browser.js';
import { PERFECT } from '../e2e/support/hi-q.js';
import { cell, middle, settled } from '../e2e/support/page.js';
import { keep, manyGames } from '../e2e/support/records.js';
import { folderUrl, siteFolder } from '../e2e/support/settings.js';
import { GAMES, newTab, percentile, visit } from './tools.js';

const [FINISHED, UNFINISHED, FEW] = [10_000, 500, 100];
const LOADS = 11;
/** No one has won by the end of these. */
const DROPS = '22431427564526773721';
/** "As quickly" allows for the noise between two equal runs. */
const LIST_RATIO = 1.1;

function probe() {
  new MutationObserver(() => {
    if (document.body?.hasAttribute('data-ready')) self.readyAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-ready'] });

  // The list waits for the page's extras, so the time runs until the frame that first shows it.
  const start = () => {
    const since = performance.now();
    // A message posted in a frame callback arrives once that frame has been styled, laid out and painted.
    const { port1, port2 } = new MessageChannel();
    self.listShown = new Promise((resolve) => (port1.onmessage = () => resolve(performance.now() - since)));
    const look = () => (document.querySelector('.stored-games > li') ? port2.postMessage(null) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  };
  addEventListener('click', start, true);
}

/** The milliseconds that the page's own thread spends on `action`, and on what follows at once. */
async function workOf(page, session, action) {
  const spent = async () => (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await spent();
  await action();
  await page.waitForTimeout(120);
  return ((await spent()) - before) * 1000;
}

/** Each readies a page, and returns its moves. */
const MOVES = {
  async 'connect-four'(page) {
    await page.getByRole('button', { name: 'Quick game' }).click();
    await settled(page);
    return [...DROPS].map((digit) => () => page.keyboard.press(digit));
  },
  async 'hi-q'(page) {
    const jumps = await Promise.all(PERFECT.slice(0, 20).map((jump) => Promise.all(jump.split('-').map((hole) => middle(cell(page, hole))))));
    return jumps.map((holes) => async () => {
      for (const { x, y } of holes) await page.mouse.click(x, y);
    });
  },
};

async function tabWith(browser, records) {
  const page = await newTab(browser, probe, { reducedMotion: 'reduce' });
  await seed(page, folderUrl(siteFolder), keep(records));
  return page;
}

/** Calls `measure` on the baseline and then on the full storage, `count` times, and compares the medians. */
async function compare(what, target, count, measure) {
  const times = [[], []];
  for (let round = 0; round < count; round++) {
    for (const side of [0, 1]) times[side].push(await measure(side, round));
  }
  const [baseline, full] = times.map((each) => percentile(each, 0.5));
  return { what, value: full / baseline, unit: 'times', target, note: `${full.toFixed(1)} ms against ${baseline.toFixed(1)} ms` };
}

const STORED = `${(FINISHED + UNFINISHED).toLocaleString('en')} games stored`;

/** Each comparison has two new tabs, because a tab grows slower with every page that it has loaded. */
async function inNewTabs(browser, baselineRecords, measure) {
  const tabs = [await tabWith(browser, baselineRecords), await tabWith(browser, manyGames(FINISHED, UNFINISHED))];
  const figure = await measure(tabs);
  await Promise.all(tabs.map((page) => page.close()));
  return figure;
}

const starting = (name) => (tabs) =>
  compare(`${name}: start with ${STORED}, against none`, 1.5, LOADS, async (side) => {
    const page = await visit(tabs[side], name);
    const ms = await page.evaluate('readyAt');
    // Its solver would take the processor from the other side.
    await page.goto('about:blank');
    return ms;
  });

const listing = (tabs) =>
  compare(`"Your games": press to list with ${STORED}, against ${FEW}`, LIST_RATIO, LOADS, async (side) => {
    const page = await visit(tabs[side], 'index');
    await page.locator('body:not(:has(.thumb.empty))').waitFor();
    await page.getByRole('button', { name: 'Your games' }).click();
    const ms = await page.evaluate('listShown');
    await page.locator('.stored-games > li').nth(FEW - 1).waitFor();
    await page.goto('about:blank');
    return ms;
  });

const moving = (name) => async (tabs) => {
  const sides = [];
  for (const page of tabs) {
    const session = await page.context().newCDPSession(await visit(page, name));
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    sides.push({ page, session, moves: await MOVES[name](page) });
  }
  return compare(`${name}: a move's work with ${STORED}, against none`, 1.2, sides[0].moves.length, async (side, round) => {
    const { page, session, moves } = sides[side];
    const ms = await workOf(page, session, moves[round]);
    await settled(page);
    return ms;
  });
};

export async function* storage(browser) {
  for (const name of Object.keys(MOVES)) yield await inNewTabs(browser, [], moving(name));
  yield await inNewTabs(browser, manyGames(FEW), listing);
  for (const name of ['index', ...GAMES]) yield await inNewTabs(browser, [], starting(name));
}
