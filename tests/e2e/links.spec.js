// Links and codes: making them, opening them, and refusing bad ones.

import * as games from './support/games.js';
import { jump, SHORTEST } from './support/hi-q.js';
import { stripes } from './support/match-3.js';
import { button, cell, stat } from './support/page.js';
import { followLink, notices, openSheet, reload, sheet, stored, storedJson } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

const { choose, entries, expectPosition, getUnderway, HI_Q, MATCH_THREE, position } = games;

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

async function paste(page, code) {
  await box(page, 'Paste a friend’s code').fill(code);
  await page.keyboard.press('Enter');
}

const BAD_LINKS = {
  'connect-four': [
    ['moves=44x', /move 3.*x/],
    ['moves=4444444', /move 7.*full/],
    ['moves=4&first=green', /green/],
    ['puzzle=1&in=9', /“in”/],
  ],
  'match-3': [
    [`board=${stripes({ e1: 'x' })}`, /x/],
    ['board=rgb', /64/],
    ['seed=-1', /seed/],
    ['seed=1&rules=99', /99/],
  ],
  'hi-q': [
    ['moves=d2-d4,d2-d4', /move 2/],
    ['moves=z9-d4', /move 1/],
    ['start=circle', /circle/],
    ['moves=%E0%A4%A', /move 1/],
  ],
};

for (const game of games.GAMES) {
  test.describe(game.title, () => {
    test('copies a link without names that opens the same game', { tag: '@http' }, async ({ open, site }) => {
      const page = await open(game.slug);
      await game.begin(page);
      // A link to Match-3 gives the deal, for a friend to play from the start.
      const shared = game === MATCH_THREE ? await position(page) : await games.advance(game, page);
      const share = await openSheet(page, 'Copy link', 'Share');
      await expect(share.getByRole('status')).toHaveText('Link copied.');
      const link = await page.evaluate(() => navigator.clipboard.readText());
      const [address, fragment] = link.split('#');
      expect(address).toBe(`${site}${game.slug}.html`);
      expect(fragment).toMatch(/^(moves=4|moves=d2-d4|seed=\d+)$/);
      await expect(box(page, 'Code')).toHaveValue(`${game.slug}#${fragment}`);
      await open(`${game.slug}#${fragment}`);
      await game.enterLink(page);
      await expectPosition(page, shared);
    });

    test('leaves the game in progress alone, through a link, Back and Forward', async ({ open }) => {
      const page = await open(game.slug);
      const own = await getUnderway(game, page);
      await followLink(page, game.link);
      await game.enterLink(page);
      await expect(cell(page, game.shows)).toBeVisible();
      await page.goBack();
      await expectPosition(page, own);
      await page.goForward();
      await expect(cell(page, game.shows)).toBeAttached();
      await reload(page);
      await choose(page, 'Back to it');
      await expectPosition(page, own);
      expect(page.url()).not.toContain('#');
      expect(await storedJson(page, `parlour.save.${game.slug}`)).toMatchObject({ place: 1, ranked: true });
    });

    test('names the fault in a bad link, and stays usable', async ({ open }) => {
      const tooLong = ['moves=', 'daily=', 'puzzle='].map((field) => [field + '4'.repeat(16 * 1024), /limit is 16 KB/]);
      const page = await open(`${game.slug}#colour=red`);
      await expect(notices(page).getByRole('alert')).toContainText('colour');
      for (const [fragment, fault] of [...BAD_LINKS[game.slug], ...tooLong, ['daily=2026-02-30', /link could not/]]) {
        await followLink(page, fragment);
        await expect(notices(page).getByRole('alert')).toHaveText(fault);
      }
      const own = await getUnderway(game, page);
      await followLink(page, 'nonsense');
      await expect(notices(page)).toContainText('nonsense');
      await expectPosition(page, own);
    });
  });
}

test.describe('by touch', () => {
  test.use(games.PHONE);

  test('a pasted code opens its game, from any page', async ({ open }) => {
    const page = await open('index');
    let label = 'Open a code';
    for (const game of [...games.GAMES, { ...HI_Q, link: 'moves=f4-d4', shows: 'f4, empty' }]) {
      await openSheet(page, label, 'Share');
      await box(page, 'Paste a friend’s code').fill(` ${game.slug}#${game.link}\n`);
      await games.press(button(page, 'Open'));
      await page.waitForURL((url) => url.hash === `#${game.link}`);
      await ready(page);
      await game.enterLink(page);
      await expect(cell(page, game.shows)).toBeVisible();
      label = 'Copy link';
    }
  });
});

test('text that is no code is refused, and kept for mending', async ({ open }) => {
  const page = await open('hi-q');
  const share = await openSheet(page, 'Copy link', 'Share');
  for (const [code, fault] of [['hello', 'not a code'], ['chess#moves=e4', 'names no game']]) {
    await paste(page, code);
    await expect(share.getByRole('alert')).toContainText(fault);
    await expect(box(page, 'Paste a friend’s code')).toHaveValue(code);
  }
});

test('a link that the browser will not copy is selected instead', async ({ page, open }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openSheet(await open('hi-q'), 'Copy link', 'Share');
  await expect(sheet(page, 'Share').getByRole('status')).toContainText('would not copy');
  await expect(box(page, 'Link')).toBeFocused();
});

test('a linked game resumes on a reload, and starts again on a new visit', async ({ open }) => {
  const page = await open('hi-q#moves=d2-d4');
  await jump(page, 'd5-d3');
  await reload(page);
  await expect(stat(page, 'pegs')).toHaveText('30');
  await open('hi-q#moves=d2-d4');
  await expect(stat(page, 'pegs')).toHaveText('31');
});

test('games from given moves, a board or a seed enter no list', async ({ open }) => {
  const page = await open(`hi-q#moves=${SHORTEST.slice(0, -1).join(',')}`);
  await HI_Q.end(page);
  await expect(page.getByText('This game is not ranked.')).toBeVisible();
  for (const given of ['seed=42', MATCH_THREE.link]) {
    await getUnderway(MATCH_THREE, await open(`match-3#${given}&mode=relaxed`));
    await MATCH_THREE.end(page);
    await expect(entries(page)).toHaveCount(0);
  }
  await open('connect-four#moves=717171');
  await page.keyboard.press('7');
  await expect(cell(page, 'G4, red')).toBeAttached();
  expect(Object.keys(await stored(page)).filter((key) => /scores|attempts/.test(key))).toEqual([]);
});

test('a second visit to the link in the address starts it again, and a reload keeps what follows', async ({ open }) => {
  const page = await open('hi-q#moves=d2-d4');
  await jump(page, 'd5-d3');
  await followLink(page, 'moves=d2-d4');
  await expect(stat(page, 'pegs')).toHaveText('31');
  await jump(page, 'b3-d3', 'c1-c3');
  await reload(page);
  await expect(stat(page, 'pegs')).toHaveText('29');
});
