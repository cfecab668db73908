// A press that was meant for one screen does not land on the next. The page's clock is frozen, so that the gaps are exact.

import { tokens } from './support/connect-four.js';
import { board, button, middle } from './support/page.js';
import { freezeClock, PHONE, skipWaits } from './support/senses.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => freezeClock(page));

/** Goes back to a game by two presses 120 ms apart, and says how many of them reached the page. */
async function goBackTwice(open, press) {
  const page = await open('connect-four');
  await button(page, 'Quick game').click();
  for (const column of '44') {
    await page.keyboard.press(column);
    await page.clock.runFor(1000);
  }
  await button(page, 'New game').click();
  await page.clock.runFor(1000);
  await button(page, 'Back to your last game').scrollIntoViewIfNeeded();
  const { x, y } = await middle(button(page, 'Back to your last game'));
  const heard = await page.evaluateHandle(() => {
    const kinds = [];
    for (const kind of ['pointerdown', 'click']) document.addEventListener(kind, () => kinds.push(kind), true);
    return kinds;
  });
  await press(page, x, y);
  await page.clock.runFor(120);
  await press(page, x, y);
  await page.clock.runFor(1000);
  await expect(tokens(page)).toHaveCount(2);
  return heard.jsonValue();
}

test('the second half of a double click reaches nothing on the new screen', async ({ open }) => {
  expect(await goBackTwice(open, (page, x, y) => page.mouse.click(x, y))).toEqual(['pointerdown', 'click']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('nor does the second half of a double tap', async ({ open }) => {
    expect(await goBackTwice(open, (page, x, y) => page.touchscreen.tap(x, y))).toEqual(['pointerdown', 'click']);
  });

  test('on its side, no button of Match-3’s result lies where the board was', async ({ page, open }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await button(await open('match-3'), 'Play').tap();
    await skipWaits(page);
    const lastBoard = await board(page).boundingBox();
    await page.clock.fastForward('05:00');
    await skipWaits(page);
    for (const name of ['Play again', 'Menu']) {
      const { x, width } = await button(page, name).boundingBox();
      expect(x + width, name).toBeLessThan(lastBoard.x);
    }
  });
});

test('Match-3’s result stays while Enter is pressed over and over as time runs out', async ({ open }) => {
  const page = await open('match-3');
  await button(page, 'Play').click();
  await skipWaits(page);
  await page.clock.fastForward(89_000);
  for (let press = 0; press < 20; press++) {
    await page.keyboard.press('Enter');
    await page.clock.runFor(200);
  }
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(board(page)).toHaveCount(0);
});
