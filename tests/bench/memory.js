// What a page holds on to after 200 games, against 20.

import { dismiss, drop, enterPlayers, useBanner } from '../e2e/support/connect-four.js';
import { SHORTEST } from '../e2e/support/hi-q.js';
import { validSwaps } from '../e2e/support/match-3.js';
import { board, button, cell, dialog, settled } from '../e2e/support/page.js';
import { GAMES, newTab, visit } from './tools.js';

function probe() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    self.wasmMemory = instance.exports.memory;
    return instance;
  };
  // Animations and banners are hurried, or 600 games would take an hour.
  const { setTimeout } = self;
  self.setTimeout = (action, ms) => setTimeout(action, ms % 50 === 0 && ms <= 1300 ? 0 : Math.min(ms, ms < 1000 ? 20 : ms));
}

/** As a screen reader presses, which needs no layout and is never taken for a double click. */
const press = (target) => target.dispatchEvent('click');

const PLAY = {
  async 'connect-four'(page, number) {
    if (number === 1) await enterPlayers(page).then(() => useBanner(page));
    else await press(button(page, 'Rematch')).then(() => dismiss(page));
    await drop(page, '1212121');
    await dismiss(page);
  },
  async 'match-3'(page, number) {
    await press(button(page, number === 1 ? 'Relaxed mode' : 'Play again'));
    await board(page).waitFor();
    await settled(page);
    for (const place of (await validSwaps(page))[0]) await press(cell(page, place));
    await settled(page);
    await press(button(page, 'End game'));
    await press(dialog(page).getByRole('button', { name: 'End game' }));
    await button(page, 'Play again').waitFor();
  },
  async 'hi-q'(page) {
    await press(button(page, 'New game'));
    for (const hole of SHORTEST.flatMap((jump) => jump.split('-'))) await press(cell(page, hole));
  },
};

async function holdings(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(2000);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { 'DOM nodes': nodes, listeners: jsEventListeners, 'wasm bytes': await page.evaluate('wasmMemory.buffer.byteLength') };
}

export async function* memory(browser) {
  for (const game of GAMES) {
    const page = await visit(await newTab(browser, probe), game);
    const samples = [];
    for (let number = 1; number <= 200; number++) {
      await PLAY[game](page, number);
      if (number === 20 || number === 200) samples.push(await holdings(page));
    }
    await page.close();
    for (const [name, early] of Object.entries(samples[0])) {
      const late = samples[1][name];
      yield { what: `${game}: growth of ${name}`, value: (100 * (late - early)) / early, unit: '%', target: 5, note: `${early} to ${late}` };
    }
  }
}
