// Playing Connect Four. Moves are written as in links: columns 1 to 7.

import { board, button, cell, dialog, settled } from './page.js';
import { expect } from './test.js';

export const ALICE = { name: 'Alice', birthday: '04/15/1990' };
export const BOB = { name: 'Bob', birthday: '06/01/1992' };

export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
/** The top cell of a column. */
export const column = (page, digit) => cell(page, `${'ABCDEFG'[digit - 1]}6`);
export const tokens = (page) => page.getByLabel(/^[A-G]\d, (red|black)/);

export async function enterPlayer(page, { name, birthday }) {
  await field(page, 'Name').fill(name);
  await field(page, 'Birthday').fill(birthday);
  await field(page, 'Birthday').press('Enter');
}

/** Fills in both forms, and stops at the first turn's dialog. */
export async function enterPlayers(page, one = ALICE, two = BOB) {
  await enterPlayer(page, one);
  await enterPlayer(page, two);
  await expect(dialog(page)).toContainText("'s turn");
}

/** Waits for a dialog and closes it. Escape, unlike Enter, is never taken for half of a double press. */
export async function dismiss(page) {
  await dialog(page).waitFor();
  await page.keyboard.press('Escape');
  await dialog(page).waitFor({ state: 'detached' });
}

/** Plays a two-player game by keys, from a turn's dialog to the dialog after the last move. */
export async function playTurns(page, moves) {
  for (const digit of moves) {
    await dismiss(page);
    await page.keyboard.press(digit);
  }
  await dialog(page).waitFor();
}

/** Swaps the turn dialogs for a banner, from a turn's dialog. */
export async function useBanner(page) {
  await page.getByRole('checkbox', { name: /banner/ }).check();
  await dismiss(page);
}

/** Drops tokens by keys where there are no turn dialogs, waiting for each and for any reply. */
export async function drop(page, moves) {
  for (const digit of moves) {
    await page.keyboard.press(digit);
    await settled(page);
  }
}

/** Starts a game against the computer from the first screen. `level` counts from 1. */
export async function playComputer(page, level, starter = 'You') {
  await button(page, 'Play the computer').click();
  await page.getByRole('radio', { name: ['Beginner', 'Casual', 'Skilled', 'Expert', 'Perfect'][level - 1] }).check();
  await page.getByRole('radio', { name: starter }).check();
  await button(page, 'Start').click();
  await board(page).waitFor();
  await settled(page);
}
