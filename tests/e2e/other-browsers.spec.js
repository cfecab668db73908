// Each game to its end in Firefox and in WebKit, from disk. These tabs are not Playwright's.

import * as any from './support/any-browser.js';
import { SHORTEST } from './support/hi-q.js';
import { validSwaps } from './support/match-3.js';
import { settled } from './support/page.js';
import { oneOfSweep } from './support/settings.js';
import { expect, test } from './support/test.js';
import { retry } from './support/webdriver.js';

const { cellSelector, click, dragCell, hover, outwaitDoubleClick, pressButton, textOf } = any;

const expectText = (tab, selector, text) =>
  expect.poll(async () => String(await textOf(tab, selector)), { timeout: 30_000 }).toMatch(text);

/** Runs in the page. */
function measureDialog() {
  const dialog = document.querySelector('dialog[open]').getBoundingClientRect();
  const isCovered = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across > dialog.left && across < dialog.right && down > dialog.top && down < dialog.bottom;
  };
  const covered = [...document.querySelectorAll('[role="gridcell"]')].filter(isCovered);
  return { coveredCells: covered.length, shareOfHeight: dialog.height / innerHeight };
}

/** WebKit stretches a dialog that is a grid over the whole window, unless its rows are told not to. */
async function expectDialogCompact(tab) {
  expect((await tab.evaluate(measureDialog)).shareOfHeight, 'the dialog’s share of the height').toBeLessThan(0.9);
}

async function expectBoardInView(tab) {
  await expectDialogCompact(tab);
  expect((await tab.evaluate(measureDialog)).coveredCells, 'cells behind the dialog').toBe(0);
}

/** Drags from a cell out of the board, over the page's words, where letting go plays nothing. */
async function expectDragSelectsNothing(tab, from) {
  await hover(tab, cellSelector(from));
  await tab.mouse.down();
  for (const selector of ['[data-stat]', 'header']) await hover(tab, selector);
  expect(await tab.evaluate(() => getSelection().type), 'the selection').not.toBe('Range');
  await tab.mouse.up();
}

async function connectFour(open) {
  const tab = await open('connect-four');
  for (const name of ['Alice', 'Bob']) {
    await tab.keyboard.type(name);
    await tab.keyboard.press('Tab');
    await tab.keyboard.type('Jan. 1, 2019');
    await tab.keyboard.press('Enter');
  }
  for (const [turn, letter] of [...'gagagag'].entries()) {
    await expectText(tab, 'dialog', turn % 2 ? "Bob's turn" : "Alice's turn");
    await expectBoardInView(tab);
    await outwaitDoubleClick(tab);
    await tab.keyboard.press(['Escape', 'Enter', ' '][turn % 3]);
    await tab.waitForFunction(() => !document.querySelector('dialog[open]'));
    if (turn === 0) await expectDragSelectsNothing(tab, 'D3');
    await (turn % 2 ? click(tab, cellSelector(`${letter.toUpperCase()}6`)) : tab.keyboard.press(letter));
  }
  await expectText(tab, 'dialog', 'Congratulations! Alice won in ');
  await expectBoardInView(tab);
  await pressButton(tab, 'OK');
  await expectText(tab, 'tbody tr', 'Alice');
  await pressButton(tab, 'Review');
  await expectText(tab, 'main', /Move \d+ .*Find a better move/);
  await pressButton(tab, 'Deeper');
  await expectText(tab, 'main', 'Move 4 lost the gameBob played A, which loses in 18.');
  await pressButton(tab, 'Better move');
  await expectText(tab, 'main', 'Black has an even threat at E4');
}

async function matchThree(open) {
  const tab = await open('match-3');
  await pressButton(tab, 'Relaxed mode');
  await settled(tab);
  await outwaitDoubleClick(tab);
  await dragCell(tab, ...(await validSwaps(tab))[0]);
  await expectText(tab, '[data-stat="score"]', /[1-9]/);
  await settled(tab);
  await expectDragSelectsNothing(tab, 'd1');
  await tab.keyboard.press('p');
  await outwaitDoubleClick(tab);
  await click(tab, '.pause button', 'End game');
  await tab.waitForSelector('dialog[open]');
  await expectDialogCompact(tab);
  await pressButton(tab, 'End game');
  await expectText(tab, 'main', 'Number 1 in the top 10');
}

async function hiQ(open) {
  const tab = await open('hi-q');
  await expectText(tab, '[data-stat="best"]', /^1$/);
  await expectDragSelectsNothing(tab, 'd4');
  for (const jump of SHORTEST) await dragCell(tab, ...jump.split('-'));
  await expectText(tab, 'main', 'Down to 26 pegs');
  await expectText(tab, '[data-stat="best"]', /^26$/);
  await expectText(tab, 'tbody tr', '26');
  // The result is still sliding into place, so a press may miss.
  await retry('the boards', async () => {
    await pressButton(tab, 'Boards');
    await outwaitDoubleClick(tab);
    return (await textOf(tab, 'dialog[open]')) !== null;
  });
  expect(await tab.$eval('dialog[open]', (dialog) => dialog.getBoundingClientRect().bottom <= innerHeight)).toBe(true);
}

const JOURNEYS = Object.entries({ 'Hi-Q, with its coach': hiQ, 'Connect Four, and its review': connectFour, 'Match-3': matchThree });

// Each group stays on one worker, so that its browser starts once.
test.describe('Firefox', () => {
  test.describe.configure({ mode: 'default' });
  for (const [index, [title, play]] of JOURNEYS.entries()) test(title, oneOfSweep(index), ({ openInFirefox }) => play(openInFirefox));
});

test.describe('WebKit', () => {
  test.describe.configure({ mode: 'default' });
  for (const [index, [title, play]] of JOURNEYS.entries()) test(title, oneOfSweep(index), ({ openInWebKit }) => play(openInWebKit));
});
