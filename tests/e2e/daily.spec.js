// Today's games in a real time zone, and a result on the real clipboard. Streaks are tested natively.

import { followHints } from './support/hi-q.js';
import { start } from './support/match-3.js';
import { cellNames } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, ready, test } from './support/test.js';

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
  const copied = await copyResult(page, page);
  expect(copied).toMatch(/^Parlour #426\n🔴➖ 💎➖ 🟢⭐⭐ 🔥1\nMar 2, 2026\. Hi-Q: Perfect in 0:\d\d, with help\. Streak: 1 day\.$/);
  await page.getByRole('button', { name: 'Next: Connect Four' }).click();
  await page.waitForURL(/connect-four\.html#daily=2026-03-02$/);

  await open('index');
  await expect(dayLink(page, 'Hi-Q')).toHaveAccessibleName('Easy puzzle, Hi-Q, Done');
  expect(await copyResult(page, page)).toBe(copied);
});
