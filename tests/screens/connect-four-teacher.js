import { asCurrent, progress, settings, twoPlayerGame } from './support/stored.js';

const address = 'connect-four.html';

/** A game that Bob loses with the key `lastKey`. */
const review = (moves, lastKey, ...steps) => ({
  address,
  stored: { ...settings({ turn_dialogs: false }), ...asCurrent(twoPlayerGame(moves)) },
  steps: [{ keys: lastKey }, { see: 'Congratulations' }, { press: 'OK' }, { press: 'Review' }, { see: 'better move' }, ...steps],
});

const set = (id) => ({ id, attack: [1, 2, 3], defence: [1, 2, 3] });
const PROGRESS = {
  ...progress('lessons', [{ id: 'block' }, { id: 'under' }, { id: 'double' }, { id: 'prevent' }]),
  ...progress('drills', [set('four'), set('under'), { ...set('double'), defence: [1, 2] }]),
  ...progress('opponents.a', ['lost', 'won', 'won', 'won'].map((result, when) => ({ id: `a${when}`, level: 1, result, when }))),
};
const TOKENS = { find: '[aria-label*=", red"]' };
const AT_REST = { find: '[role="grid"][aria-busy="false"]' };

export default [
  { name: 'review-question', ...review('4453354566', '7', AT_REST, { press: 'Find a better move' }, { see: 'Find the move' }) },
  { name: 'review-better', ...review('4453354566', '7', AT_REST, { press: 'Show me' }, { see: 'Practise this' }, AT_REST) },
  { name: 'review-deeper', ...review('4453354566', '7', AT_REST, { press: 'Deeper' }, { see: 'Better move' }, AT_REST) },
  { name: 'hint', address: `${address}#moves=334`, steps: [{ find: '.conclusion.known' }, { press: 'Try again from here' }, { press: 'Hint' }, { find: '.lit' }] },
  { name: 'review', ...review('4453354566', '7', { find: '.lit' }, AT_REST), main: true, picture: 'light' },
  { name: 'analysis', address: `${address}#moves=4453`, steps: [{ find: '.conclusion.known' }] },
  { name: 'best-line', address: `${address}#moves=44444156666623222242`, steps: [{ find: '.conclusion.known' }, { press: 'Best line' }, { find: '[aria-label="Best line"]' }, AT_REST] },
  { name: 'opponents', address, stored: PROGRESS, steps: [{ press: 'Play the computer' }], everyWindow: true },
  { name: 'road', address, stored: PROGRESS, steps: [{ press: 'Puzzles and lessons' }, { see: 'See it coming' }], everyWindow: true },
  { name: 'road-lesson', address: `${address}#lesson=odd`, steps: [{ see: 'My turn' }, { find: '.winning' }, AT_REST] },
  { name: 'road-drill', address: `${address}#drill=even&side=defence&seed=5`, steps: [TOKENS] },
  { name: 'road-set-done', address: `${address}#drill=double&side=defence&seed=5`, stored: PROGRESS, steps: [TOKENS, { keys: '2' }, { see: 'Set complete' }] },
  { name: 'rated-puzzle', address: `${address}#practice=puzzles`, steps: [TOKENS] },
  { name: 'lesson-refuted', address: `${address}#lesson=block`, steps: [{ press: 'My turn' }, { keys: '7' }, { see: 'That leaves A4 open' }, AT_REST] },
];
