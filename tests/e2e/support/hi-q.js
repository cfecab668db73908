// Playing Hi-Q. A jump is written as in links: `d2-d4`.

import { button, cell, drag } from './page.js';

/** The shortest game, which leaves 26 pegs. */
export const SHORTEST = 'd2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4'.split(' ');

export const PERFECT = [
  'd2-d4 b3-d3 c1-c3 c4-c2 e3-c3 g3-e3 c6-c4 a5-c5 d5-b5 a3-a5 a5-c5 f5-d5 d5-b5 b5-b3 b3-d3 d3-f3',
  'e1-c1 c1-c3 c3-c5 g5-g3 g3-e3 e7-e5 e4-e6 c7-e7 e7-e5 e2-e4 e4-c4 c4-c6 c6-e6 e6-e4 f4-d4',
].flatMap((line) => line.split(' '));

/** Plays each jump by clicking a peg and then a hole. */
export async function jump(page, ...jumps) {
  await page.bringToFront();
  for (const [from, to] of jumps.map((each) => each.split('-'))) {
    await cell(page, `${from}, peg`).click();
    await cell(page, `${to}, empty`).click();
  }
}

/** Asks for a hint and plays it, until the game is over. */
export async function followHints(page) {
  while (await button(page, 'Hint').isEnabled()) {
    await page.keyboard.press('h');
    const [, from, to] = (await page.getByRole('main').getByText(/^Hint: /).textContent()).match(/(\w\d) to (\w\d)/);
    await drag(page, from, to);
  }
}

/** Opens the top 10, which stands on the page only once a game has ended. */
export async function openTopTen(page) {
  await button(page, 'Top 10').press('Enter');
  await page.getByRole('table').waitFor();
}
