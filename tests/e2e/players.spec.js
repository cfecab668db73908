// What the players need a browser for: loading afresh, the share sheet, and knowing Safari. The rest is tested natively.

import * as games from './support/games.js';
import { button } from './support/page.js';
import { importFile, listOf, notices, openSheet, reload, sheet, store } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

const { HI_Q } = games;
const MARKUP = '<b>Zoë</b>';

test.use({ reducedMotion: 'reduce' });

test('a player who is added in mid-game gets their own page, and the game waits for its owner', async ({ open, page }) => {
  const left = await games.getUnderway(HI_Q, await open('hi-q'));
  const loadingAfresh = async (action) => {
    await Promise.all([page.waitForEvent('load'), action()]);
    await ready(page);
  };
  const openPlayers = async () => {
    await openSheet(page, 'Settings');
    await games.pressUntil(page.getByRole('button', { name: /^Who’s playing/ }), () => sheet(page, 'Who’s playing').isVisible());
  };
  await openPlayers();
  await openSheet(page, 'Add a player');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type(MARKUP);
  await loadingAfresh(() => page.keyboard.press('Enter'));
  await expect(page.locator('[data-stat="pegs"]')).toHaveText('32');

  await openPlayers();
  await expect(button(page, MARKUP)).toHaveAttribute('aria-current', 'true');
  await loadingAfresh(() => games.pressUntil(button(page, 'Player'), async () => !(await sheet(page, 'Who’s playing').isVisible())));
  await games.expectPosition(page, left);
});

test('a card’s button leads to the next step, and the rest of the card to its page', async ({ open, page }) => {
  const levels = { version: 2, entries: [{ id: { number: 1 }, stars: 3, losses: 0 }] };
  await store(await open('index'), { 'parlour.player.1.levels': JSON.stringify(levels) });
  await reload(page);
  await page.getByRole('link', { name: 'Level 2' }).click();
  await page.waitForURL(/match-3\.html#.*level=2/);
  await (await open('index')).locator('.game.match-3').click({ position: { x: 20, y: 20 } });
  await page.waitForURL(/match-3\.html(?!#.*level=)/);
});

test('moving hands the share sheet a file that another device imports', async ({ open, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].type === 'text/plain';
    navigator.share = async ({ files: [file] }) => void (self.sent = { name: file.name, text: await file.text() });
  });
  await games.getUnderway(HI_Q, await open('hi-q'));
  await openSheet(page, 'Settings');
  const steps = await openSheet(page, 'Move to another device');
  await expect(steps.getByRole('status')).toHaveText('The backup was handed over.');
  const { name, text } = await page.evaluate('sent');
  expect(name).toMatch(/^parlour-backup-[\d-]+\.txt$/);

  await open('index');
  await page.evaluate(() => localStorage.clear());
  await openSheet(await open('index'), 'Settings');
  await importFile(page, text);
  await expect(page.getByRole('list', { name: 'What arrived' })).toHaveText('Player1 game');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1' });

  test('installing is offered with a backup, which is saved where there is no share sheet', { tag: '@hosted' }, async ({ open }) => {
    const page = await open('index');
    await expect(notices(page)).toBeEmpty();
    await store(page, { [HI_Q.list]: listOf(HI_Q.list, ['Ada']) });
    await reload(page);
    await openSheet(page, 'Install…', 'Install Parlour');
    const saved = page.getByRole('status').filter({ hasText: 'Exported as' });
    await Promise.all([page.waitForEvent('download'), games.pressUntil(button(page, 'Save backup'), () => saved.isVisible())]);
  });
});
