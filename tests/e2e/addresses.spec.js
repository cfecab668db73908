// Back, Forward and a reload agree, in each engine's real history. What each address means is tested natively.

import { perform } from '../screens/support/steps.js';
import * as any from './support/any-browser.js';
import { doubleClick } from './support/senses.js';
import { isLongRun, oneOfSweep } from './support/settings.js';
import { expect, test } from './support/test.js';

const DIALOG = { find: 'dialog[open]' };
const on = (page) => ({ find: `html[data-page="${page}"] body[data-ready]` });

/** Each tour is a page, and then the steps of each history entry, the first included. */
const TOURS = {
  'menus and dialogs': ['connect-four', [], [{ press: 'Play the computer' }, { see: 'Beginner' }], [{ press: 'Top 10' }, DIALOG]],
  'a lesson': [
    'connect-four',
    [],
    [{ press: 'Puzzles and lessons' }, { see: 'Block a three' }],
    [{ press: 'Block a three' }, { press: 'My turn' }, { keys: '1' }, { press: 'Continue' }, { find: 'body:not(:has(.primary:focus))' }],
    [{ press: 'Help' }, DIALOG],
  ],
  'a review': [
    'connect-four',
    [],
    [{ press: 'Quick game' }, { keys: '1 2 1 2 1 2 1' }, { see: 'Rematch' }],
    [{ press: 'Review' }, { see: 'better move' }, { press: 'Show me' }, { find: '.lit' }],
  ],
  'a side line': ['connect-four#moves=4544545455212212', [{ find: '.conclusion.known' }, { press: 'Move 4,' }, { keys: '7' }, { see: 'Back to the game' }], [{ press: 'Share' }, DIALOG]],
  'the map': ['match-3', [], [{ press: 'Journey' }, { see: 'Play level 1' }], [{ press: 'Play level 1' }, { see: 'swaps' }]],
  'the editor': [
    'hi-q',
    [{ drag: 'd2-d4' }],
    [{ press: 'Boards' }, { press: 'Make your own' }, { see: 'Start from' }],
    [{ press: 'Start from' }, DIALOG],
  ],
};

const ACROSS_PAGES = [
  'index',
  [],
  [{ press: 'Play Match-3' }, on('match-3')],
  [{ press: 'Journey' }, { see: 'Play level 1' }],
  [{ press: 'Hi-Q' }, on('hi-q'), { drag: 'd2-d4' }],
  [{ press: 'Parlour' }, on('index')],
  [{ press: 'Your games' }, DIALOG],
  [{ press: 'Standard' }, on('hi-q')],
];

/** More pages than any engine keeps in its back-forward cache. */
const PAST_THE_CACHE = 8;

/** Runs in the page: where the player is, without what a clock or a solver adds. It is null while that is changing. */
function readPlace() {
  if (!document.querySelector('body[data-ready]') || document.querySelector('[aria-busy="true"]') || self.isLeaving) return null;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    address: location.pathname.split('/').at(-1) + location.hash,
    dialogs: all('dialog[open]').map((dialog) => dialog.getAttribute('aria-label')),
    screen: all('main > [aria-label]').map((screen) => screen.getAttribute('aria-label')),
    // The home page's sections come and go with the games that are played.
    headings: all('main :is(h1, h2):not(.home *)').map((heading) => heading.textContent),
    cells: all('[role="gridcell"]').map((cell) => cell.getAttribute('aria-label').split(', ', 2).join(' ')).join(),
  };
}

/** Between two pages there is nothing to ask. */
const placeOf = (tab) => tab.evaluate(readPlace).catch(() => null);

const expectPlace = (tab, place, how) => expect.poll(() => placeOf(tab), { message: how, intervals: [30, 100] }).toEqual(place);

/** The page goes once it has answered, since a driver loses an answer that is overtaken. */
const go = (tab, distance) => tab.evaluate((by) => void setTimeout(() => history.go(by)), distance);

async function reload(tab) {
  await tab.evaluate(() => void (self.isLeaving = true));
  await tab.reload();
}

/** Takes a tour, and returns the tab and the place of each entry. */
async function take(open, [page, ...entries]) {
  const tab = await open(page);
  const places = [];
  for (const steps of entries) {
    await perform(tab, steps);
    let place;
    await expect.poll(async () => (place = await placeOf(tab))).not.toBeNull();
    expect(place, 'each entry is another place').not.toEqual(places.at(-1));
    places.push(place);
  }
  return { tab, places };
}

/** Goes from one end of a tour to the other, and calls `atEach` on each entry that it comes to. */
async function retrace(tab, places, direction, atEach) {
  for (const place of (direction < 0 ? places.toReversed() : places).slice(1)) {
    await go(tab, direction);
    await expectPlace(tab, place, direction < 0 ? 'after Back' : 'after Forward');
    await atEach?.(place);
  }
}

const reloading = (tab) => async (place) => {
  await reload(tab);
  await expectPlace(tab, place, 'after a reload');
};

