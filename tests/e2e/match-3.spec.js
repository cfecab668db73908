// What Match-3 draws and plays. The page's clock is frozen, so that every figure is exact.

import { stripes, TOP_ROW } from './support/match-3.js';
import { board, button, dialog, drag, figure, news, stat, topTen } from './support/page.js';
import { freezeClock, skipWaits, watchEffects } from './support/senses.js';
import { expect, test } from './support/test.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const figures = (page, ...names) => Promise.all(names.map((name) => figure(page, name)));

test.beforeEach(({ page }) => freezeClock(page));

test('drags are seen and heard, from the banner to the result', { tag: '@http' }, async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  await open(`match-3#board=${stripes({ ...TOP_ROW, a1: 'P' })}`);
  await button(page, 'Play').click();
  expect(await figures(page, 'level', 'score', 'progress', 'goal', 'time', 'hints')).toEqual([1, 0, 0, 500, 90, 3]);
  await expect(page.getByText('Reach 500 points.', { exact: true })).toBeVisible();
  await expect(page.getByRole('grid', { name: 'Match-3 board' })).toBeFocused();
  await skipWaits(page);

  await drag(page, 'e5', 'f5');
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  expect(await heard()).toContain('square');
  await skipWaits(page);

  await drag(page, 'c2', 'c1');
  await page.clock.fastForward(2000);
  expect(await figures(page, 'score', 'progress')).toEqual([130, 130]);
  expect(await heard(), 'a laser').toContain('sawtooth');
  expect(await seen()).toContain('time scale');
  await skipWaits(page);
  await expect(news(page)).toContainText('The star at a1 destroyed its row.');

  await page.clock.fastForward('05:00');
  await skipWaits(page);
  await expect(heading(page, 'Time’s up')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('not ranked');
});

test('a hint is marked, and asking with none left gives words to see', async ({ open, page }) => {
  const { seen } = await watchEffects(page);
  const hinted = page.getByRole('gridcell', { name: /, hint/ });
  await open('match-3#seed=42');
  await button(page, 'Play').click();
  await skipWaits(page);
  for (const left of ['2', '1', '0']) {
    await button(page, 'Hint').click();
    await expect(stat(page, 'hints')).toHaveText(left);
    await expect(hinted).toHaveCount(2);
    await drag(page, ...(await hinted.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(0, 2)))));
    await skipWaits(page);
  }
  await page.keyboard.press('h');
  await expect(page.getByRole('main').getByText('No hints are left on this level.')).toBeInViewport();
  expect(await seen()).toContain('hints translate');
});

test('a pause hides the board, moves the focus, and leads to the end of the game', async ({ open }) => {
  const page = await open('match-3#seed=42&mode=relaxed');
  await button(page, 'Play').click();
  await skipWaits(page);
  await expect(stat(page, 'swaps')).toHaveText('0');
  await page.keyboard.press('Escape');
  await expect(board(page)).toBeHidden();
  await expect(button(page, 'Resume')).toBeFocused();
  await button(page, 'Resume').dblclick();
  await expect(board(page)).toBeFocused();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);

  await button(page, 'End game').click();
  await page.keyboard.press('Escape');
  await expect(board(page)).toBeFocused();
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeFocused();
  await button(page, 'End game').press('Enter');
  await dialog(page).getByRole('button', { name: 'End game' }).click();
  await skipWaits(page);
  await expect(page.getByRole('table')).toHaveAccessibleName(/relaxed/);
  await expect(page.getByRole('columnheader')).toHaveText(['#', 'Name', 'Level', 'Swaps', 'Score']);
  await expect(topTen(page)).toHaveCount(10);
});
