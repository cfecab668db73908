// The list of stored games, with real links, focus and history. What it holds is tested natively.

import * as any from './support/any-browser.js';
import { tokens } from './support/connect-four.js';
import { choose } from './support/games.js';
import { button, stat } from './support/page.js';
import { keep, manyGames, pegGame, record, twoPlayerGame, WHEN } from './support/records.js';
import { doubleClick, REDUCED_MOTION } from './support/senses.js';
import { openSheet, reload, sheet } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

test.use(REDUCED_MOTION);

const STORED = keep([
  pegGame(['d2-d4', 'd5-d3'], { id: 'pegs', saved_at: WHEN + 3000 }),
  twoPlayerGame('44533545667', { id: 'won', saved_at: WHEN + 2000, outcome: { win: 'red' } }),
  record({ id: 'gems', saved_at: WHEN + 1000, mode: 'relaxed', round: 'seed=7&mode=relaxed&moves=c6-c7', place: 1 }),
]);
const [PEGS, WON, GEMS] = [/Hi-Q, Unfinished/, /^Alice and Bob, Connect Four, Alice won/, /^Relaxed game, Match-3, Unfinished/];

const links = (page) => page.getByRole('list', { name: 'Your games' }).getByRole('link');
const removers = (page) => page.getByRole('button', { name: /^Remove: / });

async function expectListed(page, names) {
  await expect(links(page)).toHaveCount(names.length);
  for (const [index, name] of names.entries()) await expect(links(page).nth(index)).toHaveAccessibleName(name);
}

test('a game opens from the narrowed list, and Back returns to that list', async ({ page, open, site }) => {
  await any.seed(page, site, STORED);
  const list = await openSheet(await open('index'), 'Your games');
  await expect(page).toHaveURL(/index\.html#games$/);
  await expectListed(page, [PEGS, WON, GEMS]);
  await list.getByRole('checkbox', { name: 'Only unfinished games' }).check();
  await expectListed(page, [PEGS, GEMS]);
  await list.getByRole('radio', { name: 'Hi-Q' }).check();
  await reload(page);
  await expectListed(page, [PEGS]);
  await links(page).click();
  await expect(stat(page, 'pegs')).toHaveText('30');
  await page.goBack();
  await expectListed(page, [PEGS]);
  await page.goBack();
  await expect(sheet(page, 'Your games')).toBeHidden();
  await expect(page).toHaveURL(/index\.html$/);
});

test('a game’s page lists its own games, and a finished one opens on its result and its review', async ({ page, open, site }) => {
  await any.seed(page, site, STORED);
  await open('connect-four#games');
  await expectListed(page, [WON]);
  await doubleClick(links(page));
  await expect(sheet(page, 'Your games')).toBeHidden();
  await expect(page.getByRole('main')).toContainText('Alice');
  await choose(page, 'Review');
  await expect(tokens(page).first()).toBeVisible();
  await expect(page).toHaveURL(/screen=review.*continue=won/);
});

test('a removal is undone by keys, and one that is not undone lasts', async ({ page, open, site }) => {
  await any.seed(page, site, STORED);
  await open('index#games');
  await removers(page).nth(1).press('Enter');
  await expectListed(page, [PEGS, GEMS]);
  await expect(button(page, 'Undo')).toBeFocused();
  await any.outwaitDoubleClick(page);
  await page.keyboard.press('Enter');
  await expectListed(page, [PEGS, WON, GEMS]);
  await expect(page.locator('dialog :focus')).toBeVisible();
  await removers(page).first().click();
  await reload(page);
  await expectListed(page, [WON, GEMS]);
  await open('hi-q#continue=pegs');
  await expect(page.getByRole('alert')).toContainText('not stored in this browser');
});

test('a double click or a held key removes one game, and does not undo that', async ({ page, open, site }) => {
  await any.seed(page, site, STORED);
  await open('index#games');
  await doubleClick(removers(page).first());
  await expectListed(page, [WON, GEMS]);
  await removers(page).first().focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectListed(page, [GEMS]);
});

test('a long list comes a hundred at a time, and every game gets its picture', async ({ page, open, site }) => {
  await any.seed(page, site, keep(manyGames(110)));
  await open('index#games');
  const items = page.locator('.stored-games > li');
  await expect(items).toHaveCount(100);
  await button(page, 'Show more').press('Enter');
  await expect(items).toHaveCount(110);
  await expect(items.nth(100)).toBeFocused();
  await expect(items.locator('span.thumb:empty')).toHaveCount(0);
});

test('Firefox, from disk, leads from the home page to each page’s own list', { tag: '@long' }, async ({ openInFirefox }) => {
  const tab = await openInFirefox('hi-q');
  await any.dragCell(tab, 'd2', 'd4');
  await any.waitForText(tab, '[data-stat="pegs"]', '31');
  for (const [title, words] of Object.entries({ 'Connect Four': 'is kept here', 'Match-3': 'is kept here', 'Hi-Q': '1 jump' })) {
    await openInFirefox('index');
    await any.pressButton(tab, 'Your games');
    await any.waitForText(tab, 'dialog[open]', 'Each game’s page has its own list');
    await Promise.all([tab.waitForNavigation(), any.pressButton(tab, title)]);
    await ready(tab);
    await any.waitForText(tab, 'dialog[open]', words);
    expect(await tab.title()).toContain(title);
  }
});
