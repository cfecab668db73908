import { asCurrent, asLast, progress, record, topTen } from './support/stored.js';

const address = 'match-3.html';

const SEEDED = `${address}#seed=42`;
/** Swapping c2 and c1 sets off the star at a1. */
const STAR = `${address}#board=Ppygbroyygproygbbroygbrooygbroyggbroygbrroygbroyygbroygbbroygbro`;
/** A level on which every pattern has come in. */
const PATTERNS = `${address}#seed=7&mode=relaxed&moves=${'c6-c7 g4-h4 f4-g4 d4-e4 b7-b8 c4-d4 h4-h5 d3-d4 d4-e4 c2-c3 f2-g2 b7-c7 e5-f5 g8-h8'.replaceAll(' ', ',')}`;
const SCORES = topTen(
  'match-3.timed',
  { timed: { level: 5, ms: 301_000, score: 12_340 } },
  { timed: { level: 3, ms: 190_000, score: 5670 } },
);
const timed = (elapsed_ms) => record({ mode: 'timed', round: 'seed=7&moves=c6-c7', place: 1, elapsed_ms });
const LAST_SECOND = { ...SCORES, ...asCurrent(timed(90_500)) };
const PLAY = { press: 'Play' };
const ASK_TO_END = [{ press: 'Relaxed mode' }, { keys: 'p' }, { press: 'End game' }];

const WON = [...'3231322313232'].map((stars, index) => ({ id: { number: index + 1 }, stars: Number(stars), losses: 0 }));
const STARS = progress('levels', WON);
const LOST_BEFORE = progress('levels', [...WON, { id: { number: 14 }, stars: 0, losses: 2 }]);
const level = (number, more = '') => `${address}#level=${number}${more}`;
const fire = (name, number, drag, wait) => ({ name, address: level(number), steps: [PLAY, { drag }, { wait }], moving: true });
const LEVEL_ONE_WIN = 'e6-e7 c3-d3 b3-b4 d3-d4 c1-d1 d5-d6 e3-f3 d2-d3 g3-g4 f1-f2';

export default [
  { name: 'title', address, main: true, everyWindow: true },
  { name: 'last-game', address, stored: asLast(timed(12_000)), steps: [{ see: 'Back to your last game' }] },
  { name: 'top-10', address, stored: SCORES, steps: [{ press: 'Top 10' }] },
  { name: 'banner', address: SEEDED, steps: [PLAY, { wait: 400 }], moving: true },
  { name: 'playing', address: SEEDED, steps: [PLAY, { cell: 'd4' }], main: true },
  { name: 'patterns', address: PATTERNS, steps: [PLAY], everyWindow: true },
  { name: 'hint', address: SEEDED, steps: [PLAY, { keys: 'h' }] },
  { name: 'star', address: STAR, steps: [PLAY, { drag: 'c2-c1' }, { wait: 300 }], moving: true, picture: 'dark' },
  { name: 'paused', address: SEEDED, steps: [PLAY, { keys: 'p' }], everyWindow: true },
  { name: 'end-question', address, steps: ASK_TO_END, main: true },
  { name: 'results', address, steps: [...ASK_TO_END, { press: 'End game' }], main: true, everyWindow: true },
  { name: 'time-up', address, stored: LAST_SECOND, steps: [{ press: 'Resume' }, { find: '.name-form' }] },
  { name: 'daily-link', address: `${address}#daily=2026-01-05` },
  { name: 'map', address, stored: STARS, steps: [{ press: 'Journey' }], main: true, everyWindow: true },
  { name: 'level-card', address: level(14), stored: LOST_BEFORE, main: true, everyWindow: true },
  { name: 'todays-level', address, steps: [{ press: 'Today' }] },
  { name: 'lesson', address: level(1), steps: [PLAY], main: true },
  { name: 'specials', address: level(5), stored: STARS, steps: [PLAY] },
  { name: 'ice', address: level(18), steps: [PLAY] },
  { name: 'crates', address: level(30), steps: [PLAY] },
  { name: 'chains', address: level(40), steps: [PLAY] },
  { name: 'keys', address: level(48), steps: [PLAY] },
  { name: 'moss', address: level(60), steps: [PLAY], main: true, everyWindow: true },
  fire('five', 3, 'e4-e5', 260),
  fire('two-blasters', 4, 'd4-e4', 260),
  fire('two-bombs', 4, 'd7-e7', 260),
  { name: 'level-paused', address: level(18), steps: [PLAY, { keys: 'p' }] },
  { name: 'level-won', address: level(1), steps: [PLAY, { drag: LEVEL_ONE_WIN }, { see: 'Level complete' }, { wait: 1100 }], main: true },
  { name: 'level-lost', address: level(14, '&moves=stop'), stored: LOST_BEFORE, steps: [PLAY] },
  { name: 'show-me', address: level(14), stored: LOST_BEFORE, steps: [{ press: 'Show me' }, { wait: 1200 }], moving: true },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
