// Two players at one screen, from the first turn to the top 10.

import {
  ALICE,
  BOB,
  column,
  dismiss,
  drop,
  enterPlayers,
  field,
  playTurns,
  tokens,
  useBanner,
} from './support/connect-four.js';
import { board, button, cell, cursorName, dialog, middle, news, stat, topTen } from './support/page.js';
import { freezeClock, PHONE, REDUCED_MOTION, watchEffects } from './support/senses.js';
import { expect, ready, test } from './support/test.js';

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

test('a game by mouse, from the first dialog to a new game', { tag: '@http' }, async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  await freezeClock(page);
  await begin(open);
  await page.clock.runFor(5000);
  await expect(dialog(page)).toContainText("Click OK to begin Alice's turn");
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
  expect(await heard()).not.toEqual([]);
  await expect(stat(page, 'red-left')).toHaveText('20');
  await expect(stat(page, 'black-left')).toHaveText('21');

  await page.clock.runFor(80_200);
  await expect(dialog(page)).toContainText("Bob's turn");
  await expect(stat(page, 'time')).toHaveText('1:20');
  for (const [turn, digit] of [...'171717'].entries()) {
    await button(page, 'OK').click();
    if (turn === 4) await expect(card(page, 'Alice, red')).toContainText(/3 in a row,\s1 short of four/);
    if (turn === 4) await expect(card(page, 'Bob, black')).toContainText(/2 in a row,\s2 short of four/);
    await column(page, digit).click();
    await page.clock.runFor(600);
  }
  await page.clock.runFor(5000);
  await expect(dialog(page)).toContainText('Congratulations! Alice won in 1:23!');
  await expect(stat(page, 'time')).toHaveText('1:23');
  await expect(cell(page, 'A1, black').locator('img')).toHaveAttribute('src', 'images/black-circle.png');
  await expectInView(page, /^G[1-4], red, winning line/, 4);

  await button(page, 'OK').click();
  await expect(board(page)).toHaveCount(0);
  await expect(topTen(page)).toHaveText([/Alice new\s*1:23/, ...Array(9).fill(/--\s*--/)]);
  await button(page, 'New game').click();
  await expect(topTen(page)).toHaveCount(0);
  await page.reload();
  await ready(page);
  await expect(page.getByRole('form', { name: 'Player one' })).toBeVisible();
});

