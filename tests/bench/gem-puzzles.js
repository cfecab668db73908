// How soon Match-3's worker has judged a puzzle, or made one.

import { readFile } from 'node:fs/promises';

import { percentile } from './tools.js';
import { askAll, openSolver } from './worker.js';

const NUMBERED = new URL('../../assets/match-3-puzzles.js', import.meta.url);
const GRADES = ['easy', 'medium', 'hard'];
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

export async function* gemPuzzles(browser) {
  const page = await openSolver(browser, 'match-3#puzzle=1', 200);
  const starts = (await readFile(NUMBERED, 'utf8')).match(/^[\w.-]+(?=:)/gm);
  for (const [index, grade] of GRADES.entries()) {
    const made = await askAll(page, SEEDS.map((seed) => ({ NewPuzzle: [index + 1, seed] })));
    starts.push(...made.map(({ answer }) => answer.Puzzle[1]));
    const value = percentile(made.map(({ ms }) => ms), 0.99);
    yield { what: `gem puzzles: making one, ${grade}, 99th percentile`, value, unit: 'ms', note: `${SEEDS.length} seeds` };
  }
  // A puzzle's start is its slowest position, since judging it judges all the others.
  const times = (await askAll(page, starts.map((rows) => ({ Verdict: rows })))).map(({ ms }) => ms);
  const note = `${times.length} numbered and made puzzles`;
  yield { what: 'gem puzzles: first verdict, 99th percentile', value: percentile(times, 0.99), unit: 'ms', target: 50, note };
  await page.close();
}
