// Today's games, their streaks, and their results as text.

import { dismiss, drop } from './support/connect-four.js';
import { followHints } from './support/hi-q.js';
import { start } from './support/match-3.js';
import { button, cellNames, dialog, settled } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, ready, test } from './support/test.js';

// Noon in UTC is already the next day here.
test.use({ ...REDUCED_MOTION, timezoneId: 'Pacific/Kiritimati', permissions: ['clipboard-read', 'clipboard-write'] });

const LINKS = { 'Connect Four': 'Today’s winning line', 'Match-3': 'Today’s gems', 'Hi-Q': 'Today’s pegs' };
const item = (page, game) => page.getByRole('listitem').filter({ hasText: LINKS[game] });
const morningOf = (date) => new Date(`${date}T08:00:00+14:00`);

async function follow(page, game) {
  await item(page, game).getByRole('link').click();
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

test('the home page offers the local date’s games, with their results', { tag: '@http' }, async ({ open, page }) => {
  await page.clock.install({ time: morningOf('2026-03-02') });
  await open('index');
  await follow(page, 'Connect Four');
  await expect(page).toHaveURL(/connect-four\.html#daily=2026-03-02$/);
  expect(await layout(page)).toBe('...b......r....r.rr...b.bb...r.rbb.bbrrrbb');
  await page.clock.fastForward('05:00');
  await page.reload();
  await ready(page);
  while (!(await dialog(page).count())) {
    await page.keyboard.press('h');
    await drop(page, (await page.getByLabel(/, hint/).getAttribute('aria-label'))[0]);
  }
  await dismiss(page);
  expect(await copyResult(page, page)).toMatch(
    /^Parlour Connect Four 2026-03-02: Win in 2 solved in 5:\d\d, with a hint\. Streak: 1 day\.$/,
  );

  await open('index');
  await follow(page, 'Match-3');
  await start(page);
  expect(await layout(page)).toBe('yrybppyrpprrypypgbroororrggpoogrpprrgbgypgygppbgrgorporyybobryoy');
  await page.clock.fastForward('02:00');
  await settled(page);
  expect(await copyResult(page, page)).toBe('Parlour Match-3 2026-03-02: 0 points, level 1. Streak: 1 day.');

  await open('index');
  await follow(page, 'Hi-Q');
  expect(await layout(page)).toBe('....p.....pp...pp.pp.............');
  await followHints(page);
  await open('index');
  for (const game of Object.keys(LINKS)) await expect(item(page, game)).toContainText('Streak: 1 day');
  expect(await copyResult(item(page, 'Hi-Q'), page)).toMatch(/^Parlour Hi-Q 2026-03-02: Perfect in 0:\d\d, with help/);
});

test('a streak grows day by day, and neither a past day nor "Show me" keeps it alive', async ({ open, page }) => {
  await page.clock.install({ time: morningOf('2026-03-01') });
  await open('index');
  await page.clock.fastForward('24:00:00');
  for (const streak of ['1 day', '2 days']) {
    await follow(page, 'Hi-Q');
    await followHints(page);
    await expect(page.getByRole('main')).toContainText(`Streak: ${streak}`);
    await open('index');
    // Midnight passes with the page open.
    await page.clock.fastForward('24:00:00');
    await expect(item(page, 'Hi-Q')).toContainText(`Streak: ${streak}. Keep it going.`);
  }

  await follow(page, 'Hi-Q');
  await button(page, 'Show me').click();
  await button(page, 'Pause').click();
  await followHints(page);
  await page.clock.setSystemTime(morningOf('2026-03-05'));
  await open('hi-q#daily=2026-03-04');
  await followHints(page);
  await open('index');
  await expect(item(page, 'Hi-Q')).toContainText('Finish it to start a streak.');
});
