// Storage that is blocked, full or damaged.

import * as games from './support/games.js';
import { stat } from './support/page.js';
import { listOf, notices, openSheet, reload, store, stored, storedJson } from './support/shell.js';
import { expect, test } from './support/test.js';

const { entries, GAMES, HI_Q, playToEnd } = games;

test.use({ reducedMotion: 'reduce' });

function block() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
}

/** Fills storage to its last character, as another site's page on the same disk could. */
function fill() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.ballast = (localStorage.ballast ?? '') + 'x'.repeat(size);
    } catch {
      // That much did not fit; half may.
    }
  }
}

const setAside = async (page) =>
  Object.entries(await stored(page)).flatMap(([key, text]) => (key.startsWith('parlour.set-aside.') ? [text] : []));

/** A stored value without its times, which opening a game adds to. */
const timeless = (text) => JSON.parse(text, (name, value) => (/^(elapsed_ms|saved_at)$/.test(name) ? 0 : value));

/** Each takes a sound value, and says whether the first of a list's two entries can still be read. */
const DAMAGE = {
  truncated: { spoil: (text) => text.slice(0, -12), salvages: true },
  'of the wrong type': { spoil: () => '[7,"seven"]', salvages: false },
  'from a later version': { spoil: (text) => text.replace('"version":1', '"version":99'), salvages: false },
};

for (const game of GAMES) {
  test.describe(game.title, () => {
    for (const [state, prepare] of Object.entries({ blocked: block, full: fill })) {
      test(`plays to its end with storage ${state}, and says so`, async ({ page, open }) => {
        await page.addInitScript(prepare);
        await open(game.slug);
        await expect(notices(page).getByRole('alert')).toContainText('scores will not be kept');
        await playToEnd(game, page);
        await expect(entries(page)).toHaveCount(1);
      });
    }

    test('opens with any one value damaged, sets it aside and leaves the rest', async ({ page, open }) => {
      await games.getUnderway(game, await open(game.slug));
      await open('index');
      const save = await storedJson(page, `parlour.save.${game.slug}`);
      const sound = {
        [`parlour.save.${game.slug}`]: JSON.stringify(save),
        [`parlour.save.${game.slug}.linked`]: JSON.stringify({ ...save, id: 'linked' }),
        [`parlour.shelf.${game.slug}`]: JSON.stringify({ version: 1, entries: [{ ...save, id: 'shelved' }] }),
        'parlour.settings': '{"version":1,"theme":"dark","name":"Grace Hopper"}',
      };
      const keys = Object.keys(sound);
      for (const [index, key] of keys.entries()) {
        // Every value meets every kind of damage, in one game or another.
        const { spoil } = Object.values(DAMAGE)[(index + GAMES.indexOf(game)) % 3];
        await page.evaluate(() => localStorage.clear());
        await store(page, { ...sound, [key]: spoil(sound[key]) });
        // The settings list unfinished games, so they read every save.
        await openSheet(await open(game.slug), 'Settings');
        await expect(notices(page).getByRole('alert'), key).toContainText('set aside');
        await open('index');
        expect(await setAside(page)).toEqual([spoil(sound[key])]);
        for (const other of keys.filter((each) => each !== key)) {
          expect(timeless((await stored(page))[other]), other).toEqual(timeless(sound[other]));
        }
      }
    });

    test('keeps the sound entries of a damaged list, and the damaged text', async ({ page, open }) => {
      const list = JSON.parse(listOf(game.list, ['Ada', 'Broken', 'Grace']));
      list.entries[1].mark = 'quick';
      await store(await open('index'), { [game.list]: JSON.stringify(list) });
      await playToEnd(game, await open(game.slug));
      await expect(entries(page)).toContainText(['', 'Ada', 'Grace']);
      await expect(entries(page)).toHaveCount(3);
      expect(await setAside(page)).toEqual([JSON.stringify(list)]);
    });
  });
}

for (const [kind, { spoil, salvages }] of Object.entries(DAMAGE)) {
  test(`a list that is ${kind} is never lost to a new entry`, async ({ page, open }) => {
    const damaged = spoil(listOf(HI_Q.list, ['Ada', 'Grace']));
    await store(await open('index'), { [HI_Q.list]: damaged });
    await playToEnd(HI_Q, await open('hi-q'));
    await reload(page);
    await expect(entries(page)).toHaveCount(salvages ? 2 : 1);
    expect(await setAside(page)).toEqual([damaged]);
  });
}

test('storage that fills in mid-game is noticed, and a damaged value is then left in place', async ({ open }) => {
  const page = await open('hi-q');
  await HI_Q.approachEnd(page);
  await store(page, { [HI_Q.list]: 'not a list' });
  await page.evaluate(fill);
  await HI_Q.end(page);
  await expect(notices(page)).toContainText('scores will not be kept');
  await expect(entries(page)).toHaveCount(1);
  expect(await page.evaluate((key) => localStorage[key], HI_Q.list)).toBe('not a list');
});

test('with storage blocked, settings and the way back last for the visit', async ({ page, open }) => {
  await page.addInitScript(block);
  await games.getUnderway(HI_Q, await open('hi-q'));
  await HI_Q.abandon(page);
  await openSheet(page, 'Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await games.choose(page, 'Bring back');
  await expect(stat(page, 'pegs')).toHaveText('31');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('stored data stops growing, however many games are left unfinished', async ({ open }) => {
  const page = await open('hi-q');
  const sizeAfterGames = async (count) => {
    for (let game = 0; game < count; game += 1) {
      await HI_Q.move(page);
      await HI_Q.abandon(page);
    }
    return JSON.stringify(await stored(page)).length;
  };
  const full = await sizeAfterGames(9);
  // One more game would add 200 characters; the digits of the times may differ.
  expect(await sizeAfterGames(3)).toBeLessThan(full + 50);
  expect(Object.keys(await stored(page)).filter((key) => !key.startsWith('parlour.'))).toEqual([]);
});
