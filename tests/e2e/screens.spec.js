// Reaches each screen of `tests/screens` once, audits it, and then looks at it in other windows, languages and sizes of text.

import { allWords, switchLanguage } from '../screens/support/language.js';
import { brokenWords, clippedText, crowding, outOfView, unusableWithLargeText } from '../screens/support/layout.js';
import { allScreens } from '../screens/support/screens.js';
import { reach } from '../screens/support/steps.js';
import { accessibilityFaults } from './support/axe.js';
import { PSEUDO, test } from './support/pseudo-language.js';
import { isLongRun } from './support/settings.js';
import { expect } from './support/test.js';

/** What phones and a small laptop leave to a page. */
const USUAL_WINDOWS = ['360x640', '390x664', '390x844', '844x390', '1366x650'];
/** Phones, tablets and desktops both ways round, and sizes on each side of the style sheets' breakpoints. */
const EVERY_WINDOW = [
  '320x320 320x400 320x430 320x460 320x568 360x640 390x844 400x400 470x320 479x520 480x320 480x480 480x900',
  '568x320 600x520 600x600 667x375 768x1024 844x390 900x900 1024x768 1100x700 1280x720 1920x400 1920x1080',
  '2160x3840 3840x2160',
].flatMap((line) => line.split(' '));

/** A name of up to this many letters is an ordinary one, and is never cut short. */
const ORDINARY_NAME = 16;
const withLongNames = (screen) =>
  JSON.parse(JSON.stringify(screen).replace(/\b(Alice|Mum)\b/g, 'Marie-Christine').replace(/\b(Bob|Sam)\b/g, 'Konstantinos'));

/** While one tab waits for an animation or a solver, the other works. */
const TABS = 2;
/** Many times what a screen needs, so that only one that hangs runs out. */
const MS_PER_SCREEN = 30_000;

/** Runs in the page. No banner leaves and no clock runs out, however long the checks take. */
function holdStill() {
  const now = performance.now();
  performance.now = () => now;
}

/** Runs in the page. Only a page that is a plain list of links may leave the focus at its start. */
function isFocusLost() {
  const focused = document.activeElement;
  return focused === document.body ? !document.querySelector('body:has(.home):not(:has(dialog[open]))') : !focused.checkVisibility();
}

/** Calls `note` with each fault that axe-core finds in either theme, and if the focus is lost. */
async function audit(tab, screen, note) {
  if (await tab.evaluate(isFocusLost)) note('the focus is lost', 'on arrival');
  for (const colorScheme of ['dark', 'light']) {
    await tab.emulateMedia({ colorScheme });
    for (const fault of await accessibilityFaults(tab, { onlyColours: colorScheme === 'light' })) note(fault, colorScheme);
  }
}

/** Runs in the page: the faults that `find` lists in each language, before a player has scrolled. */
async function lookInPage(languages, switchTo, find) {
  // The page hears of a new size with its next frame.
  await new Promise(requestAnimationFrame);
  const faults = [];
  for (const language of languages) {
    await switchTo(language);
    for (const animation of document.getAnimations()) if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    for (const box of document.querySelectorAll('[data-scrolls], .stage')) box.scrollTop = 0;
    await document.fonts.ready;
    faults.push(...find().map((fault) => ({ fault, language })));
  }
  return faults;
}

function resize(tab, size) {
  const [width, height] = size.split('x').map(Number);
  return tab.setViewportSize({ width, height });
}

/** The browser's own setting, which media queries follow too. */
async function setTextSize(session, pixels) {
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
}

async function untranslated(tab, screen) {
  // What the screen was given, such as a name or a link's field, comes back as it was.
  const inputs = JSON.stringify([screen.address, screen.stored, screen.steps?.map((step) => step.type)]);
  const given = new Set(decodeURIComponent(inputs).match(/\p{L}+/gu));
  const isEnglish = (word) => word.length > 2 && /[aeiou]/i.test(word) && !given.has(word);
  return (await tab.evaluate(allWords)).filter(isEnglish);
}

