// Playing Match-3, from the names of its cells.

import { board, button, cell, cellNames, settled } from './page.js';
import { expect } from './test.js';

const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];
/** From one row's indices to the next. It is wider than any board, so that no run goes round an edge. */
const ROW = 16;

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
  for (const [index, colour] of colours) {
    for (const step of [1, ROW]) {
      const run = [index, index + step, index + 2 * step];
      if (COLOURS.includes(colour) && run.every((other) => colours.get(other) === colour)) run.forEach((other) => inRuns.add(other));
    }
  }
  return inRuns.size;
}

/** Every swap that makes a match, on a board of any shape, as two places. The largest match is first. */
export async function validSwaps(page) {
  const indexOf = (name) => name.charCodeAt(0) + ROW * Number(name[1]);
  const names = new Map((await cellNames(page)).map((name) => [indexOf(name), name]));
  const colours = new Map([...names].map(([index, name]) => [index, name.split(/,? /)[1]]));
  const canMove = (index) => names.has(index) && !/crate|moss|empty|chained/.test(names.get(index));
  return [...names.keys()]
    .flatMap((a) => [a + 1, a + ROW].map((b) => [a, b]))
    .filter((pair) => pair.every(canMove))
    .map(([a, b]) => ({ a, b, size: tilesInRuns(new Map(colours).set(a, colours.get(b)).set(b, colours.get(a))) }))
    .filter(({ size }) => size > 0)
    .sort((one, other) => other.size - one.size)
    .map(({ a, b }) => [a, b].map((index) => names.get(index).slice(0, 2)));
}
