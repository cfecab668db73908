import { PERFECT, SHORTEST } from '../e2e/support/hi-q.js';
import { save } from './support/stored.js';

const address = 'hi-q.html';

const after = (jumps) => ({ 'parlour.save.hi-q': save({ round: `moves=${jumps}`, place: jumps.length }) });
const finishing = (jumps) => ({ address, stored: after(jumps.slice(0, -1)), steps: [{ drag: jumps.at(-1) }] });
const MIDDLE = after(PERFECT.slice(0, 8));

export default [
  { name: 'start', address, steps: [{ wait: 500 }], main: true },
  { name: 'dragging', address, stored: MIDDLE, steps: [{ carry: PERFECT[8] }], main: true, picture: 'light' },
  { name: 'hint', address, stored: MIDDLE, steps: [{ press: 'Hint' }, { see: 'Hint: ' }] },
  { name: 'stuck', ...finishing(SHORTEST), main: true },
  { name: 'perfect', ...finishing(PERFECT) },
  { name: 'boards', address, steps: [{ press: 'More boards' }], main: true },
  { name: 'daily', address: `${address}#daily=2026-12-25`, steps: [{ wait: 500 }] },
  { name: 'bad-link', address: `${address}#moves=d2-d5` },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
