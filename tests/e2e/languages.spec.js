// Loading and changing the language, and every screen in a longer one.

import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { allWords, clippedText } from '../screens/support/language.js';
import { allScreens } from '../screens/support/screens.js';
import { reach } from '../screens/support/steps.js';
import { copySiteWithPseudoLanguage, PSEUDO, PSEUDO_NAME, toPseudo } from './support/pseudo-language.js';
import { folderUrl } from './support/settings.js';
import { test as base, expect, ready } from './support/test.js';

const test = base.extend({
  folder: async ({}, use) => {
    const folder = await copySiteWithPseudoLanguage();
    await use(folder);
    await rm(folder, { recursive: true });
  },
  site: ({ folder }, use) => use(folderUrl(folder)),
});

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

const NARROW = { width: 320, height: 568 };
/** Most of a screen's time goes on waiting between its steps, so several are reached at once. */
const TABS = 4;
/** Many times what a screen needs, so that only one that hangs runs out. */
const MS_PER_SCREEN = 20_000;

async function faultsOf(tab, site, screen) {
  try {
    await tab.emulateMedia({ reducedMotion: screen.moving ? 'no-preference' : 'reduce' });
    await reach(tab, site, { stored: {}, ...screen, language: PSEUDO });
    // What the screen was given, such as a name or a link's field, comes back as it was.
    const inputs = JSON.stringify([screen.address, screen.stored, screen.steps?.map((step) => step.type)]);
    const given = new Set(decodeURIComponent(inputs).match(/\p{L}+/gu));
    const isEnglish = (word) => word.length > 2 && /[aeiou]/i.test(word) && !given.has(word);
    const english = (await tab.evaluate(allWords)).filter(isEnglish);
    const clipped = await tab.evaluate(clippedText);
    return [...english.map((word) => `not translated: ${word}`), ...clipped.map((text) => `clipped: ${text}`)];
  } catch (error) {
    return [`not reached: ${error.message}`];
  } finally {
    // A screen may end in the middle of a drag.
    await tab.mouse.up();
  }
}

const screens = await allScreens();

for (const name of new Set(screens.map((screen) => screen.page))) {
  test(`${name}: no text is clipped or hard-coded in a language 40% longer, at 320 px`, async ({ browser, site }) => {
    const waiting = screens.filter((screen) => screen.page === name);
    test.setTimeout(waiting.length * MS_PER_SCREEN);
    const faults = [];
    const work = async () => {
      // A new tab costs more than most screens do, so each is used again.
      const tab = await browser.newPage({ viewport: NARROW });
      for (let screen = waiting.shift(); screen; screen = waiting.shift()) {
        faults.push(...(await faultsOf(tab, site, screen)).map((fault) => `${screen.name}: ${fault}`));
      }
      await tab.close();
    };
    await Promise.all(Array.from({ length: TABS }, work));
    expect(faults).toEqual([]);
  });
}

test('the checks find text that is clipped or hard-coded', async ({ page, site }) => {
  await page.setViewportSize(NARROW);
  await reach(page, site, { address: 'index.html', language: PSEUDO });
  const faulty = {
    narrow: 'width: 20px; overflow: hidden',
    low: 'height: 4px; overflow: hidden',
    outside: 'position: fixed; left: 310px',
  };
  await page.evaluate((styles) => {
    for (const [textContent, style] of Object.entries(styles)) {
      document.body.prepend(Object.assign(document.createElement('p'), { textContent, style }));
    }
  }, faulty);
  expect((await page.evaluate(clippedText)).sort()).toEqual(Object.keys(faulty).sort());
  expect(await page.evaluate(allWords)).toEqual(expect.arrayContaining(Object.keys(faulty)));
});
