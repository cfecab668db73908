// Stored games for a page to start from, as `docs/formats.md` describes them.

import { PERFECT, SHORTEST } from './hi-q.js';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const HOUR_MS = 60 * 60 * 1000;
export const WHEN = Date.UTC(2026, 2, 4, 12);

const SLUGS = { timed: 'match-3', relaxed: 'match-3', journey: 'match-3', pegs: 'hi-q', peg_puzzle: 'hi-q' };
const slugOf = ({ mode }) => SLUGS[typeof mode === 'string' ? mode : Object.keys(mode)[0]] ?? 'connect-four';

/** A game in progress, unless `fields` give an `outcome`. They need at least `mode`, `round` and `place`. */
export const record = (fields) => ({
  id: 'saved',
  player: 1,
  saved_at: WHEN,
  elapsed_ms: 83_000,
  stage: fields.outcome ? 'over' : 'underway',
  standing: 'ranked',
  ...fields,
});

export const twoPlayerGame = (moves, fields) =>
  record({ mode: { two_player: { red: 'Alice', black: 'Bob' } }, round: `moves=${moves}`, place: moves.length, ...fields });

export const pegGame = (jumps, fields) => record({ mode: 'pegs', round: `moves=${jumps}`, place: jumps.length, ...fields });

/** The keys and values that hold these games. Finished ones are in the archive. */
export function keep(records) {
  const values = {};
  for (const each of records) {
    if (each.mode.friend) {
      values[`parlour.game.friends.${each.id}`] = { version: 2, ...each };
    } else if (each.stage === 'over') {
      const key = `parlour.archive.${slugOf(each)}.${Math.floor(each.saved_at / WEEK_MS)}`;
      (values[key] ??= { version: 2, entries: [] }).entries.push(each);
    } else {
      values[`parlour.game.${slugOf(each)}.${each.id}`] = { version: 2, ...each };
    }
  }
  return values;
}

const recent = (game, current) => ({
  ...keep([game]),
  [`parlour.player.1.recent-games.${slugOf(game)}`]: { version: 2, current, played: [game.id], when: WHEN },
});

/** Keeps a game as the one that its page opens on. */
export const asCurrent = (game) => recent(game, game.id);

/** Keeps a game as the one that its page offers to go back to. */
export const asLast = (game) => recent(game, null);

/** Years of Connect Four and peg games: one every two hours before `WHEN`, with the unfinished spread among them. */
export function manyGames(finishedCount, unfinishedCount = 0) {
  const FINISHED = [
    (fields) => twoPlayerGame('44533545667', { outcome: { win: 'red' }, ...fields }),
    (fields) => pegGame(PERFECT, { outcome: 'perfect_finish', ...fields }),
    (fields) => twoPlayerGame('214177237223143725345173115724466666553645', { outcome: 'draw', ...fields }),
    (fields) => pegGame(SHORTEST, { outcome: { pegs_left: 26 }, ...fields }),
  ];
  const UNFINISHED = [(fields) => twoPlayerGame('4453354566', fields), (fields) => pegGame(PERFECT.slice(0, 12), fields)];
  const spread = (kinds, count, initial) =>
    Array.from({ length: count }, (_, index) => {
      const saved_at = WHEN - Math.round((index / count) * finishedCount * 2 * HOUR_MS);
      return kinds[index % kinds.length]({ id: initial + String(index).padStart(15, '0'), saved_at });
    });
  return [...spread(FINISHED, finishedCount, 'f'), ...spread(UNFINISHED, unfinishedCount, 'a')];
}

/** Runs in the page: fills storage until only `room` characters are left, as another site's page on the same disk could. */
export function fillStorage(room) {
  localStorage.spare = ' '.repeat(room);
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage[`ballast-${size}`] = 'x'.repeat(size);
    } catch {
      // That much did not fit; half may.
    }
  }
  localStorage.removeItem('spare');
}
