// Exporting everything, and importing it by merging.

import { readFile } from 'node:fs/promises';

import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { button, stat } from './support/page.js';
import { backupOf, importFile, listOf, notices, openSheet, sheet, store, stored } from './support/shell.js';
import { expect, test } from './support/test.js';

const { entries, expectPosition, GAMES, HI_Q } = games;

test.use({ reducedMotion: 'reduce' });

const outcome = (page, role) => sheet(page, 'Settings').getByRole(role);
const clearStorage = (page) => page.evaluate(() => localStorage.clear());
const BACKUP = backupOf({ [HI_Q.list]: JSON.parse(listOf(HI_Q.list, ['Zoë', '李雷 🎲'])) });

async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), games.press(button(page, 'Export backup'))]);
  expect(download.suggestedFilename()).toMatch(/^parlour-backup-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path());
}

test.describe('by touch', () => {
  test.use(games.PHONE);

  test('one file carries every game, list and setting', { tag: '@http' }, async ({ page, open }) => {
    const left = new Map();
    for (const game of GAMES) {
      left.set(game, await games.getUnderway(game, await open(game.slug)));
      await store(page, { [game.list]: listOf(game.list, ['Ada', 'Grace']) });
    }
    await openSheet(await open('index'), 'Settings');
    await games.press(page.getByRole('radio', { name: 'Dark' }));
    const values = async () => Object.entries(await stored(page)).map(([key, text]) => [key, JSON.parse(text)]);
    const [file, before] = [await exportFile(page), Object.fromEntries(await values())];
    expect(file.toString()).not.toContain('04/15');

    await clearStorage(page);
    await openSheet(await open('index'), 'Settings');
    for (const said of ['Backup imported.', /already here/]) {
      await importFile(page, file);
      await expect(outcome(page, 'status')).toHaveText(said);
      expect(Object.fromEntries(await values())).toEqual(before);
    }
    await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
    for (const game of GAMES) await expectPosition(await open(game.slug), left.get(game));
  });
});

for (const game of GAMES) {
  test(`${game.title} shows an imported game at once`, async ({ page, open }) => {
    const left = await games.getUnderway(game, await open(game.slug));
    await openSheet(page, 'Settings');
    const file = await exportFile(page);
    await clearStorage(await open('index'));
    await openSheet(await open(game.slug), 'Settings');
    await importFile(page, file);
    await expectPosition(page, left);
    await games.choose(page, 'Close');
    await expect(notices(page)).toBeHidden();
    await game.carryOn(page);
    expect(await games.advance(game, page)).not.toEqual(left);
  });
}

test('an import adds to the scores, and neither replaces nor rewinds the game in progress', async ({ open }) => {
  const page = await open('hi-q');
  await games.playToEnd(HI_Q, page);
  await button(page, 'New game').click();
  await jump(page, 'd2-d4');
  await openSheet(page, 'Settings');
  const { data } = JSON.parse(await exportFile(page));
  await page.keyboard.press('Escape');
  await jump(page, 'd5-d3');
  const other = { ...data['parlour.save.hi-q'], id: 'other', round: 'moves=b4-d4' };
  await openSheet(page, 'Settings');
  for (const file of [backupOf(data), backupOf({ 'parlour.save.hi-q': other }), BACKUP]) {
    await importFile(page, file);
    await expect(outcome(page, 'status')).toContainText('Backup imported.');
  }
  await expect(sheet(page, 'Settings').getByRole('listitem')).toContainText(['1 move']);
  await page.keyboard.press('Escape');
  await expect(entries(page)).toHaveCount(3);
  await expect(stat(page, 'pegs')).toHaveText('30');
});

test('a file that went through an editor or Windows imports the same', async ({ open }) => {
  const page = await open('index');
  await openSheet(page, 'Settings');
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const edited = JSON.stringify(JSON.parse(BACKUP), reversed, '\t').replaceAll('\n', '\r\n');
  const utf16 = () => Buffer.from(`\uFEFF${edited}`, 'utf16le');
  const results = new Set();
  for (const file of [BACKUP, edited, `\uFEFF${BACKUP}`, utf16(), utf16().swap16()]) {
    await clearStorage(page);
    await importFile(page, file);
    await expect.poll(async () => (await stored(page))[HI_Q.list]).toContain('李雷 🎲');
    results.add(JSON.stringify(await stored(page)));
  }
  expect(results.size).toBe(1);
});

test('a wrong file names its fault and changes nothing', async ({ open }) => {
  const page = await open('index');
  await store(page, { [HI_Q.list]: listOf(HI_Q.list, ['Ada']) });
  const before = await stored(page);
  await openSheet(page, 'Settings');
  const halfSound = backupOf({ ...JSON.parse(BACKUP).data, 'parlour.settings': { version: 1, theme: 7 } });
  for (const [file, fault] of [
    ['', 'empty'],
    [BACKUP.slice(0, -20), 'cut short'],
    ['scores', 'not valid JSON'],
    ['[1, 2]', 'not a Parlour backup'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), 'not text in UTF-8 or UTF-16'],
    [BACKUP.replace('"version":1', '"version":99'), 'later version'],
    [halfSound, 'parlour.settings'],
    [BACKUP.padEnd(2 * 1024 * 1024 + 1), 'limit of 2 MB'],
  ]) {
    await importFile(page, file);
    await expect(outcome(page, 'alert')).toContainText(fault);
    expect(await stored(page)).toEqual(before);
  }
});

test('closing the file picker leaves the settings open', async ({ open }) => {
  const page = await open('index');
  const settings = await openSheet(page, 'Settings');
  await page.getByLabel('Import backup').dispatchEvent('cancel', { bubbles: true });
  await expect(settings).toBeVisible();
});
