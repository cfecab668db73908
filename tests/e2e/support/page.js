// What all game pages have, by role and name.

import { expect } from './test.js';

export const board = (page) => page.getByRole('grid');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog');
export const stat = (page, name) => page.locator(`[data-stat="${name}"]`);
export const topTen = (page) => page.getByRole('table', { name: /^Top 10/ }).locator('tbody tr');
/** The last few things that a screen reader was told. */
export const news = (page) => page.getByRole('log');

/** The cell whose name starts like this, such as `d4` or `d4, empty`. */
export const cell = (page, start) => page.locator(`[role="gridcell"][aria-label^="${start}"]`);

/** The names of all cells, row by row from the top. */
export const cellNames = (page) =>
  page.$$eval('[role="gridcell"]', (cells) => cells.map((each) => each.getAttribute('aria-label')));

/** The name of the cell that a screen reader is on. */
export const cursorName = (page) =>
  page.$eval('[role="grid"]', (grid) =>
    grid.ownerDocument.getElementById(grid.getAttribute('aria-activedescendant')).getAttribute('aria-label'),
  );

/** A figure as a number. */
export const figure = async (page, name) => Number((await stat(page, name).textContent()).replace(/\D/g, ''));

/** Waits until the board is at rest, or gone. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

/** The middle of a locator's box. */
export async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses the mouse on one cell and moves it to another, without letting go. */
export async function carry(page, from, to) {
  const [start, end] = await Promise.all([from, to].map((name) => middle(cell(page, name))));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
}

export async function drag(page, from, to) {
  await carry(page, from, to);
  await page.mouse.up();
}

/** Walks the cursor to a cell of a board whose row 1 is on top, going by the cells' names alone. */
export async function walkTo(page, [column, row]) {
  for (let name = await cursorName(page); !name.startsWith(column + row); ) {
    const across = name[0] === column ? [] : [name[0] < column ? 'ArrowRight' : 'ArrowLeft'];
    const down = name[1] === row ? [] : [name[1] < row ? 'ArrowDown' : 'ArrowUp'];
    for (const key of [...across, ...down]) await page.keyboard.press(key);
    const next = await cursorName(page);
    expect(next, 'the cursor moves').not.toBe(name);
    name = next;
  }
}
