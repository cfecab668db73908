// The three games behind one face, for the journeys that hold for all of them.

import { waitForExtras } from './any-browser.js';
import { dismiss, drop, enterPlayers, tokens } from './connect-four.js';
import { SHORTEST } from './hi-q.js';
import { stripes, TOP_ROW, validSwaps } from './match-3.js';
import { board, button, cell, cellNames, dialog, figure, settled, stat, topTen } from './page.js';
import { expect } from './test.js';

/** For `test.use`. */
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

/** Taps on a touch screen, and clicks elsewhere. */
export async function press(target) {
  // A tab behind another gets a frame a second, and Playwright waits for two before it presses.
  await target.page().bringToFront();
  const hasTouch = await target.page().evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? target.tap() : target.click());
}

/** Presses until `done` holds, because a press that closely follows another in the same place is ignored. */
export async function pressUntil(target, done) {
  await expect(async () => {
    if (!(await done())) await press(target);
    await waitForExtras(target.page());
    expect(await done()).toBeTruthy();
  }).toPass({ intervals: [250], timeout: 60_000 });
}

/** Presses a button that the press takes off the screen. */
export async function choose(page, name) {
  await button(page, name).waitFor();
  const pressed = await button(page, name).elementHandle();
  await pressUntil(button(page, name), () => pressed.isHidden());
}

/** What the board and the figures say, without the clock and the coach. */
export async function position(page) {
  const cells = (await cellNames(page)).map((name) => name.split(', ', 2).join(' '));
  const figures = page.locator('[data-stat]:not([data-stat="time"], [data-stat="best"])');
  return { cells, figures: await figures.allTextContents() };
}

async function stopwatch(page) {
  const parts = (await stat(page, 'time').textContent()).split(':');
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

async function jump(page, written) {
  const [from, to] = written.split('-');
  await press(cell(page, `${from}, peg`));
  await press(cell(page, `${to}, empty`));
  await cell(page, `${to}, peg`).waitFor();
}

/**
 * Each game has:
 * - `begin`, from the first screen to where a move can be made, and `carryOn`, to there from a resumed game;
 * - `move`, which does not wait for the board to rest, and works five times;
 * - `approachEnd`, from the first screen to one step before an entry in the top 10, and `end`, that step;
 * - `abandon`, which starts afresh, and `goBackToIt`, which undoes that;
 * - `seconds`, a reading that rises with the time played;
 * - `link`, a fragment, with a cell that it `shows` once `enterLink` has run; and `list`, the key of its top 10.
 */
export const CONNECT_FOUR = {
  title: 'Connect Four',
  slug: 'connect-four',
  link: 'moves=4453',
  shows: 'D2, black',
  list: 'parlour.shared.top-10.connect-four.two-player',
  seconds: stopwatch,
  async begin(page) {
    await enterPlayers(page);
    await page.getByRole('checkbox', { name: /banner/ }).evaluateAll((boxes) => boxes.forEach((box) => box.click()));
    await dismiss(page);
  },
  async carryOn(page) {
    if (await dialog(page).isVisible()) await dismiss(page);
  },
  async move(page) {
    const before = await tokens(page).count();
    await pressUntil(cell(page, `${'DCEBF'[before]}6`), async () => (await tokens(page).count()) > before);
  },
  async approachEnd(page) {
    await this.begin(page);
    await drop(page, '717171');
  },
  async end(page) {
    await page.keyboard.press('7');
    await dismiss(page);
  },
  abandon: (page) => choose(page, 'New game'),
  goBackToIt: (page) => choose(page, 'Back to your last game'),
  enterLink: (page) => board(page).waitFor(),
};

export const MATCH_THREE = {
  title: 'Match-3',
  slug: 'match-3',
  link: `board=${stripes(TOP_ROW)}`,
  shows: 'c2, purple',
  list: 'parlour.shared.top-10.match-3.relaxed',
  seconds: async (page) => -(await figure(page, 'time')),
  async begin(page, label = 'Play') {
    await choose(page, label);
    await settled(page);
  },
  carryOn: (page) => choose(page, 'Resume'),
  async move(page) {
    // The smallest match, which is the least likely to end the level.
    for (const place of (await validSwaps(page)).at(-1)) await press(cell(page, place));
  },
  async approachEnd(page) {
    await this.begin(page, 'Relaxed mode');
    await this.move(page);
    await settled(page);
  },
  async end(page) {
    if (await button(page, 'Resume').isVisible()) await this.carryOn(page);
    await pressUntil(button(page, 'End game').first(), () => dialog(page).isVisible());
    await dialog(page).getByRole('button', { name: 'End game' }).press('Enter');
    await topTen(page).first().waitFor();
  },
  async abandon(page) {
    await page.keyboard.press('p');
    await choose(page, 'Menu');
  },
  goBackToIt: (page) => choose(page, 'Back to your last game'),
  enterLink: (page) => MATCH_THREE.begin(page),
};

export const HI_Q = {
  title: 'Hi-Q',
  slug: 'hi-q',
  link: 'moves=d6-d4,d3-d5',
  shows: 'd3, empty',
  list: 'parlour.shared.top-10.hi-q.standard',
  seconds: stopwatch,
  begin: (page) => settled(page),
  carryOn: (page) => settled(page),
  move: async (page) => jump(page, SHORTEST[32 - (await figure(page, 'pegs'))]),
  async approachEnd(page) {
    for (const each of SHORTEST.slice(0, -1)) await jump(page, each);
  },
  end: (page) => jump(page, SHORTEST.at(-1)),
  abandon: (page) => press(button(page, 'New game')),
  goBackToIt: (page) => press(button(page, 'Back to your last game')),
  enterLink: (page) => settled(page),
};

export const GAMES = [CONNECT_FOUR, MATCH_THREE, HI_Q];

/** Makes a move, and returns the position once the board is at rest. */
export async function advance(game, page) {
  await game.move(page);
  await settled(page);
  return position(page);
}

/** Starts a game from the first screen and makes one move. Returns the position. */
export async function getUnderway(game, page) {
  await game.begin(page);
  return advance(game, page);
}

/** Plays from the first screen to a top 10 with the game in it. */
export async function playToEnd(game, page) {
  await game.approachEnd(page);
  await game.end(page);
}

export const expectPosition = (page, expected) => expect.poll(() => position(page)).toEqual(expected);

/** The rows of the top 10 that hold an entry. */
export const entries = (page) => topTen(page).filter({ hasNotText: '--' });
