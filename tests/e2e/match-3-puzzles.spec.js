// Match-3's puzzles, with the real worker.

import { swap } from './support/match-3.js';
import { board, button, cell, news, settled, stat, walkTo } from './support/page.js';
import { PHONE, REDUCED_MOTION } from './support/senses.js';
import { expect, test } from './support/test.js';

test.use(REDUCED_MOTION);

test('from the title, by keys, to a star, and the puzzles load only then', async ({ open, page }) => {
  const loads = [];
  page.on('request', (request) => request.url().includes('match-3-puzzles') && loads.push(request));
  await open('match-3');
  expect([loads, page.workers()]).toEqual([[], []]);
  await page.getByRole('button', { name: /^Puzzles/ }).press('Enter');
  await expect(button(page, 'Play puzzle 1')).toBeFocused();
  await button(page, '1. Ribbon').click();
  await expect(board(page)).toBeFocused();
  expect(loads).toHaveLength(1);
  for (const place of ['a3', 'b3', 'b1', 'c1']) {
    await settled(page);
    await walkTo(page, place);
    await page.keyboard.press('Enter');
  }
  await expect(news(page)).toContainText('That earns a star.');
  await page.goBack();
  await expect(button(page, '1. Ribbon, cleared, with a star')).toBeVisible();
});

test('the worker makes a puzzle, and its hint names a swap that keeps par', { tag: '@long' }, async ({ open }) => {
  const page = await open('match-3#grade=3&seed=42');
  await expect(stat(page, 'best')).toHaveText('7');
  await button(page, 'Hint').click();
  await expect(news(page)).toContainText('Hint: swap');
  await swap(page, ...(await news(page).textContent()).match(/Hint: swap (\w\d) and (\w\d)/).slice(1));
  await expect(stat(page, 'best')).toHaveText('6');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link gets its par, and a slip is lit and taken back', async ({ open }) => {
    const page = await open('match-3#gems=...y.-...gg-.yygy-ggyyg');
    await expect(stat(page, 'par')).toHaveText('3');
    await cell(page, 'd4').tap();
    await cell(page, 'd3').tap();
    await expect(cell(page, 'c4')).toHaveAccessibleName('c4, yellow, stranded');
    await expect(page.getByRole('main')).toContainText('cannot be cleared');
    await button(page, 'Back to where it slipped').tap();
    await expect(stat(page, 'best')).toHaveText('3');
  });
});
