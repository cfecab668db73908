import { save } from './support/stored.js';

const address = 'connect-four.html';

const id = (number) => String(number).padStart(24, '0');
const link = (number, fields) => `game=${id(number)}&${fields}`;
/** Browsers refuse this port, so a live game is seen without its relay and reaches nothing. */
const NO_RELAY = `relay=127.0.0.1:9&key=${'0'.repeat(32)}`;

const MATCHES = [
  'red=Alice&black=Bob&moves=4435552346&from=red',
  'red=Zo%C3%AB&black=Alice&earlier=1212121&moves=44355&from=black',
  `red=Alice&black=Bob&moves=443&${NO_RELAY}&from=red`,
  'red=Alice&black=Maximiliane%20von%20Hohenberg&earlier=44-red&moves=344556&resigned=black&from=red',
  'red=Alice&black=Bob&moves=44533545667&from=red',
].map((fields, number) => link(number, fields));
const stored = {
  'parlour.progress.connect-four.friends': {
    version: 1,
    room: 200,
    entries: MATCHES.map((text, number) => ({ id: id(number), rank: [0, 0], when: 9 - number, data: { link: text } })),
  },
};
const match = (name, number, steps) => ({ name, address: `${address}#${MATCHES[number]}`, stored, steps });

const player = (name, wins) => ({ name, wins, warned: true });
const quick = {
  'parlour.variant.connect-four': save({
    round: 'moves=4453354566',
    place: 10,
    ranked: false,
    mode: { variant: { kind: 'quick', details: { red: player('Mum', 1), black: player('Sam', 1) } } },
  }),
};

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
  { name: 'friend-was-that-you', address: `${address}#${MATCHES[0].replace('2346', '234655&resigned=red')}`, stored, steps: [{ find: '.proposal' }] },
  { name: 'friend-which-seat', address: `${address}#${link(9, 'red=Alice&moves=4&from=red')}`, stored, steps: [{ press: 'Join the game' }] },
  match('friend-previous-game', 1, [{ press: 'Previous game' }]),
  { name: 'friend-refused', address: `${address}#${MATCHES[0].replace('2346', '2347')}`, stored },
];
