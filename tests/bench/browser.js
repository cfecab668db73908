// `cargo xtask bench browser`: measures the released pages in headless Chromium, from disk.
// Name parts to run only those, such as `node tests/bench/browser.js loading memory`.

import { chromium } from '@playwright/test';

import { chromiumOptions } from '../e2e/support/settings.js';
import { connectFour } from './connect-four.js';
import { frames } from './frames.js';
import { gemPuzzles } from './gem-puzzles.js';
import { hiQ } from './hi-q.js';
import { loading } from './loading.js';
import { matchThree } from './match-3.js';
import { memory } from './memory.js';
import { relay } from './relay.js';
import { response } from './response.js';
import { storage } from './storage.js';

const PARTS = { loading, response, frames, 'connect-four': connectFour, 'match-3': matchThree, 'gem-puzzles': gemPuzzles, 'hi-q': hiQ, memory, relay, storage };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}\n\n| What | Measured | Target | |\n| --- | ---: | ---: | --- |`);
const seconds = [];
for (const part of wanted) {
  const since = performance.now();
  for await (const { what, value, unit, target, note = '' } of PARTS[part](browser)) {
    const shown = Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 0);
    const verdict = target !== undefined && value > target ? '**missed** ' : '';
    console.log(`| ${what} | ${shown} ${unit} | ${target ?? ''} | ${verdict}${note} |`);
  }
  seconds.push(`${part} ${Math.round((performance.now() - since) / 1000)}`);
}
console.log(`\nIt took ${Math.round(performance.now() / 1000)} s: ${seconds.join(', ')}.`);
await browser.close();
