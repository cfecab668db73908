// Loading and changing the language.

import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { PSEUDO, PSEUDO_NAME, test, toPseudo } from './support/pseudo-language.js';
import { expect, ready } from './support/test.js';

const html = (page) => page.locator('html');
const settingsButton = (page, name) => page.getByRole('button', { name, exact: true });

test.describe('in a browser that asks for another language', () => {
  test.use({ locale: `${PSEUDO}-CA` });

  test('the first drawing is in it, and a choice in Settings changes every tab', async ({ context, open, page }) => {
    await page.addInitScript(() => {
      const watcher = new MutationObserver(() => (self.firstHeader ??= document.querySelector('header')?.outerHTML));
      watcher.observe(document, { childList: true, subtree: true });
    });
    await open('hi-q');
    expect(await page.evaluate(() => self.firstHeader)).toContain(toPseudo('Settings'));
    await expect(html(page)).toHaveAttribute('lang', PSEUDO);
    await expect(page).toHaveTitle(toPseudo('Hi-Q · Parlour'));

    const other = await open('index', await context.newPage());
    await settingsButton(other, toPseudo('Settings')).click();
    await other.getByRole('radio', { name: 'English' }).check();
    await expect(other.getByRole('dialog', { name: 'Settings' }).getByRole('radio', { name: 'English' })).toBeFocused();
    await expect(page).toHaveTitle('Hi-Q · Parlour');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.reload();
    await ready(page);
    await expect(html(page)).toHaveAttribute('lang', 'en');
    expect(requests.filter((url) => url.includes('/text-'))).toEqual([]);

    await other.getByRole('radio', { name: PSEUDO_NAME }).check();
    await expect(settingsButton(page, toPseudo('Settings'))).toBeVisible();
  });

  test('a damaged catalogue gives English and a notice', async ({ folder, open, page, problems }) => {
    const file = path.join(folder, 'assets', `text-${PSEUDO}.js`);
    await writeFile(file, (await readFile(file, 'utf8')).replace(/= "[^]*/, '= "cut short'));
    problems.allow(/Invalid or unexpected token/);
    await open('index');
    await expect(page.getByText(`The text in ${PSEUDO_NAME} is missing or damaged`).first()).toBeVisible();
    await expect(html(page)).toHaveAttribute('lang', 'en');
  });

  test('the loader speaks it too', async ({ folder, page, site }) => {
    await writeFile(path.join(folder, 'www', 'bundle', 'index.js'), '');
    await page.goto(`${site}index.html`);
    await expect(page.getByRole('alert')).toContainText(toPseudo('A file is missing'));
    await expect(html(page)).toHaveAttribute('lang', PSEUDO);
  });
});
