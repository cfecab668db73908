// The home page, and the dialogs that every page has.

import { PERFECT, SHORTEST } from '../e2e/support/hi-q.js';
import { asCurrent, keep, pegGame, progress, record, twoPlayerGame, WHEN } from './support/stored.js';

const address = 'index.html';

const DAY_MS = 24 * 60 * 60 * 1000;
const now = new Date();
const TODAY = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
const dateOf = (daysAgo) => new Date((TODAY - daysAgo) * DAY_MS).toISOString().slice(0, 10);

/** One game's results: `onTheDay` and `late` list how many days ago. */
const days = (game, summary, onTheDay, late) =>
  [...onTheDay, ...late].map((daysAgo) => ({
    id: [dateOf(daysAgo), game],
    result: { summary, merit: 0, is_late: late.includes(daysAgo), when: 0 },
  }));

const UNDERWAY = asCurrent(pegGame(PERFECT.slice(0, 2)));
const DAYS = [
  ...days('connect-four', { puzzle: { win_in: 4, slips: 1, assisted: false, ms: 48_000 } }, [0, 1, 2], [8]),
  ...days('hi-q', { pegs: { pegs: 1, centre: true, assisted: false, ms: 71_000 } }, [2, 3, 10, 11, 12, 13, 14, 15], [5]),
];
const ofYear = (year) => progress(`days.${year}`, DAYS.filter(({ id: [date] }) => date.startsWith(year)));
const STREAKS = progress('streaks', [{ id: dateOf(15), days: 6 }, { id: dateOf(3), days: 4 }]);
const HABIT = Object.assign(STREAKS, ...DAYS.map(({ id: [date] }) => ofYear(date.slice(0, 4))));
const COMPUTER = { computer: { level: 3, plays_red: true } };
const BUSY = {
  ...HABIT,
  ...UNDERWAY,
  ...asCurrent(twoPlayerGame('4453', { id: 'two' })),
  ...keep([twoPlayerGame('44', { id: 'computer', mode: COMPUTER })]),
  ...asCurrent(record({ id: 'gems', mode: 'relaxed', round: 'seed=7&mode=relaxed&moves=c6-c7', place: 1 })),
};
const PLAYED = keep(
  [
    pegGame(PERFECT.slice(0, 12)),
    twoPlayerGame('44533545667', { outcome: { win: 'red' } }),
    record({ mode: 'timed', round: 'seed=7&moves=c6-c7,stop', place: 2, outcome: { points: 12_340 } }),
    twoPlayerGame('4453', { mode: COMPUTER }),
    pegGame(PERFECT, { outcome: 'perfect_finish' }),
    record({ mode: { journey: { level: { number: 1 }, earns_stars: true, earlier_losses: 0 } }, round: 'level=1&moves=d3-d4', place: 1 }),
    twoPlayerGame('12121232', { mode: COMPUTER, outcome: { win: 'black' } }),
    pegGame(SHORTEST, { outcome: { pegs_left: 26 } }),
    pegGame(PERFECT, { round: '', has_lost_moves: true, outcome: 'perfect_finish' }),
  ].map((game, index) => ({ ...game, id: String(index), saved_at: WHEN - index * DAY_MS })),
);
const BACKUP = JSON.stringify({ format: 'parlour-backup', version: 2, data: {}, games: [pegGame(PERFECT.slice(0, 2))] });
const PICTURES = { find: '.stored-games > :nth-last-child(3) .thumb:not(span)' };
const BOARDS = { find: 'body:not(:has(.thumb.empty))' };
const CALENDAR = [{ press: 'Calendar' }, BOARDS];

export default [
  { name: 'first-visit', address, steps: [BOARDS], main: true, everyWindow: true },
  { name: 'habit', address, stored: HABIT, steps: [BOARDS] },
  { name: 'returning', address, stored: BUSY, steps: [BOARDS], main: true },
  { name: 'calendar', address, stored: HABIT, steps: CALENDAR, main: true },
  { name: 'earlier-month', address, stored: HABIT, steps: [...CALENDAR, { press: 'Earlier month' }, BOARDS] },
  { name: 'your-games', address: `${address}#games`, stored: PLAYED, steps: [PICTURES], main: true, everyWindow: true },
  { name: 'your-games-empty', address: `${address}#games` },
  { name: 'your-games-undo', address: `${address}#games`, stored: PLAYED, steps: [PICTURES, { press: 'Remove: Alice' }, { see: 'Undo' }] },
  { name: 'nearly-full', address, stored: PLAYED, room: 50_000, steps: [{ press: 'Make room…' }], main: true },
  { name: 'settings', address, stored: UNDERWAY, steps: [{ press: 'Settings' }], main: true },
  { name: 'imported', address, steps: [{ press: 'Settings' }, { upload: BACKUP }, { see: 'Backup imported' }] },
  { name: 'import-refused', address, steps: [{ press: 'Settings' }, { upload: 'no backup' }, { find: '[role="alert"]' }] },
  { name: 'share-refused', address: 'hi-q.html', steps: [{ press: 'Share' }, { press: 'Open' }, { find: '[role="alert"]' }] },
  { name: 'clear-scores', address, steps: [{ press: 'Settings' }, { press: 'Clear scores' }] },
  { name: 'damaged-storage', address, stored: { 'parlour.shared.settings': '{' }, steps: [BOARDS] },
];
