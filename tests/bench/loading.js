// What a page weighs, how soon it takes input, and that it then rests.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { dismiss, enterPlayers } from '../e2e/support/connect-four.js';
import { start } from '../e2e/support/match-3.js';
import { GAMES, address, newTab, percentile, visit } from './tools.js';

const LOADS = 15;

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

const SHOW_BOARD = {
  'connect-four': (page) => enterPlayers(page).then(() => dismiss(page)),
  'match-3': start,
  'hi-q': () => {},
};

export async function* loading(browser) {
  for (const game of GAMES) {
    const page = await newTab(browser, probe);
    const files = new Set([new URL('images/icon.svg', address(game)).href]);
    page.on('request', (request) => files.add(request.url()));
    await SHOW_BOARD[game](await visit(page, game));
    await page.waitForTimeout(1000);
    const before = await page.evaluate('framesAskedFor');
    await page.waitForTimeout(2000);
    const atRest = (await page.evaluate('framesAskedFor')) - before;
    await page.close();
    const needed = [...files].filter((url) => url.startsWith('file:') && !url.includes('/assets/'));
    const bytes = needed.reduce((sum, url) => sum + gzipSync(readFileSync(new URL(url))).length, 0);
    yield { what: `${game}: bytes to play, gzipped`, value: bytes / 1000, unit: 'KB', target: 450 };
    yield { what: `${game}: frame callbacks at rest`, value: atRest, unit: 'in 2 s', target: 0 };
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
    yield { what: `${game}: navigation to ready, median`, value, unit: 'times an empty page', target: 5, note };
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
