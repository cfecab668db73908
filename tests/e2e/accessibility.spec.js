// WCAG 2.2 AA across the pages: axe-core, the focus, keys and forced colours.

import { ALICE, dismiss, drop, enterPlayer, enterPlayers, playTurns } from './support/connect-four.js';
import * as games from './support/games.js';
import { board, button, cell, cursorName, dialog, stat } from './support/page.js';
import { followLink, importFile, notices, openSheet, setHidden, sheet, stored } from './support/shell.js';
import { expect, expectAccessible, test } from './support/test.js';

const { choose, GAMES, getUnderway, HI_Q, MATCH_THREE, position } = games;

test.use({ reducedMotion: 'reduce' });

async function expectFocusKept(page) {
  const isKept = () => document.activeElement !== document.body && document.activeElement.checkVisibility();
  await expect.poll(() => page.evaluate(isKept), 'something on the screen has the focus').toBe(true);
}

function isAtRest() {
  const isPassing = ({ playState, effect }) => playState === 'running' && effect.getTiming().iterations < Infinity;
  return !document.getAnimations().some(isPassing);
}

/** Checks what the page now shows, in both themes. */
function audit(page, screen, { hasFocus = true } = {}) {
  return test.step(screen, async () => {
    if (hasFocus) await expectFocusKept(page);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      // Half-way through a fade, colours have no contrast to speak of.
      await page.waitForFunction(isAtRest);
      await expectAccessible(page, { onlyColours: colorScheme === 'light' });
    }
  });
}

test.describe('axe-core finds no fault, and the focus is never lost, on', () => {
  test.slow();

  test('the front page and the dialogs of every page', async ({ open }) => {
    const page = await open('index');
    await audit(page, 'front page', { hasFocus: false });
    await getUnderway(HI_Q, await open('hi-q'));
    await HI_Q.abandon(page);
    await openSheet(page, 'Help');
    await audit(page, 'help');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Help')).toBeFocused();
    await openSheet(page, 'Share');
    await button(page, 'Open').click();
    await audit(page, 'share, with a refusal');
    await page.keyboard.press('Escape');
    await openSheet(page, 'Settings');
    await importFile(page, 'no backup');
    await expect(dialog(page).getByRole('alert')).toBeVisible();
    await audit(page, 'settings, with an unfinished game and a refusal');
    await openSheet(page, 'Clear scores', 'Clear all scores?');
    await audit(page, 'question');
  });

  test('notices, another tab’s question and the loader’s message', async ({ open, context, site }) => {
    const page = await open('hi-q');
    await getUnderway(HI_Q, page);
    await followLink(page, 'moves=x');
    await audit(page, 'notice');
    await HI_Q.move(await open('hi-q', await context.newPage()));
    await sheet(page, 'Paused').waitFor();
    await audit(page, 'newer save');
    await page.keyboard.press('Enter');
    await expect(board(page)).toBeFocused();
    await page.addInitScript(() => delete self.WebAssembly);
    await page.goto(`${site}match-3.html`);
    await audit(page, 'no WebAssembly');
  });

  test('Connect Four for two', async ({ open }) => {
    const page = await open('connect-four');
    await enterPlayer(page, { ...ALICE, birthday: '2/30/1990' });
    await audit(page, 'form, with a refusal');
    await enterPlayers(page);
    await audit(page, 'first turn');
    await playTurns(page, '4444444');
    await expect(dialog(page)).toContainText('full');
    await audit(page, 'full column');
    await playTurns(page, '7171717');
    await audit(page, 'win');
    await dismiss(page);
    await audit(page, 'top 10');
    await choose(page, 'Review');
    await button(page, 'Show me').waitFor();
    await audit(page, 'review’s question');
    await choose(page, 'Show me');
    await button(page, 'Play it out').waitFor();
    await audit(page, 'review’s reason');
  });

  test('Connect Four alone', async ({ open }) => {
    const page = await open('connect-four');
    await choose(page, 'Play the computer');
    await audit(page, 'levels');
    await choose(page, 'Start');
    await drop(page, '4');
    await audit(page, 'against the computer');
    await open('connect-four#moves=4453');
    await expect(page.getByRole('gridcell', { name: /wins|loses|draws/ })).toHaveCount(7, { timeout: 45_000 });
    await audit(page, 'analysis');
    await open('connect-four#lesson=block');
    await board(page).waitFor();
    await audit(page, 'lesson');
    await choose(page, 'Back');
    await audit(page, 'puzzles and lessons');
    await open('connect-four#puzzle=1&in=2');
    await expect(board(page)).toBeFocused();
    await audit(page, 'puzzle');
  });

  test('Match-3', async ({ open }) => {
    const page = await open('match-3');
    await audit(page, 'title');
    await choose(page, 'Top 10');
    await audit(page, 'top 10');
    await choose(page, 'Back');
    await MATCH_THREE.approachEnd(page);
    await page.keyboard.press('h');
    await audit(page, 'board, with a hint');
    await setHidden(page, true);
    await setHidden(page, false);
    await audit(page, 'pause');
    await MATCH_THREE.carryOn(page);
    await openSheet(page, 'End game', 'End this game?');
    await audit(page, 'question');
    await page.keyboard.press('Escape');
    await MATCH_THREE.end(page);
    await audit(page, 'results');
  });

  test('Match-3’s journey', async ({ open }) => {
    const page = await open('match-3#level=41&moves=stop');
    await audit(page, 'level card');
    await choose(page, 'Play');
    await audit(page, 'level result');
    await MATCH_THREE.begin(page, 'Try again');
    await audit(page, 'level, with a lesson');
    await page.keyboard.press('p');
    await choose(page, 'Map');
    await audit(page, 'map');
  });

  test('Hi-Q', async ({ open }) => {
    const page = await open('hi-q');
    await cell(page, 'd2').click();
    await audit(page, 'board, with a peg picked');
    await page.keyboard.press('Escape');
    await games.playToEnd(HI_Q, page);
    await audit(page, 'finish');
    await openSheet(page, 'Boards');
    await audit(page, 'boards');
    await choose(page, 'Close');
    await expect(button(page, 'Boards')).toBeFocused();
  });
});

