// Two players at one screen, by mouse, keys and touch. The model's decisions are tested in parlour-app.

import {
  ALICE,
  BOB,
  column,
  dismiss,
  enterPlayer,
  enterPlayers,
  field,
  playTurns,
  tokens,
  useBanner,
} from './support/connect-four.js';
import { board, button, cell, cursorName, dialog, middle, news, stat, topTen } from './support/page.js';
import { doubleClick, freezeClock, PHONE, REDUCED_MOTION, watchEffects } from './support/senses.js';
import { expect, test } from './support/test.js';

const card = (page, name) => page.getByRole('group', { name });
/** Longer than any fall, and than the guard against double presses. */
const A_MOMENT = 500;

async function begin(open) {
  const page = await open('connect-four');
  await enterPlayers(page);
  return page;
}

/** Fails unless the cells that match are whole in the window, and clear of the dialog. */
async function expectInView(page, pattern, count) {
  const cells = page.getByLabel(pattern);
  await expect(cells).toHaveCount(count);
  const cover = await dialog(page).boundingBox();
  for (const each of await cells.all()) {
    await expect(each).toBeInViewport({ ratio: 0.99 });
    const { x, y, width, height } = await each.boundingBox();
    const across = Math.min(x + width, cover.x + cover.width) - Math.max(x, cover.x);
    const down = Math.min(y + height, cover.y + cover.height) - Math.max(y, cover.y);
    expect(Math.min(across, down), `the dialog over ${await each.getAttribute('aria-label')}`).toBeLessThan(1);
  }
}

test('the board is laid out, previews a token and lets it fall, by mouse', { tag: '@http' }, async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  await freezeClock(page);
  await begin(open);
  await expect(dialog(page)).toContainText("Alice's turn");
  await expect(board(page)).toHaveCount(0);
  await button(page, 'OK').click();
  await expect(stat(page, 'time')).toHaveText('0:00');

  await expect(page.getByRole('grid', { name: 'Connect Four board' }).getByRole('row')).toHaveCount(6);
  await expect(page.locator('[role="gridcell"] img[src="images/white-circle.png"]')).toHaveCount(42);
  await expect(page.locator('.letters')).toHaveText('ABCDEFG');
  await expect(page.locator('.numbers')).toHaveText('654321');
  const [left, right, time] = await Promise.all(['red-left', 'black-left', 'time'].map((n) => middle(stat(page, n))));
  const box = await board(page).boundingBox();
  expect([left.x < box.x, right.x > box.x + box.width, time.y < box.y]).toEqual([true, true, true]);
  await expect(stat(page, 'red-left')).toHaveText('21');

  const plain = await cell(page, 'G1').screenshot();
  await column(page, 7).hover();
  expect((await cell(page, 'G1').screenshot()).equals(plain), 'no preview').toBe(false);
  await cell(page, 'G3').click();
  await expect(cell(page, 'G1, red').locator('img')).toHaveAttribute('src', 'images/red-circle.png');
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  expect(await seen()).toContain('G1 translate');
  await page.clock.runFor(50);
  expect(await heard()).not.toEqual([]);
  await expect(stat(page, 'red-left')).toHaveText('20');
  await expect(stat(page, 'black-left')).toHaveText('21');

  await page.clock.runFor(80_200);
  await expect(dialog(page)).toContainText("Bob's turn");
  await expect(stat(page, 'time')).toHaveText('1:20');
  await expect(card(page, 'Alice, red')).toContainText(/1 in a row,\s3 short of four/);
  await button(page, 'OK').click();
  await column(page, 1).click();
  await expect(cell(page, 'A1, black').locator('img')).toHaveAttribute('src', 'images/black-circle.png');
});

