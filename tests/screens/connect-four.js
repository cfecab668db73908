import { asCurrent, progress, record, settings, topTen, twoPlayerGame } from './support/stored.js';

const address = 'connect-four.html';

const player = (name, birthday) => [{ type: name }, { keys: 'Tab' }, { type: birthday }, { keys: 'Enter' }];
const twoPlayers = (moves, names = { red: 'Alice', black: 'Bob' }) => ({
  ...settings({ turn_dialogs: false }),
  ...topTen('connect-four.two-player', { win: { ms: 61_000 } }, { win: { ms: 95_000 } }),
  ...asCurrent(twoPlayerGame(moves, { mode: { two_player: names } })),
});

const ONE_FROM_A_WIN = twoPlayers('4453354566');
const WITH_DIALOGS = { ...ONE_FROM_A_WIN, ...settings({}) };
const ONE_FROM_A_DRAW = twoPlayers('21417723722314372534517311572446666655364');
const LONGEST_NAMES = twoPlayers('4453354566', { red: 'W'.repeat(40), black: 'Maria de los Ángeles Fernández y Guzmán' });
const WIN = [{ keys: '7' }, { see: 'Congratulations' }];

const game = (mode, moves) => asCurrent(record({ mode, round: `moves=${moves}`, place: moves.length }));
const against = (level, moves) => game({ computer: { level, plays_red: true } }, moves);
const perfect = (step, given, moves) => ({
  ...game({ beat_perfect: { step, given, slips: 0 } }, moves),
  ...progress('perfect-runs.a', [1, 2].map((when) => ({ id: `a${when}`, step: 'last6', is_clean: true, when }))),
});

export default [
  { name: 'form', address, main: true, everyWindow: true },
  { name: 'form-refused', address, steps: player('Alice', '2/30/1990') },
  { name: 'turn', address, steps: [...player('Alice', '4/15/1990'), ...player('Bob', '6/1/1992')], main: true },
  { name: 'playing', address, stored: ONE_FROM_A_WIN, steps: [{ hover: 'C5' }], main: true },
  { name: 'next-turn', address, stored: WITH_DIALOGS, steps: [{ keys: '1' }, { find: 'dialog' }] },
  { name: 'full-column', address, stored: twoPlayers('444444'), steps: [{ keys: '4' }, { see: 'is full' }] },
  { name: 'falling', address, stored: ONE_FROM_A_WIN, steps: [{ keys: '1' }], moving: true },
  { name: 'win', address, stored: ONE_FROM_A_WIN, steps: WIN, main: true },
  { name: 'draw', address, stored: ONE_FROM_A_DRAW, steps: [{ keys: '5' }, { press: 'OK' }] },
  { name: 'last-game', address, stored: ONE_FROM_A_WIN, steps: [{ press: 'New game' }], main: true },
  { name: 'top-10', address, stored: ONE_FROM_A_WIN, steps: [...WIN, { press: 'OK' }], main: true },
  { name: 'longest-names', address, stored: LONGEST_NAMES, everyWindow: true },
  { name: 'longest-names-result', address, stored: LONGEST_NAMES, steps: [...WIN, { press: 'OK' }], everyWindow: true },
  { name: 'longest-names-review', address, stored: LONGEST_NAMES, steps: [...WIN, { press: 'OK' }, { press: 'Review' }, { see: 'better move' }], everyWindow: true },
  { name: 'computer', address, steps: [{ press: 'Play the computer' }, { press: 'Start' }, { keys: 'h' }, { see: 'Nobody threatens four' }], everyWindow: true },
  { name: 'computer-startled', address, stored: against(3, '172767'), steps: [{ keys: '7' }, { find: '.face[src*="#"]' }] },
  { name: 'computer-beaten', address, stored: against(1, '121212'), steps: [{ keys: '1' }, { see: 'Rematch' }], everyWindow: true },
  { name: 'computer-wins', address, stored: against(4, '172767'), steps: [{ keys: '1' }, { see: 'Rematch' }] },
  { name: 'perfect-ending', address: `${address}#perfect=6`, steps: [{ see: 'force a win' }] },
  { name: 'perfect-slip', address, stored: perfect('whole_game', 0, '172737'), steps: [{ keys: '1' }, { find: '.lit' }], everyWindow: true },
  { name: 'perfect-opening', address: `${address}#perfect=opening`, steps: [{ find: '.hinted' }] },
  { name: 'perfect-crown', address, stored: perfect('whole_game', 0, '121212'), steps: [{ keys: '1' }, { see: 'crown is yours' }], everyWindow: true },
  { name: 'puzzle', address: `${address}#puzzle=1&in=2`, steps: [{ find: '[aria-label*=", red"]' }] },
  { name: 'help', address, steps: [{ press: 'Help' }] },
];
