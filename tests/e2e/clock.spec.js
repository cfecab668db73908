// Times stay right whatever happens to the calendar or the page. Playwright's clock skips the waiting.

import * as games from './support/games.js';
import { stat } from './support/page.js';
import { backupOf, importFile, openSheet, reload, setHidden, storedJson } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

const { getUnderway, HI_Q, MATCH_THREE } = games;
const [HOUR, YEAR] = [3_600_000, 31_536_000_000];

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ context }) => context.clock.install());

/** Returns a check that the game's clock has gained `seconds` since now, and no more than really passed besides. */
async function watchClock(game, page) {
  const [began, reading] = [performance.now(), await game.seconds(page)];
  return async (seconds) => {
    await expect.poll(async () => (await game.seconds(page)) - reading).toBeGreaterThanOrEqual(seconds);
    const gained = (await game.seconds(page)) - reading;
    expect(gained).toBeLessThanOrEqual(seconds + (performance.now() - began) / 1000 + 2);
  };
}

for (const game of games.GAMES) {
  test.describe(game.title, () => {
    test('ignores a calendar that is set back or forward', async ({ open }) => {
      const page = await open(game.slug);
      await getUnderway(game, page);
      const expectGain = await watchClock(game, page);
      for (const [round, shift] of [-YEAR, YEAR].entries()) {
        await page.clock.setSystemTime(Date.now() + shift);
        await page.clock.fastForward(10_000);
        await expectGain(10 * (round + 1));
        await reload(page);
        await expectGain(10 * (round + 1));
        await game.carryOn(page);
      }
    });

    test('stops its clock while hidden, closed, or left for Back and Forward', { tag: '@http' }, async ({ open }) => {
      const page = await open(game.slug);
      const left = await getUnderway(game, page);
      const expectGain = await watchClock(game, page);
      const absences = [
        [() => setHidden(page, true), () => setHidden(page, false)],
        [() => open('index'), () => page.goBack().then(() => ready(page))],
        [() => page.goto('about:blank'), () => open(game.slug)],
      ];
      for (const [round, [leave, comeBack]] of absences.entries()) {
        await leave();
        await page.clock.fastForward(HOUR);
        await comeBack();
        await game.carryOn(page);
        await page.clock.fastForward(3000);
        await expectGain(3 * (round + 1));
        await games.expectPosition(page, left);
      }
    });
  });
}

test('a page that the browser froze for Back and Forward catches up with storage', async ({ open }) => {
  const page = await open('hi-q');
  await getUnderway(HI_Q, page);
  const transition = (type) =>
    page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  await transition('pagehide');
  await page.clock.fastForward(HOUR);
  await page.evaluate(() => {
    const save = JSON.parse(localStorage['parlour.save.hi-q']);
    const later = { round: 'moves=d2-d4,d5-d3', place: 2, saved_at: save.saved_at + 1 };
    localStorage['parlour.save.hi-q'] = JSON.stringify({ ...save, ...later });
  });
  await transition('pageshow');
  await games.choose(page, 'Load the newer game');
  await expect(stat(page, 'pegs')).toHaveText('30');
  expect(await HI_Q.seconds(page)).toBeLessThan(600);
});

test('time is saved as it passes, in case the browser is killed', async ({ open }) => {
  const page = await open('hi-q');
  await getUnderway(HI_Q, page);
  await page.clock.fastForward(60_000);
  await expect.poll(async () => (await storedJson(page, 'parlour.save.hi-q')).elapsed_ms).toBeGreaterThan(60_000);
});

test('today’s Match-3 wins no time back by a new visit', async ({ page, open }) => {
  const today = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  await MATCH_THREE.begin(await open(`match-3#daily=${today}`));
  const expectGain = await watchClock(MATCH_THREE, page);
  await page.clock.fastForward(30_000);
  await open(`match-3#daily=${today}`);
  await expectGain(30);
});

test('"New game" has a way back although older games bear later dates', async ({ open }) => {
  const page = await open('hi-q');
  const older = { round: 'moves=b4-d4,c2-c4', place: 2, elapsed_ms: 1, saved_at: Date.now() + YEAR };
  const save = { ...older, assisted: false, ranked: true, stage: 'underway', mode: 'solo', day: null };
  const shelf = Array.from({ length: 8 }, (_, index) => ({ ...save, id: `older-${index}` }));
  await openSheet(page, 'Settings');
  await importFile(page, backupOf({ 'parlour.shelf.hi-q': { version: 1, entries: shelf } }));
  await expect(page.getByText('Backup imported.')).toBeVisible();
  await page.keyboard.press('Escape');
  const left = await getUnderway(HI_Q, page);
  await HI_Q.abandon(page);
  await reload(page);
  await HI_Q.bringBack(page);
  await games.expectPosition(page, left);
});
