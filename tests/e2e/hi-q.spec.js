// Hi-Q: moving pegs, undo, stranded pegs and the leader board.

import { jump, PERFECT, SHORTEST } from './support/hi-q.js';
import {
  board,
  button,
  carry,
  cell,
  cellNames,
  cursorName,
  drag,
  middle,
  news,
  stat,
  topTen,
  walkTo,
} from './support/page.js';
import { fingers, freezeClock, PHONE, watchEffects } from './support/senses.js';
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

test('a perfect game by drags', { tag: '@http' }, async ({ open, page }) => {
  await freezeClock(page);
  await open('hi-q');
  await expect(page.getByRole('heading', { name: 'Hi-Q' })).toBeVisible();
  await expect(page.getByRole('grid', { name: 'Hi-Q board' }).getByRole('gridcell')).toHaveCount(33);
  expect(await holes(page, 'empty')).toBe('d4');
  await page.clock.fastForward(20_000);
  await expect(stat(page, 'time')).toHaveText('0:00');
  for (const [index, each] of PERFECT.entries()) {
    await expect(pegs(page)).toHaveText(`${32 - index}`);
    await drag(page, ...each.split('-'));
    await page.clock.fastForward(2000);
  }
  await expect(page.getByRole('heading', { name: 'Perfect! One peg, in the centre.' })).toBeVisible();
  await expect(cell(page, 'd4')).toHaveAccessibleName('d4, peg');
  await expect(stat(page, 'time')).toHaveText('1:00');
  await expect(topTen(page).first().getByRole('cell')).toHaveText(['Player new', '1 centre', '1:00', /^Mar \d, 2026$/]);

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await jump(page, 'e6-e4', 'e4-g4');
  await expect(page.getByRole('heading', { name: 'One peg left, but off the centre.' })).toBeVisible();
  await expect(cell(page, 'g4')).toHaveAccessibleName('g4, peg, stranded');
  await expect(topTen(page)).toHaveText([/1 centre1:00M/, ...Array(9).fill(/--/)]);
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

  for (const interrupt of [() => page.mouse.move(-40, -40), () => page.keyboard.press('Escape')]) {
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
  expect(await seen()).toEqual(expect.arrayContaining(['d4 translate', 'd3 opacity']));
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

test('undo and redo go any distance, in mid-drag too, and across "New game"', async ({ open, page }) => {
  const { seen } = await watchEffects(page);
  await open('hi-q');
  await expect(button(page, 'Undo')).toBeDisabled();
  await jump(page, ...PERFECT.slice(0, 3));
  const played = await cellNames(page);
  await seen();
  for (const key of ['Control+z', 'Meta+z']) await page.keyboard.press(key);
  expect(await seen()).toContain('c1 translate');
  await button(page, 'Undo').click();
  await expect(pegs(page)).toHaveText('32');
  for (const key of ['Control+Shift+Z', 'Meta+Shift+Z']) await page.keyboard.press(key);
  await button(page, 'Redo').click();
  expect(await cellNames(page)).toEqual(played);
  await expect(button(page, 'Redo')).toBeDisabled();

  await carry(page, 'c4', 'c2');
  await page.keyboard.press('Control+z');
  await page.mouse.up();
  await expect(pegs(page)).toHaveText('30');
  await cell(page, 'd3, peg').click();
  await page.keyboard.press('Control+z');
  expect(await holes(page, 'selected')).toBe('');
  await jump(page, ...PERFECT.slice(1, 3));

  await button(page, 'New game').dblclick();
  await expect(pegs(page)).toHaveText('32');
  await button(page, 'Bring back').click();
  expect(await cellNames(page)).toEqual(played);

  await open(link(PERFECT.slice(0, 5)));
  await button(page, 'New game').click();
  await button(page, 'Bring back').click();
  await expect(pegs(page)).toHaveText('27');
  await expect(main(page)).toContainText('Unranked');
});

test('a peg is marked as soon as it is stranded, and no sooner', async ({ open }) => {
  const opening = 'b4-d4 c6-c4 e6-c6 d4-d6 f4-d4 d3-d5 a5-c5 d5-b5 d7-d5 e2-e4 c7-c5 c4-c6 d1-d3'.split(' ');
  const page = await open(link(opening.slice(0, 9)));
  const legend = page.getByText('can never jump or be jumped');
  // No peg is next to e7, but one can still come.
  await jump(page, ...opening.slice(9, 11));
  expect(await holes(page, 'stranded')).toBe('');
  await expect(legend).toBeHidden();
  await jump(page, ...opening.slice(11), 'e5-e3');
  expect(await holes(page, 'stranded')).toBe('e1 e7');
  await expect(legend).toBeVisible();
  await expect(news(page)).toContainText(/Now stranded: .*e7/);
});

test('the leader board ranks unassisted games first, once each, and undo keeps the clock', async ({ open, page }) => {
  await freezeClock(page);
  await open('hi-q');
  await jump(page, ...SHORTEST.slice(0, 5));
  await page.clock.fastForward(5000);
  await button(page, 'Undo').click();
  await expect(stat(page, 'time')).toHaveText('0:05');
  await jump(page, ...SHORTEST.slice(4));
  await expect(main(page)).toContainText('No jumps left: 26 pegs remain.');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(page, 'Undo').click();
  await page.clock.fastForward(5000);
  await button(page, 'Redo').click();

  await button(page, 'New game').click();
  await jump(page, SHORTEST[0]);
  await page.clock.fastForward(30_000);
  await jump(page, ...SHORTEST.slice(1));
  await expect(topTen(page)).toHaveText([/260:30Mar/, /Ada260:05 assisted/, ...Array(8).fill(/--/)]);
  await expect(page.getByRole('img', { name: /recent attempts.*26 and 26$/ })).toBeVisible();
});

test('a game by keys, names and announcements', async ({ open }) => {
  const page = await open('hi-q');
  await expect(board(page)).toBeFocused();
  await walkTo(page, 'd3');
  await page.keyboard.press('Enter');
  await expect(news(page)).toContainText('The peg at d3 has no jump.');
  for (const [from, to] of SHORTEST.map((each) => each.split('-'))) {
    await walkTo(page, from);
    expect(await cursorName(page)).toBe(`${from}, peg, can jump`);
    await page.keyboard.press('Enter');
    await expect(news(page)).toContainText(new RegExp(`Picked ${from}. It can land at [^.]*${to}`));
    await walkTo(page, to);
    await page.keyboard.press('Space');
    await expect(news(page)).toContainText(new RegExp(`${from} jumped over .. to ${to}`));
  }
  await expect(news(page)).toContainText('No jumps left: 26 pegs remain. Number 1 in the top 10.');

  const ring = () => page.locator('.cursor').evaluate((cursor) => getComputedStyle(cursor, '::before').content);
  expect(await ring()).toBe('""');
  await cell(page, 'd4').click();
  expect(await ring(), 'the ring is for keys only').toBe('none');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game by single taps', async ({ open }) => {
    const page = await open('hi-q');
    for (const hole of SHORTEST.flatMap((each) => each.split('-'))) await cell(page, hole).tap();
    await expect(page.getByRole('heading', { name: 'No jumps left: 26 pegs remain.' })).toBeInViewport();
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