test.describe(() => {
  test.use(REDUCED_MOTION);

  test('a game by keys, names and announcements, which never loads the book', async ({ open, page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await freezeClock(page);
    await open('connect-four');
    for (const { name, birthday } of [ALICE, BOB]) {
      await page.keyboard.type(name);
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${birthday}\n`);
    }
    const turns = ['g', '6', 'F', '5', 'ArrowLeft ArrowRight Enter', 'ArrowLeft Space', 'e', 'd', '4', 'a', '4'];
    const landings = 'G1 F1 F2 E1 E2 D1 E3 D2 D3 A1 D4'.split(' ');
    for (const [turn, keys] of turns.entries()) {
      await expect(dialog(page)).toHaveAccessibleName(`Click OK to begin ${turn % 2 ? 'Bob' : 'Alice'}'s turn`);
      await page.keyboard.press(['Enter', 'Space', 'Escape'][turn % 3]);
      await expect(board(page)).toBeFocused();
      await page.clock.runFor(A_MOMENT);
      await expect(tokens(page)).toHaveCount(turn);
      if (turn === 1) expect(await cursorName(page)).toBe('G1, red, last move');
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      await page.clock.runFor(A_MOMENT);
      await expect(dialog(page)).toHaveAccessibleDescription(new RegExp(`played ${landings[turn]}`));
    }
    await expect(dialog(page)).toHaveAccessibleName(/^Congratulations! Alice won in 0:1\d!$/);
    await expectInView(page, /^(G1|F2|E3|D4), red, winning line/, 4);
    await page.keyboard.press('Enter');
    await expect(news(page)).toContainText('Number 1 in the top 10');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toContainText("Alice's turn");
    expect(requests.filter((url) => url.includes('/assets/'))).toEqual([]);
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

  test('a full column, the banner, and the setting that brings the dialogs back', async ({ open }) => {
    const page = await begin(open);
    await useBanner(page);
    await drop(page, '44444');
    await expect(dialog(page)).toHaveCount(0);
    await expect(page.getByText("Bob's turn", { exact: true })).toBeVisible();
    await expect(news(page)).toContainText("Alice played D5: 1 in a row. Bob's turn");
    await drop(page, '44');
    await expect(dialog(page)).toContainText('Column D is full');
    await dismiss(page);
    await expect(page.getByText("Alice's turn", { exact: true })).toBeVisible();
    await expect(page.locator('[data-stat$="-left"]')).toHaveText(['18', '18']);
    await drop(page, '1');
    await expect(cell(page, 'A1, red')).toBeVisible();

    await button(page, 'New game').click();
    await expect(field(page, 'Name')).toBeFocused();
    await enterPlayers(page);
    await dismiss(page);
    await button(page, 'Settings').click();
    await page.getByRole('checkbox', { name: 'Turn dialogs' }).check();
    await dismiss(page);
    await drop(page, '1');
    await expect(dialog(page)).toContainText("Bob's turn");
  });

  test('token 42 can win, and a full board without a line is a draw with no entry', async ({ open, page }) => {
    await freezeClock(page);
    await begin(open);
    const play = async (moves) => {
      for (const digit of moves) {
        await page.keyboard.press(digit);
        await page.clock.fastForward(A_MOMENT);
      }
    };
    await useBanner(page);
    await play('224314275645267737217257134145113465666335');
    await expect(dialog(page)).toContainText('draw');
    await expect(page.locator('[data-stat$="-left"]')).toHaveText(['0', '0']);
    await dismiss(page);
    await expect(topTen(page)).toHaveText(Array(10).fill(/--/));
    await button(page, 'Rematch').click();
    await dismiss(page);
    await play('211131416572345677654327654322345677654321');
    await expect(dialog(page)).toContainText('Congratulations! Bob won in');
  });

  test('the top 10 compares milliseconds, and is written only for a time that belongs', async ({ open, page }) => {
    await freezeClock(page);
    await begin(open);
    await page.getByRole('checkbox', { name: /banner/ }).check();
    /** Wins in three seconds and `extraMs`, and returns the new entry's place, or 0. */
    const win = async (extraMs) => {
      await dismiss(page);
      await page.clock.fastForward(extraMs);
      for (const digit of '7171717') {
        await page.keyboard.press(digit);
        await page.clock.fastForward(A_MOMENT);
      }
      await dismiss(page);
      const rows = await topTen(page).allTextContents();
      await button(page, 'Rematch').press('Enter');
      return rows.findIndex((row) => row.includes('new')) + 1;
    };
    const stored = () => page.evaluate(() => Object.entries(localStorage).find(([key]) => /two-player/.test(key))[1]);

    const places = [];
    for (const extraMs of [9000, 200, 199, 200, 201, 300, 400, 500, 600, 700]) places.push(await win(extraMs));
    expect(places).toEqual([1, 1, 1, 3, 4, 5, 6, 7, 8, 9]);
    const full = await stored();
    expect([await win(9001), await win(9000)]).toEqual([0, 0]);
    expect(await stored()).toBe(full);
    expect(full).toMatch(/\b12000\b/);
    expect(await win(8999)).toBe(10);
    expect(await stored()).not.toMatch(/\b12000\b/);
  });

  for (const [width, height] of [[320, 320], [844, 390], [1024, 768]]) {
    test(`at ${width}×${height} dialogs leave the last token and the winning line in view`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      await begin(open);
      for (const digit of '444444177121') {
        await playTurns(page, digit);
        await expectInView(page, /last move/, 1);
      }
      await playTurns(page, '3');
      await expectInView(page, /winning line/, 4);
    });
  }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...REDUCED_MOTION });

  test('a game by single taps', async ({ open, page }) => {
    await freezeClock(page);
    await begin(open);
    for (const digit of '1122334') {
      await button(page, 'OK').tap();
      await page.clock.runFor(A_MOMENT);
      await column(page, digit).tap();
      await page.clock.runFor(A_MOMENT);
      await expectInView(page, /last move/, 1);
    }
    await expectInView(page, /^[A-D]1, red, winning line/, 4);
    const [left, right] = [await middle(stat(page, 'red-left')), await middle(stat(page, 'black-left'))];
    expect([left.x < 130, right.x > 260, left.y === right.y]).toEqual([true, true, true]);
    await button(page, 'OK').tap();
    await expect(topTen(page).first()).toContainText('Alice');
  });
});
