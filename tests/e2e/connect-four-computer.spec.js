// Playing alone, with the real worker. The model's decisions are tested in parlour-app.

import { column, drop, playComputer, tokens } from './support/connect-four.js';
import { choose } from './support/games.js';
import { board, button, cell, dialog, news } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, ready, test } from './support/test.js';

test.use(REDUCED_MOTION);

const text = (page, words) => page.getByRole('main').getByText(words);
const hinted = (page) => page.getByRole('gridcell', { name: /hint/ });

test('the worker replies and gives hints', { tag: '@http' }, async ({ open }) => {
  const page = await open('connect-four');
  await button(page, 'Play the computer').click();
  await page.getByRole('radio', { name: 'Perfect' }).check();
  await button(page, 'Top 10').click();
  await expect(page.getByRole('table')).toHaveAccessibleName(/^Top 10.*Perfect/);
  await button(page, 'Close').click();
  await page.getByRole('radio', { name: 'The computer' }).check();
  await button(page, 'Start').click();
  await expect(news(page)).toContainText('The computer played D1');
  await expect(board(page)).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Hint').click();
  await expect(text(page, /Nobody threatens four/)).toBeVisible();
  await button(page, 'Show column').click();
  await expect(hinted(page)).toHaveAccessibleName(/^D2/);
  await expect(text(page, 'Unranked')).toBeVisible();
  await drop(page, '4');
  await expect(tokens(page)).toHaveCount(3);
  await page.keyboard.press('Control+z');
  await expect(tokens(page)).toHaveCount(1);
});

test('an analysis board takes clicks, steps and the slider, and keeps its move through a reload', async ({ open }) => {
  const page = await open('connect-four#moves=334455');
  await expect(cell(page, 'F1')).toHaveAccessibleName('F1, empty, wins in 1, red threat on an odd row');
  await column(page, 6).click();
  await expect(page).toHaveURL(/#moves=3344556$/);
  await expect(button(page, 'Try again from here')).toHaveCount(0);
  await button(page, 'Move 4, D2, gave the result away').click();
  await expect(text(page, /^Move 4: Black played D/)).toBeVisible();
  // WebKit stretches a dot that has no length.
  await expect(page.getByRole('img', { name: /who was winning/ }).locator('.blunders')).toHaveAttribute('d', /h\.01$/);
  await button(page, 'First position').click();
  await page.getByRole('slider', { name: 'Move' }).press('ArrowRight');
  await expect(tokens(page)).toHaveCount(1);
  await page.reload();
  await ready(page);
  await expect(tokens(page)).toHaveCount(1);
});

test('the review asks for a better move, shows why, and lists the best line', async ({ open }) => {
  const page = await open('connect-four#moves=3344556');
  await button(page, 'Find a better move').click();
  await expect(board(page)).toBeFocused();
  await expect(page.getByRole('gridcell', { name: /wins|loses|draws/ })).toHaveCount(0);
  await choose(page, 'Show me');
  await expect(text(page, /double threat at B1 and F1/)).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /marked/ })).toHaveCount(5);
  await open('connect-four#moves=33445');
  await button(page, 'Best line').click();
  await expect(page.getByRole('list', { name: 'Best line' }).getByRole('listitem')).toHaveText([/^[BF]/, /^[BF]/]);
  await expect(tokens(page)).toHaveCount(7);
});

test('a lesson loads on first use, and is played by keys', { tag: '@http' }, async ({ open }) => {
  const page = await open('connect-four');
  await button(page, 'Puzzles and lessons').click();
  await expect(button(page, 'Next step')).toBeFocused();
  await button(page, 'Block a three').click();
  await expect(button(page, 'My turn')).toBeFocused();
  await button(page, 'My turn').click();
  await expect(board(page)).toBeFocused();
  await drop(page, '7');
  await expect(news(page)).toContainText('That leaves A4 open');
  await button(page, 'Try again').click();
  await drop(page, '1');
  await expect(button(page, 'Continue')).toBeFocused();
});

test('the worker makes a drill, and another follows it', async ({ open }) => {
  const page = await open('connect-four#drill=four&side=defence&seed=5');
  await expect(news(page)).toContainText('Black is about to make four');
  await drop(page, '3');
  await expect(news(page)).toContainText('Blocked.');
  await button(page, 'Next drill').click();
  await expect(board(page)).toBeFocused();
  await expect(page).not.toHaveURL(/seed=5\b/);
});

test('a game against the computer ends on one card', async ({ open }) => {
  const page = await open('connect-four');
  await playComputer(page, 5, 'The computer');
  const heading = page.getByRole('heading', { name: 'The computer wins' });
  while (await board(page).isVisible()) {
    const free = await page.getByRole('gridcell', { name: /^[A-G]6, empty/ }).first().getAttribute('aria-label');
    await page.keyboard.press(free[0].toLowerCase());
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
  }
  await expect(heading).toBeFocused();
  await expect(page.getByRole('img', { name: /end of the game/ })).toBeVisible();
  await expect(dialog(page).or(page.getByRole('table'))).toHaveCount(0);
  await button(page, 'Opponents').click();
  await expect(page.getByRole('radio', { name: 'The computer' })).toBeChecked();
});

test('Beat Perfect sets up an ending, and stops a move that lets the win go', async ({ open }) => {
  const page = await open('connect-four#perfect=6');
  await expect(tokens(page)).toHaveCount(36, { timeout: 30_000 });
  await page.reload();
  await ready(page);
  await expect(tokens(page)).toHaveCount(36);
  await button(page, '6, From the empty board').click();
  await expect(board(page)).toBeFocused();
  await page.keyboard.press('3');
  await expect(news(page)).toContainText('Column C only draws', { timeout: 30_000 });
  await button(page, 'Try again').click();
  await expect(tokens(page)).toHaveCount(0);
  await drop(page, '4');
  await expect(tokens(page)).toHaveCount(2);
});
