// The home page, and the dialogs that every page has.

import { save } from './support/stored.js';

const address = 'index.html';

const DAY_MS = 24 * 60 * 60 * 1000;
const now = new Date();
const TODAY = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
const dateOf = (daysAgo) => new Date((TODAY - daysAgo) * DAY_MS).toISOString().slice(0, 10);

/** One game's results: `onTheDay` and `late` list how many days ago. */
function days(game, data, onTheDay, late = []) {
  const inWords = (daysAgo) => {
    const mark = { day: { day: TODAY - daysAgo, streak: 1, merit: 0, words: 'Done' } };
    return { id: dateOf(daysAgo), name: 'Alice', renames: 0, when: 0, mark };
  };
  const asData = (daysAgo) => ({ id: dateOf(daysAgo), rank: [Number(onTheDay.includes(daysAgo)), 0], when: 0, data });
  return {
    [`parlour.days.${game}`]: { version: 1, entries: onTheDay.map(inWords) },
    [`parlour.progress.days.${game}`]: { version: 1, room: 400, entries: [...onTheDay, ...late].map(asData) },
  };
}

const UNDERWAY = { 'parlour.save.hi-q': save({ round: 'moves=d2-d4,d5-d3', place: 2 }) };
const HABIT = {
  ...days('connect-four', { puzzle: { win_in: 4, slips: 1, assisted: false, ms: 48_000 } }, [0, 1, 2], [8]),
  ...days('hi-q', { pegs: { pegs: 1, centre: true, assisted: false, ms: 71_000 } }, [2, 3, 10, 11, 12, 13, 14, 15], [5]),
};
const BUSY = {
  ...HABIT,
  ...UNDERWAY,
  'parlour.save.connect-four': save({ round: 'moves=4453', place: 4, mode: { two_player: { red: 'Alice', black: 'Bob' } } }),
  'parlour.save.connect-four.linked': save({ id: 'linked', round: 'moves=44', place: 2, mode: { computer: { level: 3, plays_red: true } } }),
  'parlour.save.match-3': save({ round: 'seed=42&mode=relaxed', place: 0 }),
};
const BACKUP = JSON.stringify({ format: 'parlour-backup', version: 1, data: UNDERWAY });
const BOARDS = { find: 'body:not(:has(.thumb.empty))' };
const CALENDAR = [{ press: 'Calendar' }, BOARDS];

export default [
  { name: 'first-visit', address, steps: [BOARDS], main: true, everyWindow: true },
  { name: 'habit', address, stored: HABIT, steps: [BOARDS] },
  { name: 'returning', address, stored: BUSY, steps: [BOARDS], main: true },
  { name: 'calendar', address, stored: HABIT, steps: CALENDAR, main: true },
  { name: 'earlier-month', address, stored: HABIT, steps: [...CALENDAR, { press: 'Earlier month' }, BOARDS] },
  { name: 'settings', address, stored: UNDERWAY, steps: [{ press: 'Settings' }], main: true },
  { name: 'imported', address, steps: [{ press: 'Settings' }, { upload: BACKUP }, { see: 'Backup imported' }] },
  { name: 'import-refused', address, steps: [{ press: 'Settings' }, { upload: 'no backup' }, { find: '[role="alert"]' }] },
  { name: 'share-refused', address: 'hi-q.html', steps: [{ press: 'Share' }, { press: 'Open' }, { find: '[role="alert"]' }] },
  { name: 'clear-scores', address, steps: [{ press: 'Settings' }, { press: 'Clear scores' }] },
  { name: 'damaged-storage', address, stored: { 'parlour.settings': '{' }, steps: [BOARDS] },
];
