// Hi-Q: what only a browser can show. The page's decisions are tested in crates/parlour-app/tests/app/hi_q.

import { followHints, jump, openTopTen, PERFECT, SHORTEST } from './support/hi-q.js';
import {
  board,
  button,
  carry,
  cell,
  cellNames,
  cursorName,
  middle,
  news,
  stat,
  topTen,
  walkTo,
} from './support/page.js';
import { doubleClick, fingers, freezeClock, PHONE, runUntil, watchEffects } from './support/senses.js';
import { openSheet } from './support/shell.js';
import { expect, test } from './support/test.js';

const link = (jumps) => `hi-q#moves=${jumps.join(',')}`;
const main = (page) => page.getByRole('main');
const pegs = (page) => stat(page, 'pegs');
const peg = (page, hole) => cell(page, hole).locator('.peg');
const holes = async (page, state) =>
  (await cellNames(page)).filter((name) => name.includes(state)).map((name) => name.slice(0, 2)).join(' ');
const holeColour = (page, hole) => cell(page, hole).evaluate((each) => getComputedStyle(each, '::after').background);

const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });

async function expectHome(page, hole) {
  await expect.poll(() => middle(peg(page, hole))).toEqual(near(await middle(cell(page, hole))));
  await expect(cell(page, hole)).toHaveAccessibleName(`${hole}, peg, can jump`);
}

test('drags end a perfect game, with the coach in a real worker', { tag: '@http' }, async ({ open }) => {
  const page = await open(link(PERFECT.slice(0, -2)));
  await expect(page.getByRole('grid', { name: 'Hi-Q board' }).getByRole('gridcell')).toHaveCount(33);
  await expect(main(page)).toContainText('Perfect is still on');
  await expect(stat(page, 'best')).toHaveText('1');
  await openSheet(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Coach' }).press('Space');
  await page.keyboard.press('Escape');
  await expect(stat(page, 'best')).toBeHidden();
  await followHints(page);
  await expect(page.getByRole('heading', { name: 'Perfect!' })).toBeVisible();
  await page.getByRole('button', { name: '30. e6-e4' }).click();
  await jump(page, 'e6-e4', 'e4-g4');
  await expect(cell(page, 'g4')).toHaveAccessibleName('g4, peg, stranded');
  await expect(page.getByRole('heading', { name: 'So close!' })).toBeVisible();
});

test('a dragged peg follows the pointer, lights its hole, or glides back', async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  await open('hi-q');
  expect(await holes(page, 'can jump')).toBe('d2 b4 f4 d6');
  await expect(cell(page, 'd2')).toHaveCSS('cursor', 'grab');
  await carry(page, 'c3', 'd4');
  expect(await middle(peg(page, 'c3'))).toEqual(await middle(cell(page, 'c3')));
  await page.mouse.up();

  await carry(page, 'd2', 'e3');
  expect(await holes(page, 'can land')).toBe('d4');
  const [e3, d4] = [await middle(cell(page, 'e3')), await middle(cell(page, 'd4'))];
  await expect.poll(() => middle(peg(page, 'd2'))).toEqual(near(e3));
  const marked = await holeColour(page, 'd4');
  await page.mouse.move(d4.x, d4.y);
  await expect.poll(() => holeColour(page, 'd4')).not.toBe(marked);
  await page.mouse.move(e3.x, e3.y);
  await page.mouse.up();
  expect(await seen()).toContain('d2 translate');
  await expectHome(page, 'd2');

  const rightClick = () => page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' }));
  for (const interrupt of [() => page.mouse.move(-40, -40), () => page.keyboard.press('Escape'), rightClick]) {
    await carry(page, 'd2', 'd4');
    await interrupt();
    await page.mouse.up();
    await expectHome(page, 'd2');
    await expect(pegs(page)).toHaveText('32');
  }

  await carry(page, 'd2', 'd4');
  await Promise.all([heard(), seen()]);
  await page.mouse.up();
  await expect(pegs(page)).toHaveText('31');
  expect(await seen()).toEqual(expect.arrayContaining(['d4 translate', expect.stringContaining('transform')]));
  await expect(page.locator('.rim img')).toHaveCount(1);
  expect(await heard()).not.toEqual([]);
});

