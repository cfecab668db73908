// Brings a tab of any browser to a screen. `docs/developing.md` describes a screen's fields.

import { setTimeout as sleep } from 'node:timers/promises';

import * as any from '../../e2e/support/any-browser.js';
import { switchLanguage } from './language.js';

const atRest = (tab) => tab.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

/** Wraps a step so that it waits for the board to rest first. */
const onBoard = (step) => async (tab, value) => {
  await atRest(tab);
  await any.outwaitDoubleClick(tab);
  await step(tab, value);
};

const STEPS = {
  /** A button, link or label, by the start of its name. */
  press: any.pressButton,
  /** A cell, by the start of its name. */
  cell: onBoard((tab, name) => any.click(tab, any.cellSelector(name))),
  hover: (tab, name) => any.hover(tab, any.cellSelector(name)),
  /** Drags, such as `d2-d4 d5-d3`. */
  drag: onBoard(async (tab, moves) => {
    for (const move of moves.split(' ')) {
      await atRest(tab);
      await any.dragCell(tab, ...move.split('-'));
    }
  }),
  /** One drag that does not let go. */
  carry: onBoard((tab, move) => any.carryCell(tab, ...move.split('-'))),
  /** Keys, such as `4 Enter`. */
  keys: onBoard(async (tab, keys) => {
    for (const key of keys.split(' ')) {
      await atRest(tab);
      await tab.keyboard.press(key);
    }
  }),
  type: (tab, text) => tab.keyboard.type(text),
  /** Chooses a file with this text in the page's file input. */
  upload: (tab, text) =>
    tab.evaluate((contents) => {
      const [input, chosen] = [document.querySelector('input[type=file]'), new DataTransfer()];
      chosen.items.add(new File([contents], 'backup.json'));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    }, text),
  /** Waits for words anywhere on the page. */
  see: (tab, text) => any.waitForText(tab, 'body', text),
  /** Waits for a CSS selector to match. */
  find: (tab, selector) => any.waitForSelector(tab, selector),
  wait: (_tab, milliseconds) => sleep(milliseconds),
};

export async function perform(tab, steps) {
  for (const [kind, value] of steps.flatMap(Object.entries)) {
    if (!STEPS[kind]) throw new Error(`there is no step "${kind}": choose from ${Object.keys(STEPS).join(', ')}`);
    await any.waitForExtras(tab);
    await STEPS[kind](tab, value);
  }
}

/** Opens a screen's page over its stored data, before any of its steps. */
export async function openPage(tab, site, { address, stored, room }) {
  if (stored) await any.seed(tab, site, stored, { room });
  await tab.goto(site + address);
  await tab.waitForSelector('body[data-ready]', { state: 'attached' });
}

export async function reach(tab, site, { steps = [], moving, language, ...screen }) {
  await openPage(tab, site, screen);
  await perform(tab, steps);
  if (language) await tab.evaluate(switchLanguage, language);
  if (moving) await tab.evaluate(() => document.getAnimations().forEach((animation) => animation.pause()));
  else await atRest(tab);
  await tab.waitForFunction(() => document.fonts.status === 'loaded' && [...document.images].every((image) => image.complete));
}