test('the focus outlasts a notice that had it', async ({ page, open }) => {
  await page.addInitScript(() => (localStorage['parlour.settings'] = '{'));
  for (const name of ['index', ...GAMES.map(({ slug }) => slug)]) {
    await open(name);
    await button(page, 'Dismiss').press('Enter');
    await expect(notices(page)).toBeHidden();
    await expectFocusKept(page);
    await page.evaluate(() => localStorage.clear());
  }
});

test('keys do nothing to a game while a name is being typed', async ({ open }) => {
  const page = await open('hi-q');
  await games.playToEnd(HI_Q, page);
  const finish = await position(page);
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.fill('');
  await page.keyboard.type('Hash wasp 1');
  await expect(name).toHaveValue('Hash wasp 1');
  for (const key of ['ArrowLeft', 'Enter', 'ControlOrMeta+z']) await page.keyboard.press(key);
  await expect(name).toBeFocused();
  expect(await position(page)).toEqual(finish);
});

for (const game of GAMES) {
  test.describe(game.title, () => {
    /** The moves and hints so far, the cursor, and whether the board shows. */
    const state = async (page) => {
      const { round, assisted } = JSON.parse((await stored(page))[`parlour.save.${game.slug}`]);
      return [round, assisted, await cursorName(page), await board(page).isVisible()];
    };

    test('leaves shortcuts to the browser, and letters alone in a dialog or when switched off', async ({ open }) => {
      const page = await open(game.slug);
      await getUnderway(game, page);
      if (game === HI_Q) await expect(stat(page, 'best')).toHaveText('1', { timeout: 45_000 });
      await page.mouse.move(0, 0);
      const before = await state(page);
      const taken = await page.evaluateHandle(() => {
        const keys = [];
        addEventListener('keydown', (event) => {
          if (event.defaultPrevented) keys.push(event.key);
          // The page has had its say. The browser need not really print, or leave.
          if (event.ctrlKey || event.altKey || event.metaKey) event.preventDefault();
        });
        return keys;
      });
      const letters = ['h', 'p', 'a', 'd', 's', '1'];
      for (const modifier of ['Control', 'Alt', 'Meta']) {
        for (const key of [...letters, 'ArrowLeft']) await page.keyboard.press(`${modifier}+${key}`);
      }
      expect(await state(page)).toEqual(before);
      await openSheet(page, 'Settings');
      await page.keyboard.type(letters.join(''));
      await page.getByRole('checkbox', { name: /^Letter/ }).uncheck();
      await page.keyboard.press('Escape');
      await game.carryOn(page);
      await page.mouse.move(0, 0);
      const switchedOff = await state(page);
      await page.keyboard.type(letters.join(''));
      expect(await state(page)).toEqual(switchedOff);
      expect(switchedOff.slice(0, 2)).toEqual(before.slice(0, 2));
      expect(await taken.jsonValue()).toEqual([]);
    });

    for (const forcedColors of ['none', 'active']) {
      test(`shows its pieces, cursor and focus (forced colours: ${forcedColors})`, async ({ page, open }) => {
        await page.emulateMedia({ forcedColors });
        await game.begin(await open(game.slug));
        const look = (target) => target.screenshot({ animations: 'disabled' });
        const cursor = async () => cell(page, (await cursorName(page)).split(',')[0]);
        await page.keyboard.press('ArrowRight');
        const marked = await cursor();
        const withCursor = await look(marked);
        await page.keyboard.press('ArrowRight');
        expect((await look(marked)).equals(withCursor), 'the cursor shows').toBe(false);

        const leaveBoard = () => page.mouse.move(0, 0).then(() => button(page, 'Help').focus());
        await leaveBoard();
        const [before, header] = [await look(board(page)), await look(page.getByRole('banner'))];
        await page.keyboard.press('Tab');
        expect((await look(page.getByRole('banner'))).equals(header), 'the focus shows').toBe(false);
        await games.advance(game, page);
        await leaveBoard();
        expect((await look(board(page))).equals(before), 'the move shows').toBe(false);
      });
    }
  });
}
