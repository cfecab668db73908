// One move in each game, from its first screen: the least that shows a copy of Parlour to work.

import { column, dismiss, enterPlayers } from './connect-four.js';
import { jump } from './hi-q.js';
import { start, stripes, swap, TOP_ROW } from './match-3.js';
import { cell, stat } from './page.js';
import { expect } from './test.js';

/** Each takes the `open` fixture. */
export const firstMoves = {
  async 'Connect Four'(open) {
    const page = await open('connect-four');
    await enterPlayers(page);
    await dismiss(page);
    await column(page, 4).click();
    await expect(cell(page, 'D1, red')).toBeVisible();
  },

  async 'Match-3'(open) {
    const page = await open(`match-3#board=${stripes(TOP_ROW)}`);
    await start(page);
    await swap(page, 'c2', 'c1');
    await expect(stat(page, 'score')).toHaveText(/[1-9]/);
  },

  async 'Hi-Q'(open) {
    const page = await open('hi-q');
    await jump(page, 'd2-d4');
    await expect(stat(page, 'pegs')).toHaveText('31');
  },
};