test('a win gets its line and confetti, which a press skips, and then the page rests', async ({ open, page }) => {
  await freezeClock(page);
  await begin(open);
  await useBanner(page);
  for (const digit of '1122334') {
    await expect(page.locator('.win-line')).toHaveCount(0);
    await page.keyboard.press(digit);
    await page.clock.runFor(A_MOMENT);
  }
  const [line, row] = await Promise.all([page.locator('.win-line path').first(), cell(page, 'B1')].map(middle));
  const { width } = await cell(page, 'B1').boundingBox();
  expect(Math.hypot(line.x - row.x - width / 2, line.y - row.y), 'the line is off the four').toBeLessThan(3);
  await expect(page.locator('.celebration')).toHaveCount(1);
  await expect(dialog(page)).toHaveCount(0);
  await column(page, 7).click();
  await expect(page.locator('.celebration')).toHaveCount(0);
  await expect(dialog(page)).toContainText('Congratulations! Alice won in ');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.describe(() => {
  test.use(REDUCED_MOTION);

  test('a game by keys, names and announcements', async ({ open, page }) => {
    await freezeClock(page);
    await open('connect-four');
    for (const { name, birthday } of [ALICE, BOB]) {
      await page.keyboard.type(name);
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${birthday}\n`);
    }
    await page.clock.runFor(A_MOMENT);
    const turns = ['g', '6', 'G', 'ArrowLeft Space', 'ArrowLeft ArrowRight ArrowRight Enter', 'a', '7'];
    const landings = 'G1 F1 G2 F2 G3 A1 G4'.split(' ');
    for (const [turn, keys] of turns.entries()) {
      await expect(dialog(page)).toHaveAccessibleName(`${turn % 2 ? 'Bob' : 'Alice'}'s turn`);
      await page.keyboard.press(['Enter', 'Space', 'Escape'][turn % 3]);
      await expect(board(page)).toBeFocused();
      await page.clock.runFor(A_MOMENT);
      await expect(tokens(page)).toHaveCount(turn);
      if (turn === 1) expect(await cursorName(page)).toBe('G1, red, last move');
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      await page.clock.runFor(A_MOMENT);
      await expect(dialog(page)).toHaveAccessibleDescription(new RegExp(`played ${landings[turn]}`));
    }
    await expect(dialog(page)).toHaveAccessibleName(/^Congratulations! Alice won in 0:0\d!$/);
    await expectInView(page, /^G[1-4], red, winning line/, 4);
    await page.keyboard.press('Enter');
    await page.clock.runFor(A_MOMENT);
    await expect(news(page)).toContainText('Number 1 in the top 10');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toContainText("Alice's turn");
    expect(page.workers()).toEqual([]);
  });

  test('a double click or a held key does one thing', async ({ open, page }) => {
    await freezeClock(page);
    await begin(open);
    /** The second click comes once the page has had time to put something else there. */
    const slowDoubleClick = async ({ x, y }) => {
      await page.mouse.click(x, y);
      await page.clock.runFor(400);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await page.clock.runFor(A_MOMENT);
    };
    const hold = async (key) => {
      for (let repeat = 0; repeat < 4; repeat++) {
        await page.keyboard.down(key);
        await page.clock.runFor(A_MOMENT);
      }
      await page.keyboard.up(key);
      await page.clock.runFor(A_MOMENT);
    };
    const expectState = async (count, dialogs) => {
      await expect(tokens(page)).toHaveCount(count);
      await expect(dialog(page)).toHaveCount(dialogs);
    };

    await slowDoubleClick(await middle(button(page, 'OK')));
    await expectState(0, 0);
    await column(page, 1).dblclick();
    await page.clock.runFor(A_MOMENT);
    await expectState(1, 1);
    for (const [index, key] of ['Enter', 'Space'].entries()) {
      await hold(key);
      await expectState(1 + index, 0);
      await hold(key);
      await expectState(2 + index, 1);
    }
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expectState(3, 0);
    await hold('b');
    await expectState(4, 1);
    await useBanner(page);
    await slowDoubleClick(await middle(column(page, 3)));
    await expectState(5, 0);
  });

  test('dialogs leave the last token and the winning line in view, in any window', { tag: '@long' }, async ({ open, page }) => {
    await begin(open);
    const stops = [['444444', /last move/, 1], ['1', /last move/, 1], ['7', /last move/, 1], ['71213', /winning line/, 4]];
    for (const [moves, pattern, count] of stops) {
      await playTurns(page, moves);
      for (const [width, height] of [[320, 320], [844, 390], [1024, 768]]) {
        await page.setViewportSize({ width, height });
        // The dialog moves once the page has heard of the new size.
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await expectInView(page, pattern, count);
      }
    }
  });
});

test.describe('in a time zone that skipped a day', () => {
  test.use({ ...REDUCED_MOTION, timezoneId: 'Pacific/Apia' });

  test('the forms show birthdays back, move the focus and take one press at a time', async ({ open }) => {
    const page = await open('connect-four');
    const birthday = field(page, 'Birthday');
    await expect(field(page, 'Name')).toBeFocused();
    await button(page, 'Top 10').click();
    await expect(topTen(page)).toHaveCount(10);
    await dismiss(page);

    await enterPlayer(page, { name: '<b>Zoë</b>', birthday: '31/12/2011' });
    await expect(page.getByRole('alert')).toHaveText(/month comes first/);
    await expect(birthday).toBeFocused();
    await button(page, 'I mean Dec 31, 2011').click();
    await expect(birthday).toHaveAccessibleDescription('Saturday, December 31, 2011');

    const expectSecondForm = async () => {
      await expect(page.getByRole('form', { name: 'Player two' })).toContainText('black');
      await expect(field(page, 'Name')).toBeFocused();
      await expect(page.getByRole('alert')).toHaveCount(0);
    };
    await doubleClick(button(page, 'Next'));
    await expectSecondForm();
    await button(page, 'Back').click();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expectSecondForm();

    await enterPlayer(page, { name: 'ليلى', birthday: '12/30/2011' });
    await expect(dialog(page)).toContainText("ليلى's turn");
    await playTurns(page, '4');
    await expect(dialog(page)).toContainText("<b>Zoë</b>'s turn");
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  test('a game by single taps, in which a long name leaves its sentence in view', async ({ open, page }) => {
    await freezeClock(page);
    await open('connect-four');
    await enterPlayers(page, { ...ALICE, name: 'Alice'.padEnd(40, 'W') }, { ...BOB, name: 'Bob'.padEnd(40, 'W') });
    const overflow = await page.locator('.turn').evaluate((turn) => turn.scrollHeight - turn.clientHeight);
    expect(overflow).toBeLessThan(2);
    for (const digit of '1122334') {
      await button(page, 'OK').tap();
      await page.clock.runFor(A_MOMENT);
      await column(page, digit).tap();
      await page.clock.runFor(A_MOMENT);
      await expectInView(page, /last move/, 1);
    }
    await expectInView(page, /^[A-D]1, red, winning line/, 4);
    const [red, black] = [await middle(stat(page, 'red-left')), await middle(stat(page, 'black-left'))];
    expect(black.y - red.y, 'each counter is one line').toBeGreaterThan(0);
    expect(black.y - red.y, 'each counter is one line').toBeLessThan(56);
    await button(page, 'OK').tap();
    await expect(board(page)).toHaveCount(0);
    await expect(topTen(page)).toHaveText([/AliceW+ new\s*0:0\d/, ...Array(9).fill(/--\s*--/)]);
  });
});
