// Every board fits every window, with targets large enough to press and nothing on top of anything else.

import { dismiss, enterPlayers, playComputer, playTurns } from './support/connect-four.js';
import { SHORTEST, jump } from './support/hi-q.js';
import { start } from './support/match-3.js';
import { button, cell, dialog } from './support/page.js';
import { expect, test } from './support/test.js';

// Phones, tablets and desktops both ways round, and sizes on each side of the style sheets' breakpoints.
const WINDOWS = [
  '320x320 320x400 320x430 320x460 320x568 360x640 390x844 400x400 470x320 479x520 480x320 480x480 480x900',
  '568x320 600x520 600x600 667x375 768x1024 844x390 900x900 1024x768 1100x700 1280x720 1920x400 1920x1080',
  '2160x3840 3840x2160',
].flatMap((line) => line.split(' ').map((size) => size.split('x').map(Number)));

const LONG_NAMES = [
  { name: 'W'.repeat(40), birthday: '1/1/1980' },
  { name: 'Maria de los Ángeles Fernández y Guzmán', birthday: '1/1/1990' },
];

/** Runs in the page, and lists what is wrong with its layout. */
function layoutFaults() {
  const faults = [];
  const name = (element) => element.getAttribute('aria-label') ?? element.dataset.stat ?? element.textContent;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const inWindow = (box) => box.left >= -0.5 && box.top >= -0.5 && box.right <= innerWidth + 0.5 && box.bottom <= innerHeight + 0.5;

  /** The part of an element's box that no scrolling ancestor hides. */
  const visibleBox = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { overflowY, position } = getComputedStyle(parent);
      const clip = parent.getBoundingClientRect();
      if (overflowY !== 'visible') {
        [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
        [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
      }
      if (position === 'absolute') break;
    }
    return { left, top, right, bottom };
  };

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push('the page scrolls');
  for (const element of all('[role=grid], [data-stat]:not([data-stat=best]), header a, header button')) {
    const isOnBoardScreen = all('[role=grid]').length > 0;
    if (isOnBoardScreen && !inWindow(element.getBoundingClientRect())) faults.push(`${name(element)} is cut off`);
  }
  for (const [selector, least] of [['[role=gridcell], input', 24], ['button, a.button, header a', 44]]) {
    for (const element of all(selector)) {
      const { width, height, left, right } = element.getBoundingClientRect();
      if (Math.min(width, height) < least - 0.1) faults.push(`${name(element)} is ${width} by ${height}`);
      if ((left < 0 || right > innerWidth + 0.5) && !element.closest('table')) faults.push(`${name(element)} sticks out`);
      if (element.matches('button') && element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} overflows`);
    }
  }
  const parts = all('[role=grid], button, a, h1:not(.unseen), [data-stat], .who, .line, .turn, .label, table');
  const boxes = new Map(parts.map((part) => [part, visibleBox(part)]));
  parts.forEach((one, index) => {
    for (const other of parts.slice(index + 1).filter((each) => !one.contains(each))) {
      const [a, b] = [boxes.get(one), boxes.get(other)];
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      // Lines of text may share the slack above and below their letters.
      if (shared > 4) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });
  return faults.slice(0, 3);
}

async function expectToFit(page) {
  const faults = [];
  // Painting each size would take most of the time, and opacity changes no layout.
  await page.evaluate(() => (document.body.style.opacity = '0'));
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${width}x${height}: ${fault}`));
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(() => (document.body.style.opacity = ''));
  expect(faults).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

test('the home page fits', async ({ open }) => {
  await expectToFit(await open('index'));
});

test('two-player Connect Four fits, with the longest names', async ({ open }) => {
  const page = await open('connect-four');
  await expectToFit(page);
  await enterPlayers(page, ...LONG_NAMES);
  await dismiss(page);
  await expectToFit(page);
  await page.keyboard.press('1');
  await playTurns(page, '212121');
  await dismiss(page);
  await expectToFit(page);
  await button(page, 'Review').click();
  await button(page, 'Show me').waitFor();
  await expectToFit(page);
});

test('Connect Four against the computer fits', async ({ open }) => {
  const page = await open('connect-four');
  await playComputer(page, 3);
  await button(page, 'Hint').click();
  await expect(page.getByLabel(/^[A-G]\d, empty, hint/)).toBeVisible();
  await expectToFit(page);
  await button(page, 'New game').click();
  await button(page, 'Play the computer').click();
  await expectToFit(page);
});

test('Match-3 fits, with tiles of 40 px on a phone', async ({ open }) => {
  const page = await open('match-3');
  await expectToFit(page);
  await start(page, 'Relaxed mode');
  await expectToFit(page);
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await cell(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(40);
  await button(page, 'Pause').click();
  await expectToFit(page);
  await button(page, 'Resume').click();
  await button(page, 'End game').click();
  await dialog(page).getByRole('button', { name: 'End game' }).click();
  await button(page, 'Play again').waitFor();
  await expectToFit(page);
});

test('Match-3’s journey fits', async ({ open }) => {
  const page = await open('match-3#level=60');
  await expectToFit(page);
  await start(page);
  await expectToFit(page);
  await button(page, 'Pause').click();
  await button(page, 'Map').click();
  await expectToFit(page);
});

test('Hi-Q fits, before and after a game', async ({ open }) => {
  const page = await open('hi-q');
  await expectToFit(page);
  await jump(page, ...SHORTEST);
  await expect(page.getByRole('heading', { name: 'No jumps left.' })).toBeVisible();
  await expectToFit(page);
  await expectToFit(await open('hi-q#daily=2026-12-25'));
});

test('a notice leaves the whole board in view', async ({ open }) => {
  await expectToFit(await open('hi-q#moves=d2-d5'));
});
