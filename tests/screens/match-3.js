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
const wins = (count, stars = () => 3) => Array.from({ length: count }, (_, index) => ({ id: { number: index + 1 }, stars: stars(index), losses: 0 }));
const ALL_STARS = progress('levels', wins(60));
/** The player is one swap from winning a level of the map, after `stars` in each level before it. */
const almostWon = (number, stars, swaps) => ({
  address,
  stored: {
    ...progress('levels', wins(number - 1, () => stars)),
    ...asCurrent(
      record({
        mode: { journey: { level: { number }, earns_stars: true, earlier_losses: 0 } },
        round: `moves=${swaps.split(' ').slice(0, -1)}&level=${number}`,
        place: swaps.split(' ').length - 1,
      }),
    ),
  },
  steps: [{ drag: swaps.split(' ').at(-1) }, { press: 'Skip' }, { find: '.advanced, .gallery' }, { wait: 2400 }],
});
const LEVEL_ONE_WIN = 'e6-e7 c3-d3 b3-b4 d3-d4 c1-d1 d5-d6 e3-f3 d2-d3 g3-g4 f1-f2';

export default [
  { name: 'title', address, main: true, everyWindow: true },
  { name: 'last-game', address, stored: asLast(timed(12_000)), steps: [{ see: 'Back to your last game' }] },
  { name: 'top-10', address, stored: SCORES, steps: [{ press: 'Top 10' }] },
  { name: 'banner', address: SEEDED, steps: [PLAY, { wait: 400 }], moving: true },
  { name: 'playing', address: SEEDED, steps: [PLAY, { cell: 'd4' }], main: true },
  { name: 'patterns', address: PATTERNS, steps: [PLAY], everyWindow: true },
  { name: 'hint', address: SEEDED, steps: [PLAY, { keys: 'h' }] },
  { name: 'star', address: STAR, steps: [PLAY, { drag: 'c2-c1' }, { wait: 260 }], moving: true, picture: 'dark' },
  { name: 'paused', address: SEEDED, steps: [PLAY, { keys: 'p' }], everyWindow: true },
  { name: 'end-question', address, steps: ASK_TO_END, main: true },
  { name: 'results', address, steps: [...ASK_TO_END, { press: 'End game' }], main: true, everyWindow: true },
  { name: 'time-up', address, stored: LAST_SECOND, steps: [{ press: 'Resume' }, { find: '.name-form' }] },
  { name: 'daily-link', address: `${address}#daily=2026-01-05` },
  { name: 'map', address, stored: STARS, steps: [{ press: 'Journey' }], main: true, everyWindow: true },
  { name: 'map-first', address: `${address}#screen=map` },
  { name: 'map-built', address: `${address}#screen=map&chapter=3`, stored: ALL_STARS },
  { name: 'map-ahead', address: `${address}#screen=map&chapter=4`, stored: STARS },
  { name: 'map-endless', address: `${address}#screen=map`, stored: progress('levels', wins(104, (index) => 3 - (index % 2))) },
  { name: 'level-card', address: level(14), stored: LOST_BEFORE, main: true, everyWindow: true },
  { name: 'todays-level', address, steps: [{ press: 'Today' }, { find: '.card.level' }] },
  { name: 'endless-card', address: level(74), steps: [{ find: '.card.level' }] },
  { name: 'tip', address: level('2026-12-27'), steps: [PLAY] },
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
  { name: 'chosen-by-keys', address: level(8), steps: [PLAY, { keys: 'ArrowDown ArrowRight Enter ArrowRight ArrowRight' }] },
  { name: 'level-paused', address: level(18), steps: [PLAY, { keys: 'p' }] },
  { name: 'level-won', address: level(1), steps: [PLAY, { drag: LEVEL_ONE_WIN }, { see: 'Level complete' }, { wait: 1100 }], main: true },
  { name: 'built', ...almostWon(2, 3, 'c5-d5 b6-c6 d5-d6 f8-g8 e6-e7 e6-f6 h6-h7 e6-e7') },
  { name: 'chapter-won', ...almostWon(10, 2, 'b5-b6 f6-f7 e4-f4 c3-c4 c5-c6 b7-c7 f5-f6 g6-h6 f3-g3 c8-c9 b5-c5 e4-f4 f3-f4 g8-h8 f4-f5 d1-d2 b5-c5'), everyWindow: true },
  { name: 'journey-won', ...almostWon(60, 3, 'e4-f4 d6-e6 e5-e6 f8-f9 d4-d5 e8-f8 e8-e9 e4-f4 e5-e6') },
  { name: 'level-lost', address: level(14, '&moves=stop'), stored: LOST_BEFORE, steps: [PLAY], main: true, everyWindow: true },
  { name: 'show-me', address: level(14), stored: LOST_BEFORE, steps: [{ press: 'Show me' }, { wait: 1200 }], moving: true },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
