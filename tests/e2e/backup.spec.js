// A backup as a real file. What an import merges, and says, is tested natively.

import { readFile } from 'node:fs/promises';

import * as games from './support/games.js';
import { button } from './support/page.js';
import { backupOf, importFile, listOf, openSheet, sheet, store, stored } from './support/shell.js';
import { expect, test } from './support/test.js';

const { HI_Q } = games;

test.use({ reducedMotion: 'reduce' });

const outcome = (page, role) => sheet(page, 'Settings').getByRole(role);
const clearStorage = (page) => page.evaluate(() => localStorage.clear());
const BACKUP = backupOf({ [HI_Q.list]: JSON.parse(listOf(HI_Q.list, ['Zoë', '李雷 🎲'])) });

test.describe('by touch', () => {
  test.use(games.PHONE);

  test('an exported file brings back a game, a list and the settings', { tag: '@http' }, async ({ page, open }) => {
    const left = await games.getUnderway(HI_Q, await open('hi-q'));
    await store(page, { [HI_Q.list]: listOf(HI_Q.list, ['Ada', 'Grace']) });
    await openSheet(await open('index'), 'Settings');
    await games.press(page.getByRole('radio', { name: 'Dark' }));
    const [download] = await Promise.all([page.waitForEvent('download'), games.press(button(page, 'Export backup'))]);
    expect(download.suggestedFilename()).toMatch(/^parlour-backup-\d{4}-\d\d-\d\d\.json$/);
    const file = await readFile(await download.path());

    await clearStorage(page);
    await openSheet(await open('hi-q'), 'Settings');
    // The status is there before it has anything to say, or screen readers would not speak it.
    await expect(outcome(page, 'status')).toBeEmpty();
    for (const said of ['Backup imported.', /already here/]) {
      await importFile(page, file);
      await expect(outcome(page, 'status')).toHaveText(said);
    }
    await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
    await games.expectPosition(page, left);
    expect((await stored(page))[HI_Q.list]).toContain('Grace');
  });
});

test('a huge file is refused, and a closed picker changes nothing', async ({ open }) => {
  const page = await open('index');
  const settings = await openSheet(page, 'Settings');
  await page.getByLabel('Import backup').dispatchEvent('cancel', { bubbles: true });
  await expect(settings).toBeVisible();
  // It is made in the page, since sending that much there takes seconds.
  await page.getByLabel('Import backup').evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(64 * 1024 * 1024 + 1)], 'backup.json'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(outcome(page, 'alert')).toContainText('limit of 64 MB');
  expect(await stored(page)).toEqual({});
});

test('a file that is still being read when the settings close is imported', async ({ open }) => {
  const page = await open('index');
  await openSheet(page, 'Settings');
  await page.evaluate(() => {
    const closeSettings = () => document.querySelector('dialog [aria-label="Close"]').click();
    addEventListener('change', closeSettings, { once: true });
  });
  await importFile(page, BACKUP);
  await expect(page.getByRole('alert')).toContainText('Backup imported.');
  await expect(sheet(page, 'Settings')).toBeHidden();
});
