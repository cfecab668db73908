// Pressing and reading with only what Playwright's, Puppeteer's and WebDriver's tabs have in common.

import { fillStorage } from './records.js';
import { retry } from './webdriver.js';

/** A press that comes sooner than this after a change of screen may be taken for half of a double click. */
const DOUBLE_CLICK_MS = 500;

export const cellSelector = (start) => `[role="gridcell"][aria-label^="${start}"]`;

/** The text of the first element that matches, or null. */
export const textOf = (tab, selector) => tab.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? null, selector);

export const waitForText = (tab, selector, text) =>
  retry(`${text} in ${selector}`, async () => (await textOf(tab, selector))?.includes(text));

/** Waits for a match, also on a page that is yet to load. */
export const waitForSelector = (tab, selector) => retry(selector, async () => (await textOf(tab, selector).catch(() => null)) !== null);

/** Runs in the page: puts its clock forward, and with it the times of the events and frames to come. */
function skipAhead(ms) {
  if (self.skippedMs === undefined) {
    const now = performance.now.bind(performance);
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    const { requestAnimationFrame } = self;
    performance.now = () => now() + self.skippedMs;
    self.requestAnimationFrame = (callback) => requestAnimationFrame((frameMs) => callback(frameMs + self.skippedMs));
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        return get.call(this) + self.skippedMs;
      },
    });
  }
  self.skippedMs = (self.skippedMs ?? 0) + ms;
}

/** Makes the next press a press of its own, without waiting. */
export const outwaitDoubleClick = (tab) => tab.evaluate(skipAhead, DOUBLE_CLICK_MS);

/** Replaces all that the tab has stored. With `room`, storage is then filled until that many characters are left. */
export async function seed(tab, site, values, { room } = {}) {
  const asText = ([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)];
  // This page neither reads nor writes, and the last one has saved as it left.
  await tab.goto(`${site}images/icon.svg`);
  await tab.evaluate((texts) => {
    localStorage.clear();
    Object.assign(localStorage, texts);
  }, Object.fromEntries(Object.entries(values).map(asText)));
  if (room !== undefined) await tab.evaluate(fillStorage, room);
}

/** Runs in the page: the middle of the first usable element that matches, and whose name starts with `name`. */
function findMiddle({ selector, name }) {
  const isUsable = (element) => element.checkVisibility() && !element.disabled;
  const isNamed = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim().startsWith(name);
  const element = [...document.querySelectorAll(selector)].find((each) => isUsable(each) && isNamed(each));
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  // Behind an open dialog, a press would not reach it.
  const dialog = document.elementFromPoint(middle.x, middle.y)?.closest('dialog');
  return dialog && !dialog.contains(element) ? null : middle;
}

/** Waits for an element, and moves the mouse to its middle. */
export async function hover(tab, selector, name = '') {
  let middle;
  await retry(`${selector} ${name}`, async () => (middle = await tab.evaluate(findMiddle, { selector, name })));
  await tab.mouse.move(middle.x, middle.y);
}

export async function click(tab, selector, name) {
  await hover(tab, selector, name);
  await tab.mouse.down();
  await tab.mouse.up();
}

/** A press that needs the page's extras shows its effect only once they have loaded. */
export const waitForExtras = (tab) => tab.waitForFunction(() => !document.body?.hasAttribute('aria-busy'));

/** Clicks a button or link, in the dialog that is on top if there is one. */
export async function pressButton(tab, name) {
  await waitForExtras(tab);
  await outwaitDoubleClick(tab);
  const isAsking = (await textOf(tab, 'dialog[open]')) !== null;
  await click(tab, `${isAsking ? 'dialog[open]' : 'body'} :is(button, a, label, summary)`, name);
}

/** Presses the mouse on one cell and moves it to another, without letting go. */
export async function carryCell(tab, from, to) {
  await hover(tab, cellSelector(from));
  await tab.mouse.down();
  await hover(tab, cellSelector(to));
}

export async function dragCell(tab, from, to) {
  await carryCell(tab, from, to);
  await tab.mouse.up();
}
