import { scores } from './support/stored.js';

const address = 'match-3.html';

const SEEDED = `${address}#seed=42`;
/** Swapping c2 and c1 sets off the star at a1. */
const STAR = `${address}#board=Ppygbroyygproygbbroygbrooygbroyggbroygbrroygbroyygbroygbbroygbro`;
const SCORES = {
  'parlour.scores.match-3.timed': scores(
    { timed: { level: 5, ms: 301_000, score: 12_340 } },
    { timed: { level: 3, ms: 190_000, score: 5670 } },
  ),
};
const PLAY = { press: 'Play' };
const ASK_TO_END = [{ press: 'Relaxed mode' }, { keys: 'p' }, { press: 'End game' }];

export default [
  { name: 'title', address, main: true },
  { name: 'top-10', address, stored: SCORES, steps: [{ press: 'Top 10' }] },
  { name: 'banner', address: SEEDED, steps: [PLAY, { wait: 400 }], moving: true },
  { name: 'playing', address: SEEDED, steps: [PLAY, { cell: 'd4' }], main: true },
  { name: 'hint', address: SEEDED, steps: [PLAY, { keys: 'h' }] },
  { name: 'star', address: STAR, steps: [PLAY, { drag: 'c2-c1' }, { wait: 300 }], moving: true, picture: 'dark' },
  { name: 'paused', address: SEEDED, steps: [PLAY, { keys: 'p' }] },
  { name: 'end-question', address, steps: ASK_TO_END, main: true },
  { name: 'results', address, steps: [...ASK_TO_END, { press: 'End game' }], main: true },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
