// What earlier releases really stored, in a real browser. That every value comes through is tested natively, on the same files.

import { readFile } from 'node:fs/promises';
import path from 'node:path';

import { seed } from './support/any-browser.js';
import { openTopTen } from './support/hi-q.js';
import { button, cell, stat, topTen } from './support/page.js';
import { checkout } from './support/settings.js';
import { importFile, notices, openSheet, stored } from './support/shell.js';
import { expect, test } from './support/test.js';

const fixture = (release, name) =>
  readFile(path.join(checkout, 'crates/parlour-records/tests/records/fixtures', release, name), 'utf8');

async function storageOf(release) {
  const rows = (await fixture(release, 'stored.tsv')).trimEnd().split(/\r?\n/);
  return Object.fromEntries(rows.map((row) => row.split('\t')));
}

const keysOfVersionOne = async (page) =>
  Object.keys(await stored(page)).filter((key) => !/^parlour\.(shared|player|game|archive)\./.test(key));

/** Each checks some of what its release showed of the data, through `open`. */
const SHOWN = {
  async '557e267'(open) {
    const page = await open('connect-four');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    for (const name of ['D1, red', 'D2, red', 'D3, black', 'E1, black']) await expect(cell(page, name)).toBeVisible();
    await open('connect-four#continue=1c8947027d6d3002');
    await expect(page.getByRole('main')).toContainText(/José.*Renée|Renée.*José/s);
    await open('match-3');
    await expect(stat(page, 'score')).toHaveText('340');
    await open('hi-q');
    await expect(stat(page, 'pegs')).toHaveText('29');
    await expect(button(page, 'Redo')).toBeEnabled();
    await openTopTen(page);
    await expect(topTen(page).first()).toContainText('Renée');
  },
  async '8e69f79'(open) {
    const page = await open('index');
    await expect(page.getByText('5 jours d’affilée, c’est ton record.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Søren, Puissance 4, À toi de jouer' })).toBeVisible();
    await open('connect-four');
    await expect(stat(page, 'match')).toHaveText('2–1');
    await open('match-3');
    await expect(stat(page, 'score')).toHaveText('90');
    await open('hi-q');
    await expect(stat(page, 'pegs')).toHaveText('4');
  },
};

for (const [release, expectShown] of Object.entries(SHOWN)) {
  test.describe(`from ${release}`, () => {
    test.use({ timezoneId: 'UTC' });
    test.beforeEach(({ page, problems }) => {
      // One match is live, with a relay on a port that browsers refuse to reach.
      problems.allow(/http:\/\/127\.0\.0\.1:9\/parlour-/);
      return page.clock.install({ time: new Date('2026-03-08T12:30:00Z') });
    });

    test('the storage opens as it was left, and its old keys go', async ({ page, open, site }) => {
      await seed(page, site, await storageOf(release));
      await expectShown(open);
      await expect(notices(page)).toBeHidden();
      expect(await keysOfVersionOne(page)).toEqual([]);
    });

    test('the backup imports after an editor has saved it as UTF-16', { tag: release === '8e69f79' ? [] : '@long' }, async ({ page, open }) => {
      await openSheet(await open('index'), 'Settings');
      const file = Buffer.from(`\uFEFF${await fixture(release, 'backup.json')}`, 'utf16le');
      await importFile(page, release === '557e267' ? file : file.swap16());
      await expect(page.getByRole('dialog').getByRole('status')).toContainText(/import/);
      await expectShown(open);
    });
  });
}

test('a backup that was saved in an old Windows encoding is refused, as it would spoil names', async ({ page, open }) => {
  await openSheet(await open('index'), 'Settings');
  await importFile(page, Buffer.from(await fixture('8e69f79', 'backup.json'), 'latin1'));
  await expect(page.getByRole('dialog')).toContainText('not text in UTF-8 or UTF-16');
});

test('storage that is too full to migrate is left as it was, and the next visit finishes', async ({ page, open, site }) => {
  const released = await storageOf('557e267');
  await seed(page, site, released, { room: 1000 });
  await open('hi-q');
  await expect(notices(page)).toContainText('blocked or full');
  await expect(stat(page, 'pegs')).toHaveText('29');
  expect(await stored(page)).toMatchObject(released);

  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith('ballast') && localStorage.removeItem(key)));
  await SHOWN['557e267'](open);
  expect(await keysOfVersionOne(page)).toEqual([]);
});
