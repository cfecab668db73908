// Two tabs of one browser.

import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { stat } from './support/page.js';
import { listOf, notices, openSheet, reload, setHidden, sheet, store, storedJson } from './support/shell.js';
import { expect, test } from './support/test.js';

const { advance, choose, entries, expectPosition, getUnderway, HI_Q, MATCH_THREE } = games;

test.use({ reducedMotion: 'reduce' });

/** Plays a move in one tab, then another in a second tab. Returns both tabs and both positions. */
async function overtake(game, open, context) {
  const first = await open(game.slug);
  const older = await getUnderway(game, first);
  await setHidden(first, true);
  const second = await open(game.slug, await context.newPage());
  await game.carryOn(second);
  const newer = await advance(game, second);
  await setHidden(second, true);
  await setHidden(first, false);
  await expect(sheet(first, 'Paused')).toContainText('another tab');
  return { first, second, older, newer };
}

for (const game of games.GAMES) {
  test.describe(game.title, () => {
    test('pauses over a newer save, and loads it', async ({ open, context }) => {
      await context.clock.install();
      const { first, newer } = await overtake(game, open, context);
      const paused = await game.seconds(first);
      await context.clock.fastForward(60_000);
      expect(await game.seconds(first)).toBe(paused);
      await choose(first, 'Load the newer game');
      await expectPosition(first, newer);
      await game.carryOn(first);
      expect(await advance(game, first)).not.toEqual(newer);
      expect(await storedJson(first, `parlour.save.${game.slug}`)).toMatchObject({ place: 3, ranked: true });
    });

    test('can keep the older version too, but unranked', async ({ open, context }) => {
      const { first, older, newer } = await overtake(game, open, context);
      await choose(first, 'Keep this one');
      await reload(first);
      await expectPosition(first, older);
      await expect(first.getByText('Unranked')).toBeVisible();
      await openSheet(first, 'Settings');
      await choose(first, 'Bring back');
      await expectPosition(first, newer);
    });

    test('shows both entries in both tabs when they finish together', async ({ open, context }) => {
      const tabs = [await open(game.slug), await open(game.slug, await context.newPage())];
      for (const tab of tabs) await game.approachEnd(tab);
      await expect(notices(tabs[0])).toContainText('another tab');
      await Promise.all(tabs.map((tab) => game.end(tab)));
      for (const tab of tabs) await expect(entries(tab)).toHaveCount(2);
      expect((await storedJson(tabs[0], game.list)).entries).toHaveLength(2);
    });
  });
}

test('an entry that another tab overwrites at the same moment is merged in again', async ({ open, context }) => {
  const other = await open('index', await context.newPage());
  const page = await open('hi-q');
  await games.playToEnd(HI_Q, page);
  await store(other, { [HI_Q.list]: listOf(HI_Q.list, ['Ada']) });
  await expect(entries(page)).toHaveCount(2);
  await expect.poll(async () => (await storedJson(other, HI_Q.list)).entries).toHaveLength(2);
});

test('Escape loads the newer save, also when that has been put aside since', async ({ open, context }) => {
  const { first, second, newer } = await overtake(HI_Q, open, context);
  await HI_Q.abandon(second);
  await expect.poll(() => storedJson(first, 'parlour.shelf.hi-q')).not.toBeNull();
  await first.keyboard.press('Escape');
  await expectPosition(first, newer);
});

test('undoing "New game" does not rewind what another tab has played since', async ({ open, context }) => {
  const first = await open('hi-q');
  await getUnderway(HI_Q, first);
  const second = await open('hi-q', await context.newPage());
  await HI_Q.abandon(first);
  await expect(notices(second)).toContainText('another tab');
  const newer = await advance(HI_Q, second);
  await expect(notices(first)).toContainText('another tab');
  await HI_Q.bringBack(first);
  await choose(first, 'Load the newer game');
  await expectPosition(first, newer);
});

test('closing a tab that fell behind leaves the newer save', async ({ open, context }) => {
  const { first, second, newer } = await overtake(HI_Q, open, context);
  await first.goto('about:blank');
  await reload(second);
  await expectPosition(second, newer);
});

test('another game in another tab is offered, and neither is lost', async ({ open, context }) => {
  const [first, second] = [await open('hi-q'), await open('hi-q', await context.newPage())];
  await jump(first, 'd2-d4', 'd5-d3');
  await expect(notices(second)).toContainText('another tab');
  await jump(second, 'b4-d4');
  await choose(first, 'Load it');
  await expect(stat(first, 'pegs')).toHaveText('31');
  await openSheet(first, 'Settings');
  await choose(first, 'Bring back');
  await expect(stat(first, 'pegs')).toHaveText('30');
});

test('a game that goes on beside another wins no time back by a reload', async ({ open, context }) => {
  await context.clock.install();
  const [first, second] = [await open('match-3'), await open('match-3', await context.newPage())];
  const left = await getUnderway(MATCH_THREE, first);
  await getUnderway(MATCH_THREE, second);
  await second.goto('about:blank');
  await MATCH_THREE.carryOn(first);
  const before = await MATCH_THREE.seconds(first);
  await context.clock.fastForward(20_000);
  await reload(first);
  await expectPosition(first, left);
  expect(await MATCH_THREE.seconds(first)).toBeGreaterThanOrEqual(before + 20);
});

test('a change of settings reaches the other tab at once', async ({ open, context }) => {
  const tabs = [await open('hi-q'), await open('index', await context.newPage())];
  for (const tab of tabs) await openSheet(tab, 'Settings');
  await tabs[1].getByRole('radio', { name: 'Dark' }).check();
  await expect(tabs[0].getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(tabs[0].locator('html')).toHaveAttribute('data-theme', 'dark');
});