async function expectAgreement(open, tour) {
  const { tab, places } = await take(open, tour);
  await retrace(tab, places, -1);
  await retrace(tab, places, 1, reloading(tab));
  if (!isLongRun) return;
  await retrace(tab, places, -1, reloading(tab));
  await retrace(tab, places, 1);
}

async function expectAgreementAcrossPages(open, site) {
  const { tab, places } = await take(open, ACROSS_PAGES);
  const countRestored = async (direction) => {
    let count = 0;
    await retrace(tab, places, direction, async () => (count += await tab.evaluate(() => self.restoredCount ?? 0)));
    return count;
  };
  const watch = () => tab.evaluate(() => addEventListener('pageshow', () => (self.restoredCount = 1)));

  for (let count = 0; count < PAST_THE_CACHE; count++) await tab.goto(`${site}images/icon.svg?${count}`);
  await go(tab, -PAST_THE_CACHE);
  await expectPlace(tab, places.at(-1), 'after a long way back');
  await retrace(tab, places, -1, watch);
  expect(await countRestored(1), 'entries whose page came from the cache').toBeGreaterThan(0);
}

/** Closes a dialog and presses Back in one go, before the browser has heard of the first. */
async function expectHastyBackToAgree(open) {
  const { tab, places } = await take(open, ['match-3', [], [{ press: 'Journey' }, { see: 'Play level 1' }], [{ press: 'Help' }, DIALOG]]);
  await any.outwaitDoubleClick(tab);
  await tab.evaluate(() => {
    document.querySelector('dialog [aria-label="Close"]').click();
    history.back();
  });
  // An engine may take the two steps back as one. Either way the screen must be the one that the address names.
  let place;
  await expect(async () => {
    place = await placeOf(tab);
    expect(places.slice(0, 2)).toContainEqual(place);
    await reload(tab);
    await expectPlace(tab, place, 'after a reload');
  }).toPass();
  await retrace(tab, places.slice(places.findIndex(({ address }) => address === place.address)), 1);
}

/** `openIn` makes a test's body from one that takes an `open` and a `site`. */
function journeys(openIn) {
  for (const [index, [name, tour]] of Object.entries(TOURS).entries()) {
    test(`on ${name}`, oneOfSweep(index), openIn((open) => expectAgreement(open, tour)));
  }
  test('when Back follows a closed dialog at once', openIn(expectHastyBackToAgree));
}

const ACROSS = 'across pages, with and without the back-forward cache';

test.describe('Back, Forward and a reload agree', () => {
  // The pictures that push pages out of the cache name no icon, so browsers guess one.
  test.beforeEach(({ problems }) => problems.allow(/favicon\.ico/));

  test.describe('in Chromium', () => {
    test.use({ reducedMotion: 'reduce' });
    journeys((body) => ({ open }) => body(open));
    test('across pages from disk', { tag: '@long' }, ({ open }) => expectAgreement(open, ACROSS_PAGES));
    test(ACROSS, { tag: ['@hosted', '@long'] }, ({ openInWholeChromium, site }) => expectAgreementAcrossPages(openInWholeChromium, site));

    test('when a dialog is opened by a double click and closed by a held key', async ({ open }) => {
      const { tab, places } = await take(open, ['match-3', [], [{ press: 'Journey' }, { see: 'Play level 1' }]]);
      await doubleClick(tab.getByRole('button', { name: 'Settings' }));
      await expect(tab).toHaveURL(/dialog=settings$/);
      for (let repeat = 0; repeat < 4; repeat++) await tab.keyboard.down('Escape');
      await tab.keyboard.up('Escape');
      await expectPlace(tab, places[1], 'once it has closed');
      await retrace(tab, places, -1);
    });

    test('when one dialog is closed and another opened at once', async ({ open }) => {
      const { tab, places } = await take(open, ['hi-q', [], [{ press: 'Help' }, DIALOG]]);
      await any.outwaitDoubleClick(tab);
      await tab.evaluate(() => ['Close', 'Settings'].forEach((name) => document.querySelector(`[aria-label="${name}"]`).click()));
      await expect(tab).toHaveURL(/dialog=settings$/);
      await retrace(tab, places, -1);
    });
  });

  // Each group stays on one worker, so that its browser starts once.
  test.describe('in Firefox', { tag: '@long' }, () => {
    test.describe.configure({ mode: 'default' });
    journeys((body) => ({ openInFirefox }) => body(openInFirefox));
    test(ACROSS, { tag: '@hosted' }, ({ openInFirefox, site }) => expectAgreementAcrossPages(openInFirefox, site));
  });

  test.describe('in WebKit', { tag: '@long' }, () => {
    test.describe.configure({ mode: 'default' });
    journeys((body) => ({ openInWebKit }) => body(openInWebKit));
    test(ACROSS, { tag: '@hosted' }, ({ openInWebKit, site }) => expectAgreementAcrossPages(openInWebKit, site));
  });
});
