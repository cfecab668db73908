// Settings, and clearing scores.

import { readFile } from 'node:fs/promises';
import path from 'node:path';

import * as games from './support/games.js';
import { jump } from './support/hi-q.js';
import { button } from './support/page.js';
import { siteFolder } from './support/settings.js';
import { listOf, openSheet, reload, sheet, store, stored, storedGames } from './support/shell.js';
import { expect, test } from './support/test.js';

const { choose, GAMES, HI_Q, press } = games;

const tick = (page, name) => page.getByRole('checkbox', { name });
const option = (page, name) => page.getByRole('radio', { name, exact: true });

/** Opens the settings, presses one control and closes them. */
async function change(page, control) {
  await openSheet(page, 'Settings');
  await press(control);
  await page.keyboard.press('Escape');
}

function isDark(page) {
  return page.evaluate(() => {
    const paint = document.createElement('canvas').getContext('2d');
    // The words on the page's own ground are light in both themes, and those on a card only in the dark one.
    const card = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'card' }));
    paint.fillStyle = getComputedStyle(card).color;
    card.remove();
    paint.fillRect(0, 0, 1, 1);
    return paint.getImageData(0, 0, 1, 1).data[1] > 128;
  });
}

/** Runs `action`, and returns the arguments of each call that it causes to a method of the browser. */
async function callsDuring(page, [type, method], action) {
  const calls = await page.evaluateHandle(
    ([owner, name]) => {
      const [seen, original] = [[], window[owner].prototype[name]];
      window[owner].prototype[name] = function (...given) {
        seen.push(given);
        return original.apply(this, given);
      };
      return seen;
    },
    [type, method],
  );
  await action();
  return calls.jsonValue();
}

test.describe('by touch', () => {
  test.use(games.PHONE);

  test('settings start at their defaults, and last across pages', async ({ open }) => {
    const page = await open('index');
    await openSheet(page, 'Settings');
    const switches = { Sound: true, Music: false, 'Turn dialogs': true };
    for (const [name, checked] of Object.entries(switches)) {
      await expect(tick(page, name)).toBeChecked({ checked });
      await press(tick(page, name));
    }
    for (const name of ['System', 'As the system']) await expect(option(page, name)).toBeChecked();
    for (const name of ['Dark', 'Reduced']) await press(option(page, name));
    await openSheet(await open('match-3'), 'Settings');
    for (const [name, was] of Object.entries(switches)) await expect(tick(page, name)).toBeChecked({ checked: !was });
    for (const name of ['Dark', 'Reduced']) await expect(option(page, name)).toBeChecked();
    await expect(sheet(page, 'Settings')).not.toContainText('this page only');
  });

  test('clearing scores asks first, and clears only scores', async ({ open }) => {
    const page = await open('hi-q');
    await store(page, Object.fromEntries(GAMES.map(({ list }) => [list, listOf(list, ['Ada'])])));
    await reload(page);
    await jump(page, 'd2-d4');
    await openSheet(page, 'Settings');
    await openSheet(page, 'Clear scores', 'Clear all scores?');
    await expect(button(page, 'Cancel')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Clear scores')).toBeFocused();
    expect(Object.keys(await stored(page))).toContain(HI_Q.list);
    await openSheet(page, 'Clear scores', 'Clear all scores?');
    await choose(page, 'Clear');
    await choose(page, 'Close');
    expect(Object.keys(await stored(page)).filter((key) => key.includes('top-10'))).toEqual([]);
    expect(await storedGames(page, 'hi-q')).toHaveLength(1);
  });
});

test('the theme follows the system until one is chosen', async ({ open }) => {
  const page = await open('hi-q');
  for (const [choice, onLight, onDark] of [['Dark', true, true], ['Light', false, false], ['System', false, true]]) {
    await change(page, option(page, choice));
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(() => isDark(page)).toBe(onLight);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => isDark(page)).toBe(onDark);
  }
});

test('a browser’s forced dark mode leaves the light theme’s tokens as they are', async ({ open, context }) => {
  const page = await open('connect-four');
  await change(page, option(page, 'Light'));
  const look = () => page.locator('#player .token').screenshot({ animations: 'disabled' });
  const before = await look();
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await look()).equals(before)).toBe(true);
});

test('every page tells Dark Reader to leave its colours alone', async () => {
  for (const name of ['index', ...games.GAMES.map(({ slug }) => slug)]) {
    expect(await readFile(path.join(siteFolder, `${name}.html`), 'utf8')).toContain('<meta name="darkreader-lock"');
  }
});

test('motion follows the system until it is chosen', async ({ open }) => {
  const page = await open('hi-q');
  const travels = async () => {
    const calls = await callsDuring(page, ['Element', 'animate'], () => games.advance(HI_Q, page));
    return /translate|transform/.test(JSON.stringify(calls));
  };
  expect(await travels()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await travels()).toBe(false);
  await change(page, option(page, 'Full'));
  expect(await travels()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await change(page, option(page, 'Reduced'));
  expect(await travels()).toBe(false);
});

test('sound and music each have their switch', async ({ open }) => {
  const page = await open('hi-q');
  const tones = (action) => callsDuring(page, ['BaseAudioContext', 'createOscillator'], action);
  expect(await tones(() => HI_Q.move(page))).not.toEqual([]);
  await change(page, tick(page, 'Sound'));
  expect(await tones(() => HI_Q.move(page))).toEqual([]);
  expect(await tones(() => change(page, tick(page, 'Music')))).not.toEqual([]);
});

test('Firefox, from disk, says that settings and backup cover one page', { tag: '@long' }, async ({ openInFirefox }) => {
  const settingsOf = async (name) => {
    const page = await openInFirefox(name);
    await page.click('button[aria-label="Settings"]');
    await page.waitForSelector('dialog');
    expect(await page.$eval('dialog', (element) => element.textContent)).toContain('cover this page only');
    return page.$('dialog input[type="checkbox"]');
  };
  const isOn = (box) => box.evaluate((element) => element.checked);
  await (await settingsOf('hi-q')).click();
  expect(await isOn(await settingsOf('match-3'))).toBe(true);
  expect(await isOn(await settingsOf('hi-q'))).toBe(false);
});