/** Calls `note` with each fault of the screen, and the place in which it has it. */
async function inspect(tab, session, screen, note) {
  /** Each check is a function and its argument. They go to the page as one script, since asking costs more than checking. */
  const look = async (size, languages, checks, remark = '') => {
    await resize(tab, size);
    const calls = checks.map(([check, argument]) => `...(${check})(${JSON.stringify(argument)})`);
    const found = await tab.evaluate(`(${lookInPage})(${JSON.stringify(languages)}, ${switchLanguage}, () => [${calls}])`);
    for (const { fault, language } of found) note(fault, `${size} ${language}${remark}`);
  };

  // Painting each size would take most of the time, and opacity changes no layout.
  await tab.evaluate(() => void (document.body.style.opacity = '0'));
  for (const size of screen.everyWindow && isLongRun ? EVERY_WINDOW : []) await look(size, ['en'], [[crowding]]);

  await setTextSize(session, 32);
  // A table may scroll sideways then.
  await look('360x640', ['en'], [[outOfView, '[role=grid]'], [clippedText, { except: 'table' }], [unusableWithLargeText]], ' at 200%');
  await setTextSize(session, 16);

  // No one language is the longest on every screen.
  const languages = await tab.evaluate(() => self.parlourLanguages.map(({ code }) => code));
  const real = languages.filter((code) => code !== PSEUDO);
  for (const size of USUAL_WINDOWS) await look(size, real, [[outOfView], [clippedText, { longestName: ORDINARY_NAME }], [brokenWords]]);

  await look('320x568', [PSEUDO], [[clippedText]]);
  for (const word of await untranslated(tab, screen)) note(`not translated: ${word}`, PSEUDO);
}

/** One line for each fault of a screen, with all the places that have it. */
async function faultsOf(tab, session, site, screen) {
  const places = new Map();
  const note = (fault, place) => places.set(fault, [...(places.get(fault) ?? []), place]);
  try {
    await resize(tab, '390x844');
    await tab.emulateMedia({ reducedMotion: screen.moving ? 'no-preference' : 'reduce' });
    await reach(tab, site, { stored: {}, ...screen });
    await tab.evaluate(holdStill);
    await audit(tab, screen, note);
    await inspect(tab, session, screen, note);
  } catch (error) {
    note(error.message, 'on the way');
  }
  // A screen may end in the middle of a drag.
  await tab.mouse.up();
  return [...places].map(([fault, where]) => `${screen.name}: ${fault} (${where.join(', ')})`);
}

const screens = (await allScreens()).filter((screen) => screen.picture || isLongRun).map(withLongNames);

for (const name of new Set(screens.map((screen) => screen.page))) {
  test(`${name}: ${isLongRun ? 'every screen' : 'the README’s screen'} is accessible, and shows its board, main button and messages whole`, async ({ browser, site }) => {
    const waiting = screens.filter((screen) => screen.page === name);
    test.setTimeout(waiting.length * MS_PER_SCREEN);
    const faults = [];
    const work = async () => {
      // A new tab costs more than most screens do, so each is used again.
      const tab = await browser.newPage();
      const session = await tab.context().newCDPSession(tab);
      for (let screen = waiting.shift(); screen; screen = waiting.shift()) faults.push(...(await faultsOf(tab, session, site, screen)));
      await tab.close();
    };
    await Promise.all(Array.from({ length: TABS }, work));
    expect(faults).toEqual([]);
  });
}

test('each check finds what it is for', async ({ page, site }) => {
  await resize(page, '320x568');
  await reach(page, site, { address: 'index.html', language: PSEUDO });
  await page.evaluate(() => {
    const add = (tag, textContent, style, parent = document.body) => parent.appendChild(Object.assign(document.createElement(tag), { textContent, style }));
    add('p', 'narrow', 'width: 20px; overflow: hidden');
    add('p', 'low', 'height: 4px; overflow: hidden');
    add('button', 'outside', 'position: fixed; top: 99px; left: 310px');
    add('p', 'below', 'margin-top: 50px', add('div', '', 'flex: none; height: 40px; overflow: auto')).role = 'alert';
    add('bdi', 'Maximilian', '', add('p', '', 'width: 20px; overflow: hidden; white-space: nowrap'));
    add('button', 'faint', 'position: fixed; z-index: 9; top: 0; left: 0; color: #eee; background: #fff');
    add('h2', 'Solitaire', 'width: 60px');
    add('button', 'covered', 'position: fixed; z-index: -1; top: 200px').className = 'primary';
    add('p', '90', 'font-size: 13px').dataset.stat = 'time';
  });
  const expectFaults = async (check, argument, faults) => expect(await page.evaluate(check, argument)).toEqual(expect.arrayContaining(faults));
  await expectFaults(clippedText, { longestName: ORDINARY_NAME }, ['narrow', 'low', 'outside', 'Maximilian'].map((text) => `clipped: ${text}`));
  expect(await accessibilityFaults(page, { onlyColours: true })).toContainEqual(expect.stringContaining('#eeeeee'));
  await expectFaults(outOfView, '*', ['out of view: below']);
  await expectFaults(brokenWords, null, ['broken in two: Solitaire']);
  await expectFaults(crowding, null, ['outside sticks out']);
  await expectFaults(allWords, null, ['narrow']);
  await expectFaults(unusableWithLargeText, null, ['sticks out: outside', 'out of reach: covered', 'still small: time']);
});
