// What a board should show, worked out from the saved moves, and what it does show.

import { outwaitDoubleClick, waitForExtras } from './any-browser.js';
import { cellNames } from './page.js';

/**
 * Reads the page in one go: each cell's name, what is wrong with its looks, and the save behind it.
 * Gives nothing while the board moves, is gone, or is named in another language.
 */
export function observe(page, slug) {
  return page.evaluate((game) => {
    const grid = document.querySelector('[role="grid"]');
    if (!grid || grid.closest('[aria-busy="true"]') || document.documentElement.lang !== 'en') return undefined;
    const looksRight = (piece, what) => {
      const { translate, opacity, visibility, display } = getComputedStyle(piece);
      const isStill = piece.getAnimations().length === 0;
      const shows = opacity !== '0' && visibility === 'visible' && display !== 'none';
      if (isStill && piece.checkVisibility() && !/^(none|0px)$/.test(translate)) return false;
      if (game === 'connect-four') return piece.src.endsWith(`${what.replace('empty', 'white')}-circle.png`);
      return !isStill || shows === (what === 'peg');
    };
    const cells = [...grid.querySelectorAll('[role="gridcell"]')].map((cell) => {
      const [place, what] = cell.getAttribute('aria-label').split(', ');
      // Match-3's pieces are on a canvas, which cannot be read back. One of its own journeys compares pictures.
      return { name: `${place} ${what}`, isDrawn: game === 'match-3' || looksRight(cell.firstElementChild, what) };
    });
    const [id] = history.state ?? [];
    const save = JSON.parse(localStorage.getItem(`parlour.game.${game}.${id}`)) ?? undefined;
    return {
      names: cells.map(({ name }) => name),
      misdrawn: cells.filter(({ isDrawn }) => !isDrawn).map(({ name }) => name),
      // These screens show no saved game, and a game has no record before its first move.
      save: grid.closest('.teaching, .demonstration, .friend, .setup, .walkthrough') ? undefined : save,
    };
  }, slug);
}

function playedMoves({ round, place }, separator) {
  const fields = new URLSearchParams(round);
  return { fields, moves: (fields.get('moves') ?? '').split(separator).filter(Boolean).slice(0, place) };
}

function connectFour(save) {
  const { fields, moves } = playedMoves(save, '');
  const colours = fields.get('first') === 'black' ? ['black', 'red'] : ['red', 'black'];
  const columns = [...'1234567'].map((digit) => moves.flatMap((move, turn) => (move === digit ? [turn % 2] : [])));
  const row = (y) => columns.map((stack, x) => `${'ABCDEFG'[x]}${y} ${colours[stack[y - 1]] ?? 'empty'}`);
  return [6, 5, 4, 3, 2, 1].flatMap(row);
}

/** The names after the jumps, from those of the start. */
function hiQ(save, start) {
  const pegs = new Map(start.map((name) => name.split(' ')));
  for (const move of playedMoves(save, ',').moves) {
    const [from, to] = move.split('-');
    const over = String.fromCharCode(...[0, 1].map((at) => (from.charCodeAt(at) + to.charCodeAt(at)) / 2));
    pegs.set(from, 'empty').set(over, 'empty').set(to, 'peg');
  }
  return [...pegs].map((entry) => entry.join(' '));
}

/** Replays saves. `witness` opens a fragment in another browser context, which knows nothing of the game so far. */
export class Oracle {
  #boards = new Map();

  constructor(slug, witness) {
    Object.assign(this, { slug, witness });
  }

  /** The names of the cells after a save's moves. */
  async namesAfter(save) {
    if (this.slug === 'connect-four') return connectFour(save);
    const { fields, moves } = playedMoves(save, ',');
    if (fields.has('gems')) return this.#opened(`moves=${moves}&gems=${fields.get('gems')}`);
    if (this.slug === 'match-3') return this.#opened(save.round);
    const setup = save.round.split('&').filter((field) => !field.startsWith('moves='));
    return hiQ(save, await this.#opened(setup.join('&') || 'start=standard'));
  }

  async #opened(fragment) {
    if (!this.#boards.has(fragment)) {
      const page = await this.witness(fragment);
      await waitForExtras(page);
      if (this.slug === 'match-3' && !fragment.includes('gems=')) {
        const play = page.getByRole('button', { name: 'Play', exact: true });
        await play.waitFor();
        await outwaitDoubleClick(page);
        await play.press('Enter');
        // Pausing skips the banner.
        await page.keyboard.press('p');
        await page.getByRole('button', { name: 'Resume' }).waitFor();
      }
      this.#boards.set(fragment, (await cellNames(page)).map((name) => name.split(', ', 2).join(' ')));
    }
    return this.#boards.get(fragment);
  }
}
