// One move in each game, from its first screen: the least that shows a copy of Parlour to work.

import { expect } from './test.js';

const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}`) });

export async function enterPlayers(page) {
  for (const player of ['Alice', 'Bob']) {
    const name = page.getByRole('textbox', { name: 'Name', exact: true });
    await expect(name).not.toHaveValue('Alice');
    await name.fill(player);
    await page.getByRole('textbox', { name: 'Birthday' }).fill('04/15/1990');
    await page.getByRole('textbox', { name: 'Birthday' }).press('Enter', { delay: 350 });
  }
}

/** Clicks until `done` shows, because clicks that closely follow a dialog or a form are ignored. */
async function clickUntil(target, done) {
  await expect(async () => {
    await target.click({ timeout: 1000 });
    await done();
  }).toPass({ timeout: 20_000 });
}

/** Each takes the `open` fixture. */
export const firstMoves = {
  async 'Connect Four'(open) {
    const page = await open('connect-four');
    await enterPlayers(page);
    const dialog = page.getByRole('dialog');
    await clickUntil(dialog.getByRole('button', { name: 'OK' }), () => expect(dialog).toBeHidden({ timeout: 1000 }));
    // By its label, since the next turn's dialog makes the board inert.
    const token = page.getByLabel(/^D1, (red|black)/);
    await clickUntil(cell(page, 'D1,'), () => expect(token).toBeAttached({ timeout: 3000 }));
  },

  async 'Match-3'(open) {
    // Three colours in diagonal stripes make no line, until c1 and d1 change places.
    const rows = ['rrbrgbyg', 'bygbygby', 'ygbygbyg', 'gbygbygb', 'bygbygby', 'ygbygbyg', 'gbygbygb', 'bygbygby'];
    const page = await open(`match-3#board=${rows.join('')}`);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    const board = page.getByRole('grid', { name: 'Match-3 board' });
    await expect(board).toBeFocused();
    await expect(board).not.toHaveAttribute('aria-busy', 'true');
    await cell(page, 'c1, blue').click();
    await cell(page, 'd1, red').click();
    await expect(page.locator('[data-stat="score"]')).toHaveText(/[1-9]/);
  },

  async 'Hi-Q'(open) {
    const page = await open('hi-q');
    await cell(page, 'd2, peg').click();
    await cell(page, 'd4, empty').click();
    await expect(page.locator('[data-stat="pegs"]')).toHaveText('31');
  },
};
