import { asCurrent, keep, record, twoPlayerGame, WHEN } from './support/stored.js';

const address = 'connect-four.html';

const id = (number) => String(number).padStart(24, '0');
const link = (number, fields) => `game=${id(number)}&${fields}`;
/** Browsers refuse this port, so a live game is seen without its relay and reaches nothing. */
const NO_RELAY = `relay=127.0.0.1:9&key=${'0'.repeat(32)}`;

const WON = '44533545667';
const MATCHES = [
  'red=Alice&black=Bob&moves=4435552346&from=red',
  'red=Zo%C3%AB&black=Alice&earlier=1212121&moves=44355&from=black',
  `red=Alice&black=Bob&moves=443&${NO_RELAY}&from=red`,
  'red=Alice&black=Maximiliane%20von%20Hohenberg&earlier=44-red&moves=344556&resigned=black&from=red',
  `red=Alice&black=Bob&moves=${WON}&from=red`,
].map((fields, number) => link(number, fields));

/** The record that the device which wrote a link has of its match. */
function recordOf(text, index) {
  const { game, red, black, earlier, moves, resigned, relay, key, from } = Object.fromEntries(new URLSearchParams(text));
  const resignation = (colour) => ({ red: colour === 'red', black: colour === 'black' });
  const games = earlier?.split(',').map((each) => each.split('-')) ?? [];
  const friend = {
    red,
    black,
    side: from,
    earlier: games.map(([columns, colour]) => ({ moves: columns, resigned: resignation(colour) })),
    resigned: resignation(resigned),
    channel: relay && { relay: `http://${relay}`, key },
  };
  const round = `moves=${moves}${games.length % 2 ? '&first=black' : ''}`;
  const stage = resigned || moves === WON ? 'over' : 'underway';
  return record({ id: game, stage, saved_at: WHEN - index, mode: { friend }, round, place: moves.length, standing: { unranked: 'casual' } });
}

const stored = keep(MATCHES.map(recordOf));
const match = (name, number, steps) => ({ name, address: `${address}#${MATCHES[number]}`, stored, steps });

const player = (name, wins) => ({ name, wins, is_warned: true });
const quick = asCurrent(
  twoPlayerGame('4453354566', { standing: { unranked: 'casual' }, mode: { quick: { red: player('Mum', 1), black: player('Sam', 1) } } }),
);

export default [
  { name: 'quick', address, steps: [{ press: 'Quick game' }] },
  { name: 'quick-warning', address, stored: quick, steps: [{ keys: '1' }] },
  { name: 'quick-won', address, stored: quick, steps: [{ keys: '7' }] },
  { name: 'quick-names', address, stored: quick, steps: [{ press: 'Names' }] },
  { name: 'friend-invite', address, steps: [{ press: 'Play a friend' }, { press: 'Live' }] },
  { name: 'friend-waits', address, stored },
  { name: 'friend-list', address, stored, steps: [{ press: 'Play a friend' }] },
  { name: 'friend-join', address: `${address}#${link(9, `red=Alice&moves=4&${NO_RELAY}&from=red`)}` },
  match('friend-turn', 0),
  match('friend-send', 0, [{ keys: '3' }]),
  match('friend-no-relay', 2, [{ see: 'No connection' }]),
  match('friend-resigned', 3),
  match('friend-won', 4),
  { name: 'friend-was-that-you', address: `${address}#${MATCHES[0].replace('2346', '234655&resigned=red')}`, stored, steps: [{ find: '.proposal' }], main: true },
  { name: 'friend-which-seat', address: `${address}#${link(9, 'red=Alice&moves=4&from=red')}`, stored, steps: [{ press: 'Join the game' }] },
  match('friend-previous-game', 1, [{ press: 'Previous game' }]),
  { name: 'friend-refused', address: `${address}#${MATCHES[0].replace('2346', '2347')}`, stored },
];
