// Playing Match-3, from the names of its cells.

import { board, button, cell, cellNames, settled } from './page.js';
import { expect } from './test.js';

const placeName = (index) => `${'abcdefgh'[index % 8]}${Math.floor(index / 8) + 1}`;

/** For `#board=`: five colours in stripes that allow no move, with changes such as `{ a1: 'p' }`. */
export function stripes(changes = {}) {
  const stripe = (index) => 'roygb'[((index % 8) + 2 * Math.floor(index / 8)) % 5];
  return Array.from({ length: 64 }, (_, index) => changes[placeName(index)] ?? stripe(index)).join('');
}

/** Swapping c2 and c1 makes three in the top row. */
export const TOP_ROW = { a1: 'p', b1: 'p', c2: 'p' };

/** Starts the game on the title, and waits for the banner to go. */
export async function start(page, name = 'Play') {
  await button(page, name).click();
  await expect(board(page)).toBeFocused();
  await settled(page);
}

/** Swaps two tiles by clicks, and waits for the board to rest. */
export async function swap(page, from, to) {
  await cell(page, from).click();
  await cell(page, to).click();
  await settled(page);
}

function tilesInRuns(colours) {
  const inRuns = new Set();
  colours.forEach((colour, index) => {
    for (const step of index % 8 < 6 ? [1, 8] : [8]) {
      const run = [index, index + step, index + 2 * step];
      if (run.every((other) => colours[other] === colour)) run.forEach((other) => inRuns.add(other));
    }
  });
  return inRuns.size;
}

/** Every swap that makes a match, as two places, with the largest match first. */
export async function validSwaps(page) {
  const colours = (await cellNames(page)).map((name) => name.split(' ')[1]);
  const pairs = colours.flatMap((_, a) => (a % 8 < 7 ? [a + 1, a + 8] : [a + 8]).map((b) => [a, b]));
  return pairs
    .filter(([, b]) => b < 64)
    .map(([a, b]) => ({ a, b, size: tilesInRuns(colours.with(a, colours[b]).with(b, colours[a])) }))
    .filter(({ size }) => size > 0)
    .sort((one, other) => other.size - one.size)
    .map(({ a, b }) => [placeName(a), placeName(b)]);
}
