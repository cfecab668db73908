// Closing or reloading a page loses nothing, and wins nothing back.

import { drop, enterPlayers, field, playComputer, tokens } from './support/connect-four.js';
import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { swap, validSwaps } from './support/match-3.js';
import { board, button, cell, dialog, settled, stat } from './support/page.js';
import { openSheet, reload, storedJson } from './support/shell.js';
import { expect, test } from './support/test.js';

const { advance, choose, CONNECT_FOUR, entries, expectPosition, getUnderway, HI_Q, MATCH_THREE, position } = games;

test.use({ reducedMotion: 'reduce' });

for (const game of games.GAMES) {
  test.describe(game.title, () => {
    test('comes back after its tab is closed, and plays on', { tag: '@http' }, async ({ open, context }) => {
      const first = await open(game.slug);
      const left = await getUnderway(game, first);
      await first.goto('about:blank');
      await first.close();
      const page = await open(game.slug, await context.newPage());
      await expectPosition(page, left);
      await game.carryOn(page);
      expect(await advance(game, page)).not.toEqual(left);
    });

    test('keeps its entry, once, when a finished game is reloaded', async ({ open }) => {
      const page = await open(game.slug);
      await games.playToEnd(game, page);
      const list = await storedJson(page, game.list);
      expect(list.entries).toHaveLength(1);
      await reload(page);
      expect(await storedJson(page, game.list)).toEqual(list);
      if (game === CONNECT_FOUR) await expect(page.getByRole('heading', { name: /Player one/ })).toBeVisible();
      if (game === MATCH_THREE) await expect(button(page, 'Play')).toBeVisible();
      if (game === HI_Q) await expect(entries(page)).toHaveCount(1);
    });

    test.describe('by touch, with full motion', () => {
      test.use({ ...games.PHONE, reducedMotion: 'no-preference' });

      test('shows the settled board after a reload in mid-animation', async ({ open }) => {
        const page = await open(game.slug);
        await game.begin(page);
        const before = await position(page);
        // The animation's own timers are held back, so that the reload is sure to fall inside it.
        await page.evaluate(() => void (window.setTimeout = () => 0));
        await game.move(page);
        await expect(board(page)).toHaveAttribute('aria-busy', 'true');
        await reload(page);
        await game.carryOn(page);
        await settled(page);
        const resumed = await position(page);
        expect(resumed).not.toEqual(before);
        await open(`${game.slug}#${(await storedJson(page, `parlour.save.${game.slug}`)).round}`);
        await game.enterLink(page);
        await expectPosition(page, resumed);
      });

      test('has a way back from "New game", even after a reload', async ({ open }) => {
        const page = await open(game.slug);
        const left = await getUnderway(game, page);
        await game.abandon(page);
        await reload(page);
        expect(await position(page)).not.toEqual(left);
        await game.bringBack(page);
        await expectPosition(page, left);
        await reload(page);
        await expectPosition(page, left);
      });
    });
  });
}

test('the settings bring back an older game, and keep the one that it replaces', async ({ open }) => {
  const page = await open('hi-q');
  await jump(page, 'd2-d4', 'd5-d3');
  await button(page, 'New game').click();
  await jump(page, 'b4-d4');
  for (const [moves, pegs] of [['2 moves', '30'], ['1 move', '31']]) {
    const settings = await openSheet(page, 'Settings');
    await expect(settings.getByRole('listitem')).toContainText([moves]);
    await choose(page, 'Bring back');
    await expect(stat(page, 'pegs')).toHaveText(pegs);
  }
});

test('Hi-Q keeps its history, the undone jumps too, and stays assisted', async ({ open }) => {
  const page = await open('hi-q');
  await HI_Q.approachEnd(page);
  await button(page, 'Undo').click();
  await reload(page);
  await expect(stat(page, 'pegs')).toHaveText('28');
  await button(page, 'Redo').click();
  await HI_Q.end(page);
  await expect(entries(page)).toContainText(['assisted']);
  await reload(page);
  await button(page, 'Undo').click();
  await expect(stat(page, 'pegs')).toHaveText('27');
});

test('Match-3 comes back paused, with its hints spent', async ({ open }) => {
  const page = await open('match-3');
  await MATCH_THREE.begin(page);
  await page.keyboard.press('h');
  await expect(stat(page, 'hints')).toHaveText('2');
  await reload(page);
  await expect(button(page, 'Resume')).toBeFocused();
  await expect(board(page)).toBeHidden();
  await MATCH_THREE.carryOn(page);
  await expect(stat(page, 'hints')).toHaveText('2');
  await expect(page.getByRole('gridcell', { name: /, hint/ })).toHaveCount(2);
});

test('Match-3 refills the same way with a reload as without', async ({ open }) => {
  const outcomes = [];
  for (const reloads of [false, true]) {
    const page = await open('match-3#seed=42&mode=relaxed');
    await MATCH_THREE.begin(page);
    for (let turn = 0; turn < 2; turn += 1) {
      if (reloads) await reload(page).then(() => MATCH_THREE.carryOn(page));
      await swap(page, ...(await validSwaps(page)).at(-1));
    }
    outcomes.push(await position(page));
  }
  expect(outcomes[1]).toEqual(outcomes[0]);
});

test('Connect Four keeps its players before the first token', async ({ open }) => {
  const page = await open('connect-four');
  await enterPlayers(page);
  await reload(page);
  await expect(dialog(page)).toContainText("Alice's turn");
});

test('Connect Four records a win that is reloaded before its dialog', async ({ open }) => {
  const page = await open('connect-four');
  await CONNECT_FOUR.approachEnd(page);
  await page.keyboard.press('7');
  await reload(page);
  await expect(field(page, 'Name')).toBeFocused();
  expect((await storedJson(page, CONNECT_FOUR.list)).entries).toMatchObject([{ name: 'Alice' }]);
});

test('the computer answers after a reload on its turn, and a hint is remembered', async ({ open }) => {
  const page = await open('connect-four');
  await playComputer(page, 2);
  await drop(page, '4');
  await page.keyboard.press('h');
  await expect(page.getByText('Unranked')).toBeVisible({ timeout: 30_000 });
  await page.keyboard.press('1');
  await reload(page);
  await expect(tokens(page)).toHaveCount(4, { timeout: 30_000 });
  await expect(cell(page, 'D1, red')).toBeVisible();
  await expect(page.getByText('Unranked')).toBeVisible();
});
