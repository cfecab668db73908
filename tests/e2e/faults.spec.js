// What a page does without a part of the browser or of its own folder.

import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { outwaitDoubleClick } from './support/any-browser.js';
import { drop, playComputer, tokens } from './support/connect-four.js';
import * as games from './support/games.js';
import { button, cell, stat } from './support/page.js';
import { folderUrl, oneOfSweep, siteFolder } from './support/settings.js';
import { notices, openSheet, stored } from './support/shell.js';
import { expect, ready, test as base } from './support/test.js';

const { GAMES, getUnderway, HI_Q } = games;
const PAGES = ['index', ...GAMES.map(({ slug }) => slug)];
const SLOW = { timeout: 45_000 };

const test = base.extend({
  /** Rewrites a file in a copy of the folder, or deletes it if `change` gives nothing. Returns the copy's address. */
  spoil: async ({ problems }, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    for (const part of ['www', 'images', 'assets', ...PAGES.map((name) => `${name}.html`)]) {
      await cp(path.join(siteFolder, part), path.join(folder, part), { recursive: true });
    }
    problems.allowFolder(folderUrl(folder));
    await use(async (name, change) => {
      const changed = change(await readFile(path.join(siteFolder, name), 'utf8'));
      await (changed === undefined ? rm(path.join(folder, name)) : writeFile(path.join(folder, name), changed));
      return folderUrl(folder);
    });
    await rm(folder, { recursive: true, force: true });
  },
});

test.use({ reducedMotion: 'reduce' });

/** What can happen to a script whose second half is base64. */
const DAMAGE = {
  missing: () => undefined,
  'cut short': (text) => text.slice(0, -9000),
  altered: (text) => `${text.slice(0, -9000)}${'A'.repeat(400)}${text.slice(-8600)}`,
};
const DAMAGE_IS_LOGGED = /ERR_FILE_NOT_FOUND|Invalid or unexpected token/;

/** Makes the module's next reading of a property end in a real trap, as a panic does. */
function trapOn([type, property]) {
  // (module (func (export "f") unreachable))
  const bytes = Uint8Array.from(atob('AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs='), (each) => each.charCodeAt(0));
  const get = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f;
  Object.defineProperty(self[type].prototype, property, { get });
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every page says so', async ({ page, site }) => {
    for (const name of PAGES) {
      await page.goto(`${site}${name}.html`);
      await expect(page.getByRole('main')).toContainText('JavaScript');
      await expect(page.getByRole('main')).toBeVisible();
    }
  });
});

test('without WebAssembly every page says so', async ({ page, site }) => {
  await page.addInitScript(() => delete self.WebAssembly);
  for (const name of PAGES) {
    await page.goto(`${site}${name}.html`);
    await expect(page.getByRole('alert')).toContainText('WebAssembly is off');
  }
});

/** Scripts that run before the page's own, each of which takes something from the style sheets. */
const OLD_BROWSERS = {
  'nested rules': () => delete CSSStyleRule.prototype.cssRules,
  'nested rules that start with a tag’s name': () => {
    const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (text) {
      replaceSync.call(this, text.replace(/(?<=\{)\s*[a-z]+\s*\{[^}]*\}/g, ''));
    };
  },
  ':has()': () => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes(':has(') && supports(...query);
  },
};

for (const [feature, takeAway] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(takeAway);
    await page.goto(`${site}hi-q.html`);
    await expect(page.getByRole('alert')).toContainText('This browser is too old');
  });
}

test('a page says that its bundle is missing or damaged', async ({ page, spoil, problems }) => {
  problems.allow(DAMAGE_IS_LOGGED);
  for (const [index, change] of Object.values(DAMAGE).entries()) {
    const { slug } = GAMES[index];
    await page.goto(`${await spoil(`www/bundle/${slug}.js`, change)}${slug}.html`);
    await expect(page.getByRole('alert')).toContainText(/bundle.* damaged/);
    await expect(page.locator('body')).not.toHaveAttribute('data-ready');
  }
});

test.describe('the extras', () => {
  const EXTRAS = 'www/bundle/connect-four-extras.js';
  test.beforeEach(async () => {
    const bundle = await readFile(path.join(siteFolder, 'www/bundle/connect-four.js'), 'utf8');
    test.skip(!bundle.includes(EXTRAS), 'An everyday build is all one module.');
  });

  test('are not loaded for a game, and then once for its review', async ({ page, open }) => {
    const loads = [];
    page.on('request', (request) => request.url().endsWith(EXTRAS) && loads.push(request));
    await open('connect-four');
    await button(page, 'Quick game').click();
    await drop(page, '4545454');
    await expect(button(page, 'Review')).toBeVisible();
    expect(loads).toHaveLength(0);
    await outwaitDoubleClick(page);
    await button(page, 'Review').dblclick();
    await expect(page).toHaveURL(/screen=review/);
    await openSheet(page, 'Settings');
    expect(loads).toHaveLength(1);
  });

  const FAULTS = { ...DAMAGE, 'of another release': (text) => text.replace('id: "', 'id: "0') };
  for (const [fault, change] of Object.entries(FAULTS)) {
    test(`are ${fault}: the game goes on, and what needs them says so`, async ({ page, spoil, problems }) => {
      problems.allow(DAMAGE_IS_LOGGED);
      const address = `${await spoil(EXTRAS, change)}connect-four.html`;
      await page.goto(address);
      await ready(page);
      await button(page, 'Settings').click();
      await expect(notices(page)).toContainText('could not be loaded');
      await outwaitDoubleClick(page);
      await button(page, 'Quick game').click();
      await drop(page, '4');
      await expect(cell(page, 'D1, red')).toBeVisible();

      await page.goto(`${address}?again#moves=44`);
      await expect(page.getByRole('alert')).toContainText(/bundle.* damaged/);
    });
  }
});

