// From an input to the end of the first frame that shows it.

import { drop, enterPlayers, useBanner } from '../e2e/support/connect-four.js';
import { PERFECT } from '../e2e/support/hi-q.js';
import { start, validSwaps } from '../e2e/support/match-3.js';
import { cell, middle, settled } from '../e2e/support/page.js';
import { GAMES, newTab, percentile, visit } from './tools.js';

const FRAME_MS = 1000 / 60;
const DRAWN_GAME = '224314275645267737217257134145113465666335';

function probe() {
  self.delays = [];
  let since;
  for (const kind of ['pointerdown', 'pointerup', 'keydown']) {
    addEventListener(kind, (event) => {
      since = event.timeStamp;
      // An input that changes nothing must not be credited with a later change.
      setTimeout(() => (since = undefined));
    }, true);
  }
  new MutationObserver((changes) => {
    const input = since;
    if (input === undefined || !changes.some(({ target }) => target.closest('[role=gridcell]'))) return;
    since = undefined;
    // A message posted in a frame callback arrives once that frame has been styled, laid out and painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => self.delays.push(performance.now() - input);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { subtree: true, attributes: true });
}

/** At a person's pace, and without the checks that `locator.click` runs in the page. */
async function click(page, name) {
  const { x, y } = await middle(cell(page, name));
  await page.mouse.click(x, y, { delay: 60 });
  await page.waitForTimeout(120);
}

const PLAY = {
  async 'connect-four'(page) {
    await enterPlayers(page);
    await useBanner(page);
    await drop(page, DRAWN_GAME.slice(0, -1));
  },
  async 'match-3'(page) {
    await start(page, 'Relaxed mode');
    for (let move = 0; move < 12; move++) {
      for (const place of (await validSwaps(page))[0]) await click(page, place);
      await settled(page);
    }
  },
  async 'hi-q'(page) {
    for (const hole of PERFECT.flatMap((jump) => jump.split('-'))) await click(page, hole);
  },
};

export async function* response(browser) {
  for (const game of GAMES) {
    const page = await visit(await newTab(browser, probe), game);
    await PLAY[game](page);
    const delays = await page.evaluate('delays');
    await page.close();
    const value = percentile(delays, 0.95) / FRAME_MS;
    yield { what: `${game}: input to frame, 95th percentile`, value, unit: 'frames', target: 2, note: `${delays.length} inputs` };
  }
}
