// Match-3 by mouse, keys and fingers.

import { stripes, TOP_ROW, validSwaps } from './support/match-3.js';
import { board, button, cell, cursorName, figure, middle, news, stat, topTen, walkTo } from './support/page.js';
import { fingers, freezeClock, PHONE, pressOnLayout, skipWaits } from './support/senses.js';
import { expect, test } from './support/test.js';

const LINK = `match-3#board=${stripes(TOP_ROW)}`;
const selected = (page) => page.getByRole('gridcell', { selected: true });
const cursor = async (page) => (await cursorName(page)).slice(0, 2);

test.beforeEach(({ page }) => freezeClock(page));

async function runOutOfTime(page) {
  await page.clock.fastForward('05:00');
  await skipWaits(page);
  await expect(news(page)).toContainText('Number 1 in the top 10');
}

test('one cursor follows the mouse and the keys, and clicks select and swap', async ({ open }) => {
  const page = await open(LINK);
  await button(page, 'Play').dblclick();
  await skipWaits(page);
  await expect(selected(page)).toHaveCount(0);

  await cell(page, 'e5').hover();
  expect(await cursor(page)).toBe('e5');
  const letters = { w: 'e4', a: 'd4', s: 'd5', d: 'e5' };
  const arrows = { ArrowUp: 'e4', ArrowRight: 'f4', ArrowDown: 'f5', ArrowLeft: 'e5' };
  for (const [key, place] of Object.entries({ ...letters, ...arrows })) {
    await page.keyboard.press(key);
    expect(await cursor(page), key).toBe(place);
  }
  await page.keyboard.press('w');
  await cell(page, 'e5').hover();
  expect(await cursor(page), 'a mouse at rest').toBe('e4');
  await expect(page.locator('.cursor')).toHaveCount(1);

  await cell(page, 'c2').click();
  await expect(selected(page)).toHaveAccessibleName(/^c2/);
  await cell(page, 'c1').click();
  await skipWaits(page);
  await expect(stat(page, 'time')).toHaveText('91');
});

test('on AZERTY and Dvorak, movement goes by place and H and P by name', async ({ open }) => {
  const layouts = [
    { places: ['z', 'q', 's', 'd'], hint: 'KeyH', pause: 'KeyP' },
    { places: [',', 'a', 'o', 'e'], hint: 'KeyJ', pause: 'KeyR' },
  ];
  for (const { places, hint, pause } of layouts) {
    const page = await open(LINK);
    await button(page, 'Play').press('Enter');
    await skipWaits(page);
    await walkTo(page, 'b2');
    for (const [index, key] of places.entries()) {
      await pressOnLayout(page, key, `Key${'WASD'[index]}`);
      expect(await cursor(page), key).toBe(['b1', 'a1', 'a2', 'b2'][index]);
    }
    await pressOnLayout(page, 'h', hint);
    await expect(stat(page, 'hints')).toHaveText('2');
    await pressOnLayout(page, 'p', pause);
    await expect(board(page)).toBeHidden();
  }
});

test('a game by keys, names and announcements', async ({ open }) => {
  const page = await open('match-3');
  await page.keyboard.press('Enter');
  await expect(news(page)).toContainText('Level 1: Reach 500 points.');
  await skipWaits(page);
  await page.keyboard.press('h');
  const [, from, to] = (await news(page).textContent()).match(/Hint: swap (\w\d) and (\w\d)/);
  await walkTo(page, from);
  await page.keyboard.press('Enter');
  await expect(news(page)).toContainText(`Selected ${from}`);
  await walkTo(page, to);
  await page.keyboard.press('Space');
  await skipWaits(page);
  await expect(news(page)).toContainText(/tiles cleared for \d+\..* of 500\.|Level 1 cleared/);

  // An Enter that is still held, or pressed again, must not skip the results.
  await page.keyboard.down('Enter');
  await runOutOfTime(page);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('heading', { name: 'Time’s up' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Ada');
  await expect(topTen(page).first()).toContainText('Ada');
  await button(page, 'Play again').press('Enter');
  await expect(board(page)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game by single taps, on tiles of 40 px or more', async ({ open }) => {
    const page = await open('match-3');
    await button(page, 'Play').tap();
    await skipWaits(page);
    expect((await cell(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(40);
    for (const place of (await validSwaps(page))[0]) await cell(page, place).tap();
    await skipWaits(page);
    expect(await figure(page, 'score')).toBeGreaterThanOrEqual(30);
    await runOutOfTime(page);
    await expect(topTen(page)).toHaveCount(10);
  });

  test('taps that go on as time runs out leave the result alone', async ({ open }) => {
    const page = await open(LINK);
    await button(page, 'Play').tap();
    await skipWaits(page);
    await page.clock.fastForward(90_001);
    const [again, tile] = [button(page, 'Play again'), await middle(cell(page, 'd4'))];
    while (!(await again.count())) {
      await page.touchscreen.tap(tile.x, tile.y);
      await page.clock.fastForward(200);
    }
    const { x, y } = await middle(again);
    await page.touchscreen.tap(x, y);
    await expect(again).toBeVisible();
    await page.clock.fastForward(500);
    await again.tap();
    await expect(board(page)).toBeVisible();
  });

  test('a swipe swaps once however far it goes; a second finger and a cancelled touch do nothing', async ({ open }) => {
    const page = await open(LINK);
    await button(page, 'Play').tap();
    await skipWaits(page);
    const touch = await fingers(page);
    const [c1, c2, f6, g6] = await Promise.all(['c1', 'c2', 'f6', 'g6'].map((place) => middle(cell(page, place))));
    await touch.down(f6);
    await touch.cancel();
    await touch.down(c2);
    await touch.down(c2, f6);
    await touch.move(c2, g6);
    await touch.liftSecond(g6);
    await touch.move(c1);
    await touch.move({ x: c1.x, y: c1.y - 60 });
    await touch.lift();
    await skipWaits(page);
    await expect(stat(page, 'time')).toHaveText('91');
    await expect(news(page)).not.toContainText(/no match|Selected/);
  });
});
