// Match-3's journey, and what only a real canvas can show.

import { seed } from './support/any-browser.js';
import { start, swap, validSwaps } from './support/match-3.js';
import { board, button, cell, news, stat, walkTo } from './support/page.js';
import { freezeClock, PHONE, REDUCED_MOTION, runUntil, skipWaits } from './support/senses.js';
import { expect, test } from './support/test.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** The proof of level 5's first deal, without its last swap, and that swap. */
const ALMOST_WON = 'level=5&moves=e3-e4,g7-h7,h8-h9,a3-a4,b7-b8';
const WINNING_SWAP = ['e4', 'f4'];

test('from the map, by keys, to a first blaster and back after a reload', async ({ open }) => {
  const page = await open('match-3');
  await button(page, 'Journey').press('Enter');
  await expect(button(page, 'Level 2, locked')).toBeDisabled();
  await expect(button(page, 'Play level 1')).toBeFocused();
  await button(page, 'Level 1').click();
  await start(page);
  for (const place of ['d3', 'd4']) {
    await walkTo(page, place);
    await page.keyboard.press('Enter');
  }
  await expect(news(page)).toContainText('19 swaps left');
  await page.reload();
  await expect(cell(page, 'd4')).toHaveAccessibleName(/^d4, red blaster,/);
  await expect(stat(page, 'swaps')).toHaveText('19');
});

test('the worker makes an endless level, which goes on after a reload', async ({ open }) => {
  const page = await open('match-3#level=75');
  await start(page);
  expect(page.workers()).toHaveLength(1);
  await swap(page, ...(await validSwaps(page))[0]);
  const swapsLeft = await stat(page, 'swaps').textContent();
  await page.reload();
  await expect(stat(page, 'swaps')).toHaveText(swapsLeft);
});

test('the title loads no painting, and the map only its chapter’s', async ({ open, page }) => {
  const paintings = [];
  page.on('request', (request) => paintings.push(...(request.url().match(/(?<=images\/)journey\/(?!marker|flag)[\w-]+/) ?? [])));
  await open('match-3');
  expect(paintings).toEqual([]);
  await button(page, 'Journey').click();
  await expect(page.getByRole('img', { name: 'cottage on green hills' })).toHaveJSProperty('complete', true);
  expect(new Set(paintings)).toEqual(new Set(['journey/workshop', 'journey/workshop-1']));
});

test('a hint’s arrow points one way, and empty notes take no Tab stop', async ({ open, page, site }) => {
  await seed(page, site, { 'parlour.player.1.levels': { version: 2, entries: [{ id: { number: 7 }, stars: 1, losses: 0 }] } });
  await open('match-3#level=8');
  await start(page);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Hint')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(news(page)).toContainText('Move ');
  const [, from, to] = (await news(page).textContent()).match(/Move (\w\d) to (\w\d)/);
  await expect(page.locator('.arrow')).toHaveCSS('rotate', from[0] === to[0] ? '90deg' : '0deg');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap skips the finale, and presses nothing on the result', async ({ open, page }) => {
    await freezeClock(page);
    await open(`match-3#${ALMOST_WON}`);
    await button(page, 'Play').tap();
    await skipWaits(page);
    for (const place of WINNING_SWAP) await cell(page, place).tap();
    await runUntil(button(page, 'Skip'));
    await cell(page, 'd7').tap();
    await page.clock.runFor(100);
    await expect(heading(page, 'Level complete!')).toBeFocused();
    await expect(page.getByText('Earns no stars')).toBeVisible();
    await expect(page.getByRole('img', { name: 'of 3 stars' })).toHaveCount(0);
  });
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 1.5, viewport: { width: 700, height: 500 } });

  test('cascades leave the canvas as a fresh one, with one pixel for each of the screen’s', async ({ open, page }) => {
    await page.clock.install();
    await open('match-3#level=30');
    await start(page);
    for (let count = 0; count < 2; count++) await swap(page, ...(await validSwaps(page))[0]);
    const picture = async () => {
      await page.mouse.move(0, 0);
      // Shards and points outlast the cascade.
      await page.clock.fastForward(2000);
      await page.clock.runFor(50);
      return page.locator('canvas').screenshot({ animations: 'disabled' });
    };
    const played = await picture();
    await page.setViewportSize({ width: 500, height: 700 });
    const surplus = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    await expect.poll(() => page.locator('canvas').evaluate(surplus)).toBeLessThan(1);
    await page.setViewportSize({ width: 700, height: 500 });
    expect((await picture()).equals(played)).toBe(true);
  });
});

test.describe('with reduced motion', () => {
  test.use(REDUCED_MOTION);

  test('after two losses, "Show me" loads a proof and plays it', async ({ open, page, site }) => {
    await freezeClock(page);
    await seed(page, site, { 'parlour.player.1.levels': { version: 2, entries: [{ id: { number: 1 }, stars: 0, losses: 2 }] } });
    await open('match-3#level=1');
    await button(page, 'Show me').click();
    await board(page).waitFor();
    await runUntil(stat(page, 'swaps').filter({ hasText: '19' }));
    await button(page, 'Stop').click();
    await expect(board(page)).toBeHidden();
    await expect(button(page, 'Play')).toBeFocused();
  });
});
