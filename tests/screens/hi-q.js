import { PERFECT, SHORTEST } from '../e2e/support/hi-q.js';
import { asCurrent, pegGame, topTen } from './support/stored.js';

const address = 'hi-q.html';

const after = (jumps) => asCurrent(pegGame(jumps));
const mark = (pegs, ms) => ({ pegs: { pegs, centre: pegs === 1, assisted: false, ms } });
const RECORDS = topTen('hi-q.standard', mark(1, 192_000), mark(2, 141_000), mark(4, 98_000));
const finishing = (jumps) => ({
  address,
  stored: { ...after(jumps.slice(0, -1)), ...RECORDS },
  steps: [{ drag: jumps.at(-1) }],
});
const picking = (...names) => ({ address, steps: ['Boards', ...names].map((press) => ({ press })) });
const linked = (link, words) => ({ address: `${address}#${link}`, steps: [{ see: words }] });

const whyFrom = (link, ...steps) => ({ address: `${address}#${link}`, steps: [{ press: 'Why?' }, ...steps] });
const askingWhy = (jumps, ...steps) => ({
  address,
  stored: after(jumps),
  steps: [{ press: 'Why?' }, { see: ' jumps kept it' }, ...steps],
});

const MIDDLE = after(PERFECT.slice(0, 8));
const LOST = 'b4-d4 c6-c4 e6-c6 d4-d6 f4-d4 d3-d5 a5-c5 d5-b5 d7-d5 e2-e4 c7-c5 c4-c6 d1-d3 e5-e3'.split(' ');
const FIRST_PUZZLE = picking('Learn', 'Play puzzle 1');

export default [
  { name: 'start', address, steps: [{ wait: 500 }], main: true, everyWindow: true },
  { name: 'dragging', address, stored: MIDDLE, steps: [{ carry: PERFECT[8] }], main: true, picture: 'light' },
  { name: 'hint', address, stored: MIDDLE, steps: [{ press: 'Hint' }, { see: 'Hint: ' }] },
  { name: 'slipped', address, stored: after(LOST), steps: [{ see: 'Perfect has gone' }], main: true },
  { name: 'why', ...askingWhy(LOST), main: true },
  { name: 'why-left-behind', ...askingWhy(LOST, { press: 'Next' }, { see: 'The best line' }) },
  { name: 'why-stranded', ...whyFrom('start=cross&moves=d3-d1', { press: 'Next' }) },
  { name: 'why-colours', ...whyFrom('board=french&empty=d4') },
  { name: 'par', address: `${address}#board=wiegleb`, steps: [{ press: 'To beat' }] },
  { name: 'shortest', address: `${address}#screen=shortest&step=11`, steps: [{ see: 'Move 11 of 18' }] },
  { name: 'show-me', address, stored: MIDDLE, steps: [{ press: 'Show me' }] },
  { name: 'stuck', ...finishing(SHORTEST), main: true, everyWindow: true },
  { name: 'perfect', ...finishing(PERFECT) },
  { name: 'last-game', address, stored: MIDDLE, steps: [{ press: 'New game' }, { see: 'Back to your last game' }] },
  { name: 'top-ten', address, stored: RECORDS, steps: [{ press: 'Top 10' }] },
  { name: 'boards', ...picking(), main: true },
  { name: 'learn', ...picking('Learn') },
  { name: 'puzzles', ...picking('Puzzles') },
  { name: 'empty-hole', ...picking('French') },
  { name: 'empty-hole-colours', address: `${address}#screen=hole&board=french&empty=d4` },
  { name: 'triangle', ...linked('board=triangle&moves=a3-a1,c3-a3', 'Perfect') },
  { name: 'diamond', ...linked('board=diamond-41&empty=e1', 'found so far') },
  { name: 'wiegleb', ...linked('board=wiegleb&moves=e3-e5', 'Perfect is still on') },
  { name: 'own-board', ...linked('board=custom&holes=e7fvfv3s3s3sfvfve7&empty=e5&finish=e5', 'peg') },
  { name: 'editor', ...picking('Make your own'), main: true },
  { name: 'editor-templates', ...picking('Make your own', 'Start from') },
  { name: 'course', ...picking('Learn', 'Puzzle 23') },
  { name: 'course-catalyst', ...picking('Learn', 'Puzzle 3', 'Next') },
  { name: 'course-package', ...picking('Learn', 'Puzzle 11') },
  { name: 'course-plan', ...picking('Learn', 'The plan') },
  { name: 'course-printed-plan', ...picking('Learn', 'Plan to print') },
  { name: 'course-finished', address, steps: [...picking('Learn', 'Puzzle 30').steps, { drag: PERFECT.join(' ') }] },
  { name: 'course-solved', address, steps: [...FIRST_PUZZLE.steps, { drag: 'b3-d3 d2-d4' }] },
  { name: 'daily', address: `${address}#daily=2026-12-25`, steps: [{ wait: 500 }], everyWindow: true },
  { name: 'bad-link', address: `${address}#moves=d2-d5`, everyWindow: true },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
