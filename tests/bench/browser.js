// `cargo xtask bench browser`: measures the released pages in headless Chromium, from disk.
// Name parts to run only those, such as `cargo xtask bench browser loading memory --runs 5`.

import { parseArgs } from 'node:util';

import { chromium } from '@playwright/test';

import { chromiumOptions } from '../e2e/support/settings.js';
import { connectFour } from './connect-four.js';
import { frames } from './frames.js';
import { gemPuzzles } from './gem-puzzles.js';
import { hiQ } from './hi-q.js';
import { loading } from './loading.js';
import { matchThree } from './match-3.js';
import { memory } from './memory.js';
import { modes } from './modes.js';
import { relay } from './relay.js';
import { response } from './response.js';
import { storage } from './storage.js';
import { groupBy } from './tools.js';

const PARTS = { loading, response, frames, modes, 'connect-four': connectFour, 'match-3': matchThree, 'gem-puzzles': gemPuzzles, 'hi-q': hiQ, memory, relay, storage };
const { values, positionals } = parseArgs({ options: { runs: { type: 'string', default: '3' } }, allowPositionals: true });
const wanted = positionals.length > 0 ? positionals : Object.keys(PARTS);
const runs = Number(values.runs);
const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`there is no part "${unknown}": choose from ${Object.keys(PARTS).join(', ')}`);
if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs takes a whole number from 1, not ${values.runs}`);

const shown = (value) => (Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 0));

/** One figure's row: its median over the runs, with that run's note, and its lowest and highest value. */
function row(figures) {
  const sorted = figures.toSorted((a, b) => a.value - b.value);
  const { what, value, unit, target, note = '' } = sorted[Math.floor(sorted.length / 2)];
  const spread = `${shown(sorted[0].value)} to ${shown(sorted.at(-1).value)}`;
  const verdict = target !== undefined && value > target ? '**missed** ' : '';
  return `| ${what} | ${shown(value)} ${unit} | ${spread} | ${target ?? ''} | ${verdict}${note} |`;
}

const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}\n\n| What | Median of ${runs} | Spread | Target | |\n| --- | ---: | ---: | ---: | --- |`);
const seconds = [];
for (const part of wanted) {
  const [since, figures] = [performance.now(), []];
  for (let run = 0; run < runs; run++) {
    for await (const figure of PARTS[part](browser)) figures.push(figure);
  }
  for (const ofOneKind of groupBy(figures, ({ what }) => what).values()) console.log(row(ofOneKind));
  seconds.push(`${part} ${Math.round((performance.now() - since) / 1000)}`);
}
console.log(`\nIt took ${Math.round(performance.now() / 1000)} s: ${seconds.join(', ')}.`);
await browser.close();
