// Links with the real clipboard and the real history. Reading and refusing them is tested natively.

import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { button, cell, stat } from './support/page.js';
import { followLink, openSheet, reload, sheet } from './support/shell.js';
import { expect, ready, test } from './support/test.js';

const { choose, expectPosition, getUnderway, HI_Q } = games;

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a link is copied on a press, and pasted on another game’s page', { tag: '@http' }, async ({ open, site }) => {
  const page = await open('hi-q');
  const shared = await getUnderway(HI_Q, page);
  const share = await openSheet(page, 'Share');
  await expect(box(page, 'Code')).toHaveValue('hi-q#moves=d2-d4');
  await button(page, 'Copy link').click();
  await expect(share.getByRole('status')).toHaveText('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site}hi-q.html#moves=d2-d4`);

  await openSheet(await open('connect-four'), 'Share');
  await box(page, 'Paste a friend’s code').press('ControlOrMeta+v');
  await page.keyboard.press('Enter');
  await page.waitForURL(/hi-q\.html#moves=d2-d4$/);
  await ready(page);
  await expectPosition(page, shared);
});

test('a link that the browser will not copy is selected instead', async ({ page, open }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openSheet(await open('hi-q'), 'Share');
  await button(page, 'Copy link').click();
  await expect(sheet(page, 'Share').getByRole('status')).toContainText('would not copy');
  await expect(box(page, 'Link')).toBeFocused();
});

test('a link leaves the game in progress alone, through Back and Forward', async ({ open }) => {
  const page = await open('hi-q');
  const own = await getUnderway(HI_Q, page);
  await followLink(page, HI_Q.link);
  await expect(cell(page, HI_Q.shows)).toBeVisible();
  await page.goBack();
  await expectPosition(page, own);
  await page.goForward();
  await reload(page);
  await expect(cell(page, HI_Q.shows)).toBeVisible();
  await choose(page, 'Back to it');
  await expectPosition(page, own);
  await expect(page).toHaveURL(/#continue=\w+$/);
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

test('a solver’s query opens, and becomes a link', async ({ open }) => {
  const page = await open('connect-four?pos=4453');
  await expect(cell(page, 'D2, black')).toBeVisible();
  await expect(page).toHaveURL(/connect-four\.html#moves=4453$/);
});