test('a page without its loader says what it needs', async ({ page, spoil, problems }) => {
  problems.expect(/ERR_FILE_NOT_FOUND/);
  await page.goto(`${await spoil('www/loader.js', DAMAGE.missing)}hi-q.html`);
  await expect(page.getByRole('main')).toContainText('the whole Parlour folder');
  await expect(page.getByRole('main')).toHaveCSS('opacity', '1');
});

test('a game plays on without an audio device, and says so', async ({ page, open }) => {
  await page.addInitScript(() => {
    self.AudioContext = function () {
      throw new DOMException('No audio device', 'NotSupportedError');
    };
  });
  await games.playToEnd(HI_Q, await open('hi-q'));
  await expect(notices(page)).toContainText('Sound is unavailable');
  await expect(games.entries(page)).toHaveCount(1);
});

test('a game offers a reload after a trap, and resumes', { tag: '@http' }, async ({ open, problems }) => {
  problems.expect(/unreachable/);
  const page = await open('hi-q');
  const left = await getUnderway(HI_Q, page);
  await page.evaluate(trapOn, ['KeyboardEvent', 'code']);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('alert')).toContainText('Reload to resume');
  await expect(button(page, 'Reload')).toBeFocused();
  await page.keyboard.press('Enter');
  await ready(page);
  await games.expectPosition(page, left);
});

test('an error that the module itself throws is a crash too', { tag: '@http' }, async ({ open, problems }) => {
  problems.expect(/tags are valid/);
  const page = await open('hi-q');
  await expect(stat(page, 'best')).toHaveText('1', SLOW);
  await page.evaluate(() => delete Document.prototype.createElementNS);
  await button(page, 'Help').click();
  await expect(page.getByRole('alert')).toContainText('Reload to resume');
});

test('a game that has crashed does not run on unseen', async ({ page, open, problems }) => {
  problems.expect(/unreachable/);
  await page.clock.install();
  await games.MATCH_THREE.begin(await open('match-3'));
  // Reading a key comes before the game hears of it, so this trap leaves the game's own state sound.
  await page.evaluate(trapOn, ['KeyboardEvent', 'code']);
  await page.keyboard.press('h');
  await expect(page.getByRole('alert')).toContainText('Reload to resume');
  const before = await stored(page);
  await page.clock.fastForward(120_000);
  expect(await stored(page)).toEqual(before);
});

/** Scripts that run before the page's own, each with a worker that is of no use. */
const BAD_WORKERS = {
  'cannot start': () => {
    self.Worker = function () {
      throw new DOMException('Workers are off', 'SecurityError');
    };
  },
  'always crashes': () => {
    const script = URL.createObjectURL(new Blob(['onmessage = () => { throw new Error("crash"); };']));
    self.Worker = new Proxy(Worker, { construct: (Real) => new Real(script) });
  },
};

async function expectComputerToAnswer(page) {
  await playComputer(page, 5);
  await drop(page, '4');
  await expect(tokens(page)).toHaveCount(2, SLOW);
}

for (const [index, [fault, prepare]] of Object.entries(BAD_WORKERS).entries()) {
  test(`with a worker that ${fault}, the games go on and say what is unavailable`, oneOfSweep(index), async ({ page, open }) => {
    await page.addInitScript(prepare);
    await expectComputerToAnswer(await open('connect-four'));
    await expect(notices(page)).toContainText('The engine is unavailable');
    await open('hi-q');
    await expect(notices(page)).toContainText('coach and hints are unavailable');
    await expect(button(page, 'Hint')).toBeDisabled();
    await games.playToEnd(HI_Q, page);
    await expect(games.entries(page)).toHaveCount(1);
  });
}

test('a worker that dies without a word is replaced', async ({ page, open }) => {
  await page.clock.install();
  await open('hi-q');
  await expect(stat(page, 'best')).toHaveText('1', SLOW);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(close))]);
  await HI_Q.move(page);
  await page.clock.fastForward(7000);
  await expect(stat(page, 'best')).toHaveText('1', SLOW);
  await expect(notices(page)).toBeHidden();
});

for (const [fault, change] of Object.entries(DAMAGE)) {
  test(`with their tables ${fault}, the games go on and say so`, { tag: fault === 'altered' ? [] : '@long' }, async ({ page, spoil, problems }) => {
    problems.allow(DAMAGE_IS_LOGGED);
    await spoil('assets/hi-q-table.js', change);
    const site = await spoil('assets/connect-four-book.js', change);
    await page.goto(`${site}connect-four.html`);
    await expectComputerToAnswer(page);
    await expect(notices(page)).toContainText('opening book is missing or damaged');
    await page.goto(`${site}hi-q.html#start=cross`);
    await button(page, 'Hint').click();
    await expect(notices(page)).toContainText('table is missing or damaged', SLOW);
    await expect(page.getByRole('gridcell', { name: /, hint/ })).toHaveCount(2, SLOW);
  });
}

test.describe('from a host that never sends the book', () => {
  test.use({ serviceWorkers: 'block' });

  test('the computer stops waiting for it', { tag: '@hosted' }, async ({ page, open }) => {
    await page.route('**/assets/*', () => {});
    await page.clock.install();
    await playComputer(await open('connect-four'), 5);
    await page.keyboard.press('4');
    await expect(cell(page, 'D1, red')).toBeVisible();
    await page.clock.fastForward(15_000);
    await expect(notices(page)).toContainText('opening book is missing');
    await expect(tokens(page)).toHaveCount(2);
  });
});
