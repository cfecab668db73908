import { progress, settings } from './support/stored.js';

const address = 'match-3.html';
const puzzle = (number) => `${address}#puzzle=${number}`;
const JUDGED = { find: '.verdict[data-tone]' };
/** The last splinters outlast the step that made them. */
const AT_REST = { wait: 600 };
const MARKS = progress('gem-puzzles', [
  ...Array.from({ length: 13 }, (_, index) => ({ id: { number: index + 1 }, has_star: index % 3 !== 1 })),
  { id: { made: { grade: 1, seed: 7 } }, has_star: true },
]);

export default [
  { name: 'list', address, stored: MARKS, steps: [{ press: 'Puzzles' }, { find: '.heap path' }], main: true, everyWindow: true },
  { name: 'grades', address: `${address}#screen=puzzles`, stored: MARKS, steps: [{ find: '.heap path' }, { keys: 'Shift+Tab Shift+Tab' }] },
  { name: 'first', address: puzzle(1), steps: [JUDGED] },
  { name: 'hint', address: puzzle(45), steps: [JUDGED, { keys: 'h' }, { find: '.hinted' }], main: true, everyWindow: true },
  { name: 'stranded', address: puzzle(60), steps: [JUDGED, { keys: 'h' }, { drag: 'c5-d5' }, { find: '.cell.lit' }, AT_REST], everyWindow: true },
  { name: 'verdict-off', address: puzzle(22), stored: settings({ coach: false }), steps: [{ find: '.well' }] },
  { name: 'show-question', address: puzzle(14), steps: [JUDGED, { press: 'Show me' }] },
  { name: 'star', address: puzzle(1), steps: [JUDGED, { drag: 'a3-b3 b1-c1' }, { find: '.result' }, AT_REST], everyWindow: true },
  { name: 'stuck', address: puzzle(51), steps: [JUDGED, { drag: 'd5-d4' }, { find: '.result' }, AT_REST], everyWindow: true },
  { name: 'made', address: `${address}#grade=3&seed=42`, steps: [JUDGED] },
  { name: 'impossible', address: `${address}#gems=...y.-.y.gg-ggygg`, steps: [JUDGED] },
];
