// Hi-Q's other boards, its editor and its course: what only a browser can show.

import { choose, pressUntil } from './support/games.js';
import { followHints, jump } from './support/hi-q.js';
import { board, button, cell, drag, middle, stat } from './support/page.js';
import { fingers, PHONE } from './support/senses.js';
import { openSheet } from './support/shell.js';
import { expect, test } from './support/test.js';

const main = (page) => page.getByRole('main');

test('the triangle is played from a chosen hole, by drags, with the coach in a real worker', async ({ open }) => {
  const page = await open('hi-q');
  await openSheet(page, 'Boards');
  await choose(page, 'Triangle');
  await board(page).press('ArrowDown');
  await board(page).press('Enter');
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, empty, solvable start');
  await choose(page, 'Play');
  await expect(stat(page, 'best')).toHaveText('1');
  await followHints(page);
  await expect(page.getByRole('heading', { name: 'Perfect!' })).toBeVisible();
  await expect(main(page)).toContainText('Your best on this board!');
});

test('the course loads from disk, shows a package, and goes on with Next', async ({ open }) => {
  const page = await open('hi-q');
  await openSheet(page, 'Boards');
  await pressUntil(button(page, 'Learn'), () => button(page, 'Puzzle 3').isVisible());
  await choose(page, 'Puzzle 3');
  await expect(main(page)).toContainText('A package is');
  await page.keyboard.press('Escape');
  await expect(cell(page, 'e3')).toHaveAccessibleName(/in the package/);
  await jump(page, 'd4-d2', 'f3-d3', 'd2-d4');
  await choose(page, 'Next');
  await expect(page.getByRole('heading', { name: 'Course, puzzle 4' })).toBeVisible();
  await openSheet(page, 'Learn');
  await expect(button(page, 'Puzzle 3, done')).toBeVisible();
});

test('the plan prints on one page, of A4 or US Letter', async ({ open }) => {
  const page = await open('hi-q#dialog=plan');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(8);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test('a real worker finds par, and says why a jump slipped', async ({ open }) => {
  const page = await open('hi-q#start=cross&moves=d3-d1');
  await expect(stat(page, 'par')).toHaveText('5');
  await choose(page, 'Why?');
  await expect(main(page)).toContainText('2 of 4 jumps kept it');
  await expect(page.locator('.overlay .safe')).toHaveCount(2);
  await page.goBack();
  await expect(stat(page, 'pegs')).toHaveText('5');
});

test.describe('on the narrowest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a finger paints in the editor, and every hole is large enough to press', async ({ open }) => {
    const page = await open('hi-q#board=wiegleb');
    const holeWidth = async () => (await cell(page, 'e5').boundingBox()).width;
    expect(await holeWidth()).toBeGreaterThanOrEqual(24);
    await openSheet(page, 'Boards');
    await choose(page, 'Make your own');
    expect(await holeWidth()).toBeGreaterThanOrEqual(24);
    await openSheet(page, 'Start from');
    await choose(page, 'Nothing');
    await page.getByRole('radio', { name: 'Pegs' }).check();
    const touch = await fingers(page);
    await touch.down(await middle(cell(page, 'a1')));
    await touch.move(await middle(cell(page, 'b1')));
    await touch.lift();
    await expect(stat(page, 'pegs')).toHaveText('2');
    await page.getByRole('radio', { name: 'Holes' }).check();
    await cell(page, 'c1').tap();
    await expect(main(page)).toContainText('It can be done');
    await choose(page, 'Play');
    await drag(page, 'a1', 'c1');
    await expect(stat(page, 'pegs')).toHaveText('1');
  });
});
