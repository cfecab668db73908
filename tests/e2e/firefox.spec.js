// Each game to its end in Firefox, from disk. These are Puppeteer's pages, not Playwright's.

import { SHORTEST } from './support/hi-q.js';
import { validSwaps } from './support/match-3.js';
import { settled } from './support/page.js';
import { expect, test } from './support/test.js';

const cell = (name) => `[role="gridcell"][aria-label^="${name}"]`;
const textOf = (tab, selector) => tab.$eval(selector, (element) => element.textContent);
const expectText = (tab, selector, text) => expect.poll(() => textOf(tab, selector).catch(String)).toMatch(text);
const press = (tab, label, within = 'main') => tab.locator(`${within} button::-p-text(${label})`).click();

async function drag(tab, from, to) {
  await tab.hover(cell(from));
  await tab.mouse.down();
  await tab.hover(cell(to));
  await tab.mouse.up();
}

test('Connect Four, and its review', async ({ openInFirefox }) => {
  const tab = await openInFirefox('connect-four');
  for (const name of ['Alice', 'Bob']) {
    await tab.keyboard.type(name);
    await tab.keyboard.press('Tab');
    await tab.keyboard.type('Jan. 1, 2019');
    await tab.keyboard.press('Enter');
  }
  for (const [turn, letter] of [...'GAGAGAG'].entries()) {
    await expectText(tab, 'dialog', turn % 2 ? "Bob's turn" : "Alice's turn");
    await tab.keyboard.press(['Escape', 'Enter', ' '][turn % 3]);
    await tab.waitForSelector('dialog', { hidden: true });
    await (turn % 2 ? tab.click(cell(`${letter}6`)) : tab.keyboard.press(letter));
  }
  await expectText(tab, 'dialog', 'Congratulations! Alice won in ');
  await press(tab, 'OK', 'dialog');
  await expectText(tab, 'tbody tr', 'Alice');
  await press(tab, 'Review');
  await expectText(tab, 'main', /threw the game away.*left a four open in column G/);
});

test('Match-3', async ({ openInFirefox }) => {
  const tab = await openInFirefox('match-3');
  await press(tab, 'Relaxed mode');
  await settled(tab);
  await drag(tab, ...(await validSwaps(tab))[0]);
  await expectText(tab, '[data-stat="score"]', /[1-9]/);
  await settled(tab);
  await tab.keyboard.press('p');
  await press(tab, 'End game', '.cover');
  await press(tab, 'End game', 'dialog');
  await expectText(tab, 'main', 'Number 1 in the top 10');
});

test('Hi-Q, with its coach', async ({ openInFirefox }) => {
  const tab = await openInFirefox('hi-q');
  await expectText(tab, '[data-stat="best"]', /^1$/);
  for (const jump of SHORTEST) await drag(tab, ...jump.split('-'));
  await expectText(tab, 'main', 'No jumps left: 26 pegs remain.');
  await expectText(tab, '[data-stat="best"]', /^26$/);
  await expectText(tab, 'tbody tr', '26');
});
