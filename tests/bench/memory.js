// What a page holds on to after 80 games, against 20.

import { enterPlayers, useBanner } from '../e2e/support/connect-four.js';
import { SHORTEST } from '../e2e/support/hi-q.js';
import { GAMES, newTab, visit } from './tools.js';

const [EARLY_GAMES, LATE_GAMES] = [20, 80];

function probe() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    self.wasmMemory = instance.exports.memory;
    return instance;
  };
  // The page's clock runs fast, or the games would take half an hour.
  const SPEED = 40;
  const [now, wait] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * SPEED;
  self.setTimeout = (action, ms = 0) => wait(action, Math.ceil(ms / SPEED));
  self.pause = () => new Promise((resolve) => wait(resolve));
}

/** Runs in the page, since a message for each press would take longer than the press. */
async function playGames({ game, count, jumps }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const button = (name) => all('button').findLast((each) => (each.ariaLabel ?? each.textContent) === name);
  const cell = (start) => document.querySelector(`[aria-busy=false] [aria-label^="${start}"]`);
  const waitFor = async (find) => {
    for (const since = Date.now(); !find(); await self.pause()) {
      if (Date.now() - since > 20_000) throw new Error(`${game} never showed ${find}, only: ${document.body.innerText}`);
    }
    return find();
  };
  // As a screen reader presses, which needs no layout and is never taken for a double click.
  const press = async (find) => (await waitFor(find)).click();
  const play = {
    async 'connect-four'() {
      for (const column of 'ABABABA') await press(() => cell(`${column}6`));
      for (const name of ['OK', 'Rematch', 'OK']) await press(() => button(name));
    },
    async 'match-3'() {
      await press(() => button('Play again') ?? all('button').find((each) => each.textContent.startsWith('Relaxed mode')));
      await press(() => cell('a1') && button('Hint'));
      for (const hinted of all('[role=gridcell][aria-label*=hint]')) hinted.click();
      await press(() => cell('a1') && button('End game'));
      const leftDialog = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
      await press(() => document.querySelector('dialog') && button('End game'));
      // Closing a dialog goes back in the history, which the fast clock does not hurry.
      await leftDialog;
    },
    async 'hi-q'() {
      await press(() => button('New game'));
      for (const hole of jumps.flatMap((jump) => jump.split('-'))) await press(() => cell(hole));
    },
  };
  for (let played = 0; played < count; played++) await play[game]();
}

async function holdings(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(1000);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { 'DOM nodes': nodes, listeners: jsEventListeners, 'wasm bytes': await page.evaluate('wasmMemory.buffer.byteLength') };
}

async function growth(browser, game) {
  const page = await visit(await newTab(browser, probe, { viewport: { width: 400, height: 500 } }), game);
  if (game === 'connect-four') await enterPlayers(page).then(() => useBanner(page));
  const after = (count) => page.evaluate(playGames, { game, count, jumps: SHORTEST }).then(() => holdings(page));
  const [early, late] = [await after(EARLY_GAMES), await after(LATE_GAMES - EARLY_GAMES)];
  await page.close();
  return Object.keys(early).map((name) => {
    const value = (100 * (late[name] - early[name])) / early[name];
    return { what: `${game}: growth of ${name}`, value, unit: '%', target: 5, note: `${early[name]} to ${late[name]}` };
  });
}

/** Nothing is timed here, so the pages play side by side. */
export async function* memory(browser) {
  yield* (await Promise.all(GAMES.map((game) => growth(browser, game)))).flat();
}
