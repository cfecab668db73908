// The home page, and the dialogs that every page has.

import { save } from './support/stored.js';

const UNDERWAY = { 'parlour.save.hi-q': save({ round: 'moves=d2-d4,d5-d3', place: 2 }) };

export default [
  { name: 'first-visit', address: 'index.html', main: true },
  { name: 'returning', address: 'index.html', stored: UNDERWAY },
  { name: 'settings', address: 'index.html', stored: UNDERWAY, steps: [{ press: 'Settings' }], main: true },
  { name: 'clear-scores', address: 'index.html', steps: [{ press: 'Settings' }, { press: 'Clear scores' }] },
  { name: 'damaged-storage', address: 'index.html', stored: { 'parlour.settings': '{' } },
];
