// What players stored and shared with the first release still opens, also while they go on using that release.
// Both sets of pages are driven alike, so this uses only names that the release has too.

import { readFile } from 'node:fs/promises';

import { choose, pressUntil } from './support/games.js';
import { validSwaps } from './support/match-3.js';
import { button, cell, cellNames, dialog, settled, stat } from './support/page.js';
import { IS_REPOSITORY, releasedBackup, releasedLinks, releasedStorage, test } from './support/released.js';
import { importFile, openSheet, store, stored } from './support/shell.js';
import { expect, visit } from './support/test.js';

test.skip(!IS_REPOSITORY, 'this copy of the source is no git repository');
test.use({ reducedMotion: 'reduce' });

const SLUGS = ['connect-four', 'match-3', 'hi-q'];
/** Keys that the release does not know: one that today's pages do, and one that a later release might add. */
const LATER = {
  'parlour.progress.x': '{"entries":[{"data":null,"id":"1","rank":[3],"when":1798156800000}],"room":60,"version":1}',
  'parlour.trophies': '{"cups":["gold"],"version":7}',
};

/** The pieces on the board, without what a coach or a solver says about them. */
const pieces = async (page) => (await cellNames(page)).map((name) => name.split(', ', 2).join(' '));

/** Loads a page that neither reads nor writes, once the last one has saved as it left. */
const leave = (page, site) => page.goto(`${site}images/icon.svg`);

/** A stored value without the times that merely opening a game adds to. */
function timeless(text) {
  try {
    return JSON.parse(text, (name, value) => (/^(elapsed_ms|saved_at)$/.test(name) ? 0 : value));
  } catch {
    return text;
  }
}

const valuesOf = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, timeless(text)]));
const withoutKeys = (pattern, texts) => Object.fromEntries(Object.entries(texts).filter(([key]) => !pattern.test(key)));

/** Gets past Match-3's title or pause, if that is what shows. */
async function reachBoard(page) {
  for (const name of ['Play', 'Resume']) {
    if (await button(page, name).isVisible()) await choose(page, name);
  }
  await settled(page);
}

async function exportBackup(page, site) {
  await openSheet(await visit(page, site, 'index'), 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').press('Enter')]);
  return readFile(await download.path(), 'utf8');
}

/** Imports a file into empty storage, and returns what is stored then. */
async function importAfresh(page, site, backup) {
  await leave(page, site);
  await page.evaluate(() => localStorage.clear());
  await openSheet(await visit(page, site, 'index'), 'Settings');
  await importFile(page, backup);
  await expect(dialog(page)).toContainText('imported');
  return stored(page);
}

test('every kind of stored value opens, and is left as it was', async ({ page, open, site }) => {
  await leave(page, site);
  await store(page, releasedStorage());

  await open('connect-four');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('main')).toContainText(/Alice.*Bob|Bob.*Alice/s);
  expect(await pieces(page)).toEqual(expect.arrayContaining(['D1 black', 'D2 red', 'E1 black', 'C1 red']));
  await open('hi-q');
  await expect(stat(page, 'pegs')).toHaveText('31');
  await expect(button(page, 'Redo')).toBeEnabled();
  // The settings list unfinished games, so they read every save.
  const settings = await openSheet(await open('index'), 'Settings');
  await expect(settings.getByRole('checkbox', { name: /^Letter/ })).not.toBeChecked();

  const after = await stored(page);
  expect(valuesOf(after)).toMatchObject(valuesOf(releasedStorage()));
  expect(Object.keys(after).filter((key) => key.includes('set-aside') && !releasedStorage()[key])).toEqual([]);
  const exported = JSON.parse(await exportBackup(page, site));
  expect(timeless(JSON.stringify(exported.data))).toMatchObject(timeless(releasedBackup()).data);
});

test('the release’s backup imports whole', async ({ page, site }) => {
  expect(valuesOf(await importAfresh(page, site, releasedBackup()))).toMatchObject(valuesOf(releasedStorage()));
});

/** Runs in the page: changes the fragment, and waits until the page has heard of it. */
function follow(link) {
  location.hash = link;
  return new Promise((heard) => addEventListener('hashchange', () => setTimeout(heard), { once: true }));
}

/** What each link shows. One page follows them all, since every load would start a solver. */
async function boardsAt(page, folder, slug, links) {
  await leave(page, folder);
  await page.evaluate(() => localStorage.clear());
  const boards = {};
  for (const [index, link] of links.entries()) {
    await (index === 0 ? visit(page, folder, `${slug}#${link}`) : page.evaluate(follow, link));
    await reachBoard(page);
    // A Connect Four puzzle is made after the page has opened.
    if (slug === 'connect-four' && /puzzle|daily/.test(link)) await page.getByLabel(/^[A-G]1, red/).first().waitFor();
    await expect(page.getByRole('alert').filter({ hasText: /link/ }), link).toHaveCount(0);
    // A Match-3 game that has stopped shows its result, and no board.
    boards[link] = link.includes('stop') ? await stat(page, 'score').textContent() : await pieces(page);
    expect(boards[link].length, link).toBeGreaterThan(0);
  }
  return boards;
}

