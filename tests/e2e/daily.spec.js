// Today's games in a real time zone, and a result on the real clipboard. Streaks are tested natively.

import { outwaitDoubleClick } from './support/any-browser.js';
import { dismiss } from './support/connect-four.js';
import { followHints } from './support/hi-q.js';
import { start } from './support/match-3.js';
import { button, cellNames, settled } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, expectAccessible, ready, test } from './support/test.js';

// Noon in UTC is already the next day here.
test.use({ ...REDUCED_MOTION, timezoneId: 'Pacific/Kiritimati', permissions: ['clipboard-read', 'clipboard-write'] });

const dayLink = (scope, game) => scope.getByRole('link', { name: `, ${game}` });
const morningOf = (date) => new Date(`${date}T08:00:00+14:00`);

async function follow(page, game) {
  await dayLink(page, game).click();
  await page.waitForURL(/#daily=/);
  await ready(page);
}

async function copyResult(scope, page) {
  await scope.getByRole('button', { name: 'Copy result' }).click();
  await expect(scope.getByRole('button', { name: 'Copied' })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Each hole or cell that is not empty, or each tile's initial. */
const layout = async (page) =>
  (await cellNames(page))
    .map((name) => name.split(', ')[1])
    .map((contents) => (contents === 'empty' ? '.' : contents[0]))
    .join('');

test('the home page offers the local date’s games, and copies a result', async ({ open, page }) => {
  await page.clock.install({ time: morningOf('2026-03-02') });
  await open('index');
  await follow(page, 'Connect Four');
  await expect(page).toHaveURL(/connect-four\.html#daily=2026-03-02$/);
  expect(await layout(page)).toBe('...b......r....r.rr...b.bb...r.rbb.bbrrrbb');

  await start(await open('match-3#daily=2026-03-02'));
  expect(await layout(page)).toBe('yrybppyrpprrypypgbroororrggpoogrpprrgbgypgygppbgrgorporyybobryoy');

  await open('index');
  await follow(page, 'Hi-Q');
  expect(await layout(page)).toBe('....p.....pp...pp.pp.............');
  await followHints(page);
  expect(await copyResult(page, page)).toMatch(/^Parlour Hi-Q, Mar 2, 2026: Perfect in 0:\d\d, with help\. Streak: 1 day\.$/);

  await open('index');
  await expect(dayLink(page, 'Hi-Q')).toHaveAccessibleName('Easy puzzle, Hi-Q, Done');
  expect(await copyResult(page, page)).toMatch(/^Parlour, Mar 2, 2026\nHi-Q: Perfect in 0:\d\d, with help\nStreak: 1 day$/);
});

test('a past day is played from the calendar, and comes back marked as late', async ({ open, page }) => {
  await page.clock.install({ time: morningOf('2026-03-03') });
  await open('index');
  await page.getByRole('button', { name: 'Calendar' }).dblclick();
  const calendar = page.getByRole('dialog', { name: 'Calendar' });
  await outwaitDoubleClick();
  await calendar.getByRole('button', { name: 'Monday, March 2, 2026' }).click();
  await expect(calendar.locator('.thumb:not(.empty)')).toHaveCount(3);
  await expectAccessible(page);
  await dayLink(calendar, 'Hi-Q').click();
  await page.waitForURL(/#daily=2026-03-02$/);
  await ready(page);
  await followHints(page);
  expect(await copyResult(page, page)).toMatch(/Played late\.$/);

  await open('index');
  await expect(page.getByRole('img', { name: 'Monday, March 2, 2026, played late' })).toBeVisible();
  await expect(page.getByText('Finish one to start a streak.')).toBeVisible();
  await expectAccessible(page);
});

test('yesterday’s solved puzzle shows its date, and leads to today’s', async ({ open, page }) => {
  await page.clock.install({ time: morningOf('2026-03-02') });
  await open('connect-four#daily=2026-03-02');
  for (let move = 0; move < 2; move++) {
    await page.keyboard.press('h');
    await page.keyboard.press('Enter');
    await settled(page);
  }
  await dismiss(page);
  await page.clock.setSystemTime(morningOf('2026-03-03'));
  await page.reload();
  await ready(page);
  await expect(page.getByText('Counted for Mar 2, 2026')).toBeVisible();
  await button(page, 'Today’s puzzle').click();
  await expect(page).toHaveURL(/#daily=2026-03-03$/);
});
