// The browser's clocks and comings and goings reach the page. What it makes of them is tested natively.

import * as games from './support/games.js';
import { stat } from './support/page.js';
import { reload, setHidden, store, storedGames } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

const { getUnderway, HI_Q } = games;
const [HOUR, YEAR] = [3_600_000, 31_536_000_000];

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ context }) => context.clock.install());

test('only time in view counts, whatever the calendar does', async ({ open }) => {
  const page = await open('hi-q');
  const left = await getUnderway(HI_Q, page);
  const absences = [
    [() => setHidden(page, true), () => setHidden(page, false)],
    [() => open('index'), () => page.goBack().then(() => ready(page))],
  ];
  for (const [leave, comeBack] of absences) {
    await leave();
    await page.clock.fastForward(HOUR);
    await comeBack();
  }
  await page.clock.setSystemTime(Date.now() - YEAR);
  await page.clock.fastForward(600_000);
  await reload(page);
  await expect(stat(page, 'time')).toHaveText(/^1[01]:\d\d$/);
  await games.expectPosition(page, left);
});

test('a page that the browser froze for Back and Forward catches up with storage', async ({ open }) => {
  const page = await open('hi-q');
  await getUnderway(HI_Q, page);
  const transition = (type) =>
    page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  await transition('pagehide');
  await page.clock.fastForward(HOUR);
  const [record] = await storedGames(page, 'hi-q');
  const later = { ...record, round: 'moves=d2-d4,d5-d3', place: 2, saved_at: record.saved_at + 1 };
  await store(page, { [`parlour.game.hi-q.${record.id}`]: JSON.stringify(later) });
  await transition('pageshow');
  await games.choose(page, 'Load the newer game');
  await expect(stat(page, 'pegs')).toHaveText('30');
  expect(await HI_Q.seconds(page)).toBeLessThan(600);
});
