// Real tabs on one real storage. What a page decides about another tab is tested natively.

import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { cell } from './support/page.js';
import { openSheet, sheet, storedGames } from './support/shell.js';
import { expect, test } from './support/test.js';

const { advance, expectPosition, getUnderway, HI_Q } = games;

test.use({ reducedMotion: 'reduce' });

test('a tab hears of the other’s move and settings, and Escape loads the newer save', async ({ open, context }) => {
  const first = await open('hi-q');
  await getUnderway(HI_Q, first);
  const second = await open('hi-q', await context.newPage());
  const newer = await advance(HI_Q, second);
  await expect(sheet(first, 'Paused')).toContainText('another tab');
  await openSheet(second, 'Settings');
  await second.getByRole('radio', { name: 'Dark' }).check();
  await expect(first.locator('html')).toHaveAttribute('data-theme', 'dark');
  await first.keyboard.press('Escape');
  await expectPosition(first, newer);
});

test('four tabs that jump at the same instant all keep their games', { tag: '@long' }, async ({ open, context, page }) => {
  const games = { 'd2-d4': 'd5-d3', 'b4-d4': 'e4-c4', 'f4-d4': 'c4-e4', 'd6-d4': 'd3-d5' };
  const tabs = [await open('hi-q', page)];
  while (tabs.length < 4) tabs.push(await open('hi-q', await context.newPage()));
  for (const [index, [first, second]] of Object.entries(games).entries()) {
    await jump(tabs[index], first);
    await cell(tabs[index], second.slice(0, 2)).click();
  }
  // No driver is quick enough, so each page presses its own hole at an agreed moment.
  const when = Date.now() + 1000;
  const pressAt = (hole, time) => {
    const wait = () => {
      while (Date.now() < time);
      hole.click();
    };
    setTimeout(wait, time - Date.now() - 30);
  };
  await Promise.all(Object.values(games).map((second, index) => cell(tabs[index], second.slice(3)).evaluate(pressAt, when)));
  const rounds = async () => (await storedGames(page, 'hi-q')).map(({ round }) => round).sort();
  await expect.poll(rounds).toEqual(Object.entries(games).map((moves) => `moves=${moves}`).sort());
});
