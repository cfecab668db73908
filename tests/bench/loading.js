// What a page weighs, how soon it takes input, and that it then rests.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { GAMES, address, newTab, percentile, visit } from './tools.js';

const LOADS = 11;

function probe() {
  const observer = new MutationObserver(() => {
    if (document.body?.hasAttribute('data-ready')) self.readyAt ??= performance.now();
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-ready'] });
  const { requestAnimationFrame } = self;
  self.framesAskedFor = 0;
  self.requestAnimationFrame = (callback) => {
    self.framesAskedFor++;
    return requestAnimationFrame(callback);
  };
}

/** By keys alone, so that it works in any language. */
const SHOW_BOARD = {
  async 'connect-four'(page) {
    for (const name of ['Alice', 'Bob']) {
      await page.keyboard.type(name);
      await page.keyboard.press('Tab');
      await page.keyboard.type('1/1/1990\n');
    }
    await pressEnterForBoard(page);
  },
  'match-3': pressEnterForBoard,
  'hi-q': () => {},
};

async function pressEnterForBoard(page) {
  // Any sooner, it would be taken for the rest of a double press.
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await page.getByRole('grid').waitFor();
}

/** Plays up to the board, and returns the gzipped bytes that it took and the frames that the page then asks for. */
async function weigh(browser, game, locale) {
  const page = await newTab(browser, probe, { locale });
  const files = new Set([new URL('images/icon.svg', address(game)).href]);
  page.on('request', (request) => files.add(request.url()));
  await SHOW_BOARD[game](await visit(page, game));
  await page.waitForTimeout(2500);
  const before = await page.evaluate('framesAskedFor');
  await page.waitForTimeout(2000);
  const atRest = (await page.evaluate('framesAskedFor')) - before;
  await page.close();
  // A solver's files load on first use, and nobody waits for them.
  const needed = [...files].filter((url) => url.startsWith('file:') && !/\/assets\/(?!text-)/.test(url));
  return { bytes: needed.reduce((sum, url) => sum + gzipSync(readFileSync(new URL(url))).length, 0), atRest };
}

export async function* loading(browser) {
  for (const [language, locale] of Object.entries({ English: 'en', French: 'fr', Spanish: 'es', German: 'de' })) {
    const weights = await Promise.all(GAMES.map((game) => weigh(browser, game, locale)));
    for (const [index, { bytes, atRest }] of weights.entries()) {
      yield { what: `${GAMES[index]}: bytes to play in ${language}, gzipped`, value: bytes / 1000, unit: 'KB', target: 450 };
      if (locale === 'en') yield { what: `${GAMES[index]}: frame callbacks at rest`, value: atRest, unit: 'in 2 s', target: 0 };
    }
  }

  const folder = mkdtempSync(path.join(tmpdir(), 'parlour-'));
  writeFileSync(path.join(folder, 'empty.html'), '<!doctype html><body data-ready>');
  const pages = [['an empty page', pathToFileURL(path.join(folder, 'empty.html')).href], ...GAMES.map((game) => [game, address(game)])];
  const times = pages.map(() => []);
  for (let load = 0; load < LOADS; load++) {
    for (const [index, [, url]] of pages.entries()) times[index].push(await timeToReady(browser, url));
  }
  rmSync(folder, { recursive: true });
  const [empty, ...medians] = times.map((each) => percentile(each, 0.5));
  for (const [index, game] of GAMES.entries()) {
    const note = `${medians[index].toFixed(0)} ms against ${empty.toFixed(0)} ms`;
    const value = medians[index] / empty;
    yield { what: `${game}: navigation to ready, median`, value, unit: 'times an empty page', target: 4, note };
  }
}

/** In a new profile each time, so that nothing is cached. */
async function timeToReady(browser, url) {
  const page = await newTab(browser, probe);
  await page.waitForTimeout(150);
  await page.goto(url);
  await page.waitForFunction(() => self.readyAt, null, { polling: 100 });
  const ms = await page.evaluate('readyAt');
  await page.close();
  return ms;
}
