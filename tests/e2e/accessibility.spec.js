// WCAG 2.2 AA across the pages: the focus, keys and forced colours. `screens.spec.js` audits the screens with axe-core.

import * as games from './support/games.js';
import { board, button, cell, cursorName, stat } from './support/page.js';
import { oneOfSweep } from './support/settings.js';
import { followLink, notices, openSheet, sheet, storedGames } from './support/shell.js';
import { expect, expectAccessible, test } from './support/test.js';

const { choose, GAMES, getUnderway, HI_Q, position } = games;

test.use({ reducedMotion: 'reduce' });

async function expectFocusKept(page) {
  const isKept = () => document.activeElement !== document.body && document.activeElement.checkVisibility();
  await expect.poll(() => page.evaluate(isKept), 'something on the screen has the focus').toBe(true);
}

/** Checks what the page now shows, in both themes. */
function audit(page, screen) {
  return test.step(screen, async () => {
    await expectFocusKept(page);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page, { onlyColours: colorScheme === 'light' });
    }
  });
}

test('notices, another tab’s question and the loader’s message are accessible', { tag: '@long' }, async ({ open, context, site }) => {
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

test('a dialog gives the focus back to its button', async ({ open }) => {
  const page = await open('hi-q');
  await openSheet(page, 'Help');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Help')).toBeFocused();
  await openSheet(page, 'Boards');
  await choose(page, 'Close');
  await expect(button(page, 'Boards')).toBeFocused();
});

test('the focus outlasts a notice that had it', async ({ page, open }) => {
  await page.addInitScript(() => (localStorage['parlour.shared.settings'] = '{'));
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

for (const [index, game] of GAMES.entries()) {
  test.describe(game.title, oneOfSweep(index), () => {
    /** The moves and hints so far, the cursor, and whether the board shows. */
    const state = async (page) => {
      const [{ round, is_assisted }] = await storedGames(page, game.slug);
      return [round, is_assisted, await cursorName(page), await board(page).isVisible()];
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
      test(`shows its pieces, cursor and focus (forced colours: ${forcedColors})`, { tag: forcedColors === 'none' ? '@long' : [] }, async ({ page, open }) => {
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
