// From a key in one browser to the token on the friend's board, through the real ntfy server on loopback.

import { invite, join, linkBox } from '../e2e/support/friends.js';
import { settled } from '../e2e/support/page.js';
import { HAS_RELAY, Relay } from '../e2e/support/relay.js';
import { newTab, percentile, visit } from './tools.js';

const DRAWN_GAME = '224314275645267737217257134145113465666335';

function probe() {
  // Both browsers read one machine's clock.
  const now = () => performance.timeOrigin + performance.now();
  self.tokenTimes = [];
  addEventListener('keydown', () => (self.keyTime = now()), true);
  new MutationObserver(() => {
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    self.tokenTimes[cells.filter((cell) => /^\w+, (red|black)/.test(cell.ariaLabel)).length] ??= now();
  }).observe(document, { subtree: true, attributeFilter: ['aria-label'] });
}

export async function* relay(browser) {
  if (!HAS_RELAY) return console.error('A live move is not measured: the ntfy server runs only on Linux.');
  const server = await Relay.start();
  try {
    const players = [await visit(await newTab(browser, probe), 'connect-four'), await newTab(browser, probe)];
    await invite(players[0], 'Alice', server.address);
    const link = await linkBox(players[0]).inputValue();
    await join(players[1], link, 'Bob');
    await players[0].getByRole('main').getByText('Bob').first().waitFor();
    const delays = [];
    for (const [index, digit] of [...DRAWN_GAME].entries()) {
      const [mover, friend] = index % 2 ? players.toReversed() : players;
      await settled(mover);
      await mover.keyboard.press(digit);
      const arrived = await friend.waitForFunction((count) => self.tokenTimes[count], index + 1);
      delays.push((await arrived.jsonValue()) - (await mover.evaluate('keyTime')));
    }
    // The relay's cache is written in batches.
    await players[0].waitForTimeout(2000);
    const messages = (await server.messages(link)).length;
    await Promise.all(players.map((page) => page.close()));
    const value = percentile(delays, 0.95);
    const note = `${delays.length} moves`;
    yield { what: 'live play: key to the friend’s board, 95th percentile', value, unit: 'ms', target: 200, note };
    yield { what: 'live play: messages for each move', value: messages / delays.length, unit: '', target: 1.1, note };
  } finally {
    await server.stop();
  }
}