for (const slug of SLUGS) {
  test(`each link to ${slug} opens the board that it opened in the release`, async ({ page, site, releasedSite }) => {
    const puzzles = slug === 'connect-four' ? ['puzzle=42&in=2'] : [];
    const links = [...new Set([...releasedLinks(slug), ...puzzles, 'daily=2026-01-02'])];
    expect(await boardsAt(page, site, slug, links)).toEqual(await boardsAt(page, releasedSite, slug, links));
  });
}

/** Each makes one more move in the fixtures' game in progress. */
const MOVES = {
  'connect-four': async (page, turn) => {
    const top = 'ABFG'[turn];
    await pressUntil(cell(page, `${top}6`), () => cell(page, `${top}1, empty`).isHidden());
  },
  'match-3': async (page) => {
    const score = await stat(page, 'score').textContent();
    await expect(async () => {
      for (const place of (await validSwaps(page)).at(-1)) await cell(page, place).click();
      await expect(stat(page, 'score')).not.toHaveText(score, { timeout: 3000 });
    }).toPass();
  },
  'hi-q': async (page, turn) => {
    const [from, to] = ['b3-d3', 'c1-c3', 'c4-c2', 'e3-c3'][turn].split('-');
    await cell(page, `${from}, peg`).click();
    await cell(page, `${to}, empty`).click();
    await cell(page, `${to}, peg`).waitFor();
  },
};

test('the release and today’s pages take turns on one storage', async ({ page, context, site, releasedSite }) => {
  await leave(page, site);
  await store(page, { ...releasedStorage(), ...LATER });
  // Each time another tab writes, this one copies aside whatever it cannot read.
  await openSheet(await visit(await context.newPage(), releasedSite, 'index'), 'Settings');
  await page.bringToFront();

  const boards = {};
  const afterTurn = [];
  for (const [turn, folder] of [releasedSite, site, releasedSite, site].entries()) {
    for (const slug of SLUGS) {
      await reachBoard(await visit(page, folder, slug));
      if (turn > 0) expect(await pieces(page), `${slug} goes on where the other left it`).toEqual(boards[slug]);
      await MOVES[slug](page, turn);
      await settled(page);
      expect(await pieces(page)).not.toEqual(boards[slug]);
      boards[slug] = await pieces(page);
    }
    const { data } = JSON.parse(await exportBackup(page, folder));
    const texts = await stored(page);
    expect(Object.keys(data)).toEqual(expect.arrayContaining(Object.keys(releasedStorage())));
    afterTurn.push(texts);
  }

  const untouched = withoutKeys(/^parlour\.save\.[^.]+$/, { ...releasedStorage(), ...LATER });
  const [, halfway, , last] = afterTurn;
  expect(valuesOf(last), 'nothing is lost').toMatchObject(valuesOf(untouched));
  expect(Object.keys(last).filter((key) => key.includes('set-aside') && !untouched[key]), 'new copies').toEqual([]);
  expect(Object.keys(last).sort(), 'no key is added by the second round').toEqual(Object.keys(halfway).sort());
  expect(JSON.stringify(last).length - JSON.stringify(halfway).length, 'growth from six moves').toBeLessThan(200);
});

test('the release imports today’s backup of what it knows', async ({ page, site, releasedSite }) => {
  await leave(page, site);
  await store(page, releasedStorage());
  const backup = await exportBackup(page, site);
  expect(valuesOf(await importAfresh(page, releasedSite, backup))).toMatchObject(valuesOf(releasedStorage()));
});

test('keys that the release does not know travel in today’s backup', async ({ page, site, releasedSite }) => {
  const everything = { ...releasedStorage(), ...LATER };
  await leave(page, site);
  await store(page, everything);
  const backups = { released: await exportBackup(page, releasedSite), today: await exportBackup(page, site) };
  expect(valuesOf(await importAfresh(page, site, backups.today))).toMatchObject(valuesOf(everything));

  // The release refuses such a file whole, and its own backup lacks those keys. Neither import may take anything away.
  for (const { folder, backup, outcome } of [
    { folder: releasedSite, backup: backups.today, outcome: /damaged/ },
    { folder: site, backup: backups.released, outcome: /imported|already here/ },
  ]) {
    await openSheet(await visit(page, folder, 'index'), 'Settings');
    await importFile(page, backup);
    await expect(dialog(page).locator('[role="alert"], [role="status"]').filter({ hasText: outcome })).toBeVisible();
    expect(valuesOf(await stored(page))).toMatchObject(valuesOf(everything));
  }
});
