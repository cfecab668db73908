// The players, a day's results, the story on the home page, and moving to another device.

import { PERFECT } from '../e2e/support/hi-q.js';
import { asCurrent, keep, pegGame, progress, WHEN } from './support/stored.js';

const address = 'index.html';

const now = new Date();
const TODAY = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
const BOARDS = { find: 'body:not(:has(.thumb.empty))' };

const profile = (id, name, picture) => ({ id, known_as: [`id-of-${name}`], name, picture, edits: 1, since: id - 1 });
const players = (...entries) => ({ 'parlour.shared.players': { version: 2, entries } });
const HOUSEHOLD = players(profile(1, 'Alice', 'fox'), profile(2, 'Bob', 'frog'), profile(3, 'Zoë', 'panda'));

const today = (player, games) => ({
  [`parlour.player.${player}.days.${TODAY.slice(0, 4)}`]: {
    version: 2,
    entries: Object.entries(games).map(([game, summary]) => ({
      id: [TODAY, game],
      result: summary && { summary, merit: 0, when: 0 },
      was_lost: !summary,
    })),
  },
  [`parlour.player.${player}.streaks`]: { version: 2, entries: [{ id: TODAY, days: 1 }] },
});
const puzzle = (slips) => ({ puzzle: { win_in: 4, slips, assisted: false, ms: 48_000 } });
const level = (swaps) => ({ level: { swaps, par: 9, assisted: false } });
const pegs = (left) => ({ pegs: { pegs: left, centre: left === 1, assisted: false, ms: 71_000 } });
const EVERYONE = {
  ...HOUSEHOLD,
  ...today(1, { 'connect-four': puzzle(0), 'match-3': null }),
  ...today(2, { 'connect-four': puzzle(2), 'match-3': level(9), 'hi-q': pegs(1) }),
};

const several = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const STORY = {
  ...progress('levels', several(43, (index) => ({ id: { number: index + 1 }, stars: index % 5 ? 3 : 2, losses: 0 }))),
  ...progress('gem-puzzles', several(14, (index) => ({ id: { number: index + 1 }, has_star: index < 9 }))),
  ...progress('lessons', ['block', 'under', 'double'].map((id) => ({ id }))),
  ...progress('course', several(12, (index) => ({ id: `puzzle-${index}` }))),
  ...progress('opponents.a', [1, 2].map((number) => ({ id: `a${number}`, level: number, result: 'won', when: WHEN }))),
  ...progress('puzzles', several(30, (seed) => ({ id: { length: 3, seed }, result: seed % 3 === 2 ? 'missed' : 'solved', when: WHEN + seed, is_finished: true }))),
  ...progress('streaks', [{ id: '2026-01-05', days: 17 }]),
  ...keep([pegGame(PERFECT, { outcome: 'perfect_finish' })]),
};
const MISTAKE = progress('mistakes', [{ id: 'moves=41424', played: '1', right: '4', is_solved: false, changes: 0, when: 0 }]);

const BACKUP = JSON.stringify({
  format: 'parlour-backup',
  version: 2,
  data: { ...players(profile(1, 'Grandpa', 'owl'), profile(2, 'Bob', 'frog')), ...today(2, { 'hi-q': pegs(1) }) },
  games: [pegGame(PERFECT.slice(0, 2), { id: 'theirs' })],
});
const IMPORT = [{ press: 'Settings' }, { upload: BACKUP }, { see: 'the same person' }];
const WHO = { press: 'Who’s playing' };

export default [
  { name: 'story', address, stored: { ...STORY, ...HOUSEHOLD }, steps: [BOARDS], main: true },
  { name: 'story-and-mistakes', address, stored: { ...STORY, ...EVERYONE, ...MISTAKE }, steps: [BOARDS] },
  { name: 'record', address: `${address}#games`, stored: STORY },
  { name: 'alone', address, steps: [WHO] },
  { name: 'household', address, stored: HOUSEHOLD, steps: [WHO] },
  { name: 'add', address, stored: HOUSEHOLD, steps: [WHO, { press: 'Add a player' }] },
  { name: 'remove', address, stored: { ...HOUSEHOLD, ...STORY }, steps: [WHO, { press: 'Edit Alice' }, { press: 'Remove this' }] },
  { name: 'settings', address: 'hi-q.html', stored: HOUSEHOLD, steps: [{ press: 'Settings' }] },
  {
    name: 'someone-elses-game',
    address: 'hi-q.html#continue=saved',
    stored: { ...HOUSEHOLD, ...asCurrent(pegGame(PERFECT.slice(0, 2), { player: 2 })) },
  },
  { name: 'result', address: `${address}#dialog=result`, stored: today(1, { 'connect-four': puzzle(0), 'match-3': level(11), 'hi-q': pegs(3) }) },
  { name: 'everyones-results', address, stored: EVERYONE, steps: [{ press: 'Results' }] },
  { name: 'same-person', address, stored: HOUSEHOLD, steps: IMPORT },
  { name: 'arrivals', address, stored: HOUSEHOLD, steps: [...IMPORT, { press: 'No, add' }, { see: 'Backup imported' }] },
  { name: 'move', address: `${address}#dialog=move` },
  { name: 'install', address: `${address}#dialog=install` },
];