test('a pen drags too', async ({ open }) => {
  const page = await open('hi-q');
  const session = await page.context().newCDPSession(page);
  for (const [type, hole] of [['mousePressed', 'b4'], ['mouseMoved', 'd4'], ['mouseReleased', 'd4']]) {
    const stroke = { type, button: 'left', clickCount: 1, pointerType: 'pen', ...(await middle(cell(page, hole))) };
    await session.send('Input.dispatchMouseEvent', stroke);
  }
  await expect(cell(page, 'c4, empty')).toBeVisible();
});

test('undo and redo have keys, and the arrows work after a side button', async ({ open, page }) => {
  const { seen } = await watchEffects(page);
  await open(link(PERFECT.slice(0, 3)));
  await expect(button(page, 'Redo')).toBeDisabled();
  await seen();
  for (const key of ['Control+z', 'Meta+z']) await page.keyboard.press(key);
  expect(await seen()).toContain('c1 translate');
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('ArrowUp');
  await expect(board(page)).toBeFocused();
  expect(await cursorName(page)).toBe('d3, peg');
  for (const key of ['Control+Shift+Z', 'Meta+Shift+Z']) await page.keyboard.press(key);
  await expect(pegs(page)).toHaveText('30');
  await doubleClick(button(page, 'New game'));
  await doubleClick(button(page, 'Back to your last game'));
  await expect(pegs(page)).toHaveText('30');
});

test('"Show me" asks first, and "Pause" takes its place and its focus', async ({ open, page }) => {
  await freezeClock(page);
  await open('hi-q');
  await button(page, 'Boards').click();
  await button(page, 'Puzzles').click();
  await page.getByRole('button', { name: /^Pyramid/ }).click();
  await openTopTen(page);
  await expect(page.getByRole('table')).toHaveAccessibleName(/pyramid/);
  await page.keyboard.press('Escape');
  const spot = await middle(button(page, 'Show me'));
  await button(page, 'Show me').click();
  await button(page, 'Show me anyway').click();
  await runUntil(main(page).getByText('Unranked'));
  await expect(button(page, 'Pause')).toBeFocused();
  expect(await middle(button(page, 'Pause'))).toEqual(near(spot));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Show me')).toBeFocused();
});

test('a game by keys, names and announcements', async ({ open }) => {
  const page = await open('hi-q');
  await expect(board(page)).toBeFocused();
  for (const [from, to] of SHORTEST.map((each) => each.split('-'))) {
    await walkTo(page, from);
    expect(await cursorName(page)).toBe(`${from}, peg, can jump`);
    await page.keyboard.press('Enter');
    await expect(news(page)).toContainText(new RegExp(`Picked ${from}. It can land at [^.]*${to}`));
    await walkTo(page, to);
    await page.keyboard.press('Space');
    await expect(news(page)).toContainText(new RegExp(`${from} jumped over .. to ${to}`));
  }
  await expect(news(page)).toContainText('No jumps left. Down to 26 pegs in 6 moves. Number 1 in the top 10.');

  const ring = () => page.locator('.cursor').evaluate((cursor) => getComputedStyle(cursor, '::before').content);
  expect(await ring()).toBe('""');
  await cell(page, 'd4').click();
  expect(await ring(), 'the ring is for keys only').toBe('none');

  for (let presses = 0; presses < 2; presses += 1) await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
  await page.keyboard.type('Ada');
  await expect(topTen(page).first()).toContainText('Ada');
  await expect(page.getByRole('img', { name: /recent attempts.*26$/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('single taps end a game, with its result and the board in view', async ({ open }) => {
    const page = await open(link(SHORTEST.slice(0, -1)));
    for (const hole of SHORTEST.at(-1).split('-')) await cell(page, hole).tap();
    await expect(page.getByRole('heading', { name: 'No jumps left.' })).toBeInViewport();
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });

  test('a finger drags without scrolling; a cancelled touch and a second finger do nothing', async ({ open }) => {
    const page = await open('hi-q');
    const touch = await fingers(page);
    const [d6, d5, d4, b4] = await Promise.all(['d6', 'd5', 'd4', 'b4'].map((hole) => middle(cell(page, hole))));
    await touch.down(d6);
    await touch.move(d4);
    await touch.cancel();
    await expectHome(page, 'd6');

    await touch.down(d6);
    await touch.move(d5);
    await touch.down(d5, b4);
    await touch.move(d5, d4);
    await touch.liftSecond(d4);
    await expect(pegs(page)).toHaveText('32');
    await touch.move(d4);
    await touch.lift();
    await expect.poll(() => holes(page, 'empty')).toBe('d5 d6');
    expect(await middle(cell(page, 'd4'))).toEqual(d4);
  });
});
