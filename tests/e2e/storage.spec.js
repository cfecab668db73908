// The real localStorage, blocked or full. What the pages do about that, and about damage, is tested natively.

import { readFile } from 'node:fs/promises';

import { outwaitDoubleClick, seed } from './support/any-browser.js';
import { entries, HI_Q, playToEnd } from './support/games.js';
import { button } from './support/page.js';
import { keep, manyGames } from './support/records.js';
import { notices, openSheet, reload } from './support/shell.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

function block() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
}

const UNUSABLE = {
  blocked: (page) => page.addInitScript(block),
  full: (page, site) => seed(page, site, {}, { room: 0 }),
};

for (const [state, prepare] of Object.entries(UNUSABLE)) {
  test(`a game is played to its end with storage ${state}, and says so`, async ({ page, open, site }) => {
    await prepare(page, site);
    await open('hi-q');
    await expect(notices(page).getByRole('alert')).toContainText('scores will not be kept');
    await playToEnd(HI_Q, page);
    await expect(entries(page)).toHaveCount(1);
  });
}

test('storage that is nearly full says so, exports every move, and makes room from the oldest games', async ({ page, open, site }) => {
  const games = manyGames(3000, 4);
  await seed(page, site, keep(games), { room: 90_000 });
  await open('index');
  await expect(notices(page)).toContainText('nearly full');
  const settings = await openSheet(page, 'Make room…', 'Settings');
  await expect(button(page, 'Make room')).toBeInViewport();
  const exportGames = async () => {
    await outwaitDoubleClick(page);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').first().click()]);
    return JSON.parse(await readFile(await download.path(), 'utf8')).games;
  };
  const summary = (records) => records.map(({ id, round, outcome }) => JSON.stringify([id, round, outcome])).sort();
  expect(summary(await exportGames())).toEqual(summary(games));

  await button(page, 'Make room').click();
  await expect(settings.getByRole('status')).toContainText(/moves of [\d,]+/);
  await expect(button(page, 'Make room')).toBeHidden();
  await expect(settings.locator(':focus')).toBeVisible();
  await expect(notices(page)).toBeHidden();
  const after = await exportGames();
  expect(after).toHaveLength(games.length);
  const shortened = after.filter((game) => game.has_lost_moves);
  expect(shortened.length).toBeGreaterThan(0);
  expect(shortened.filter((game) => !game.outcome)).toEqual([]);
  await reload(page);
  await expect(notices(page)).toBeHidden();
});
