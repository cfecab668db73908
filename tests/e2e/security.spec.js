// Markup stays text, and the content security policy holds.

import { ALICE, BOB, enterPlayers, playTurns } from './support/connect-four.js';
import * as games from './support/games.js';
import { openTopTen } from './support/hi-q.js';
import { dialog } from './support/page.js';
import { backupOf, followLink, importFile, listOf, notices, openSheet, sheet } from './support/shell.js';
import { expect, test } from './support/test.js';

const { CONNECT_FOUR, entries, GAMES, HI_Q } = games;
const MARKUP = '"><u>&amp;</u>';

test.use({ reducedMotion: 'reduce' });

async function expectAsText(holder) {
  await expect(holder).toContainText(MARKUP);
  await expect(holder.page().locator('u')).toHaveCount(0);
}

test('markup in a player’s name stays text', async ({ open }) => {
  const page = await open('connect-four');
  await enterPlayers(page, { ...ALICE, name: MARKUP }, BOB);
  await expectAsText(dialog(page));
  await playTurns(page, '717171');
  await page.keyboard.press('Escape');
  await CONNECT_FOUR.abandon(page);
  await expectAsText(page.getByRole('main'));
  await CONNECT_FOUR.goBackToIt(page);
  await CONNECT_FOUR.carryOn(page);
  await CONNECT_FOUR.end(page);
  await expectAsText(entries(page));
});

test('markup in a link stays text', async ({ open }) => {
  for (const { slug } of GAMES) {
    const page = await open(slug);
    await followLink(page, `${encodeURIComponent('<u>x</u>')}=1`);
    await expect(notices(page)).toContainText('<u>x</u>');
    await expect(page.locator('u')).toHaveCount(0);
  }
});

test('markup in a backup stays text', async ({ open }) => {
  const page = await open('hi-q');
  await openSheet(page, 'Settings');
  await importFile(page, backupOf({ [MARKUP]: 1 }));
  await expectAsText(sheet(page, 'Settings').getByRole('alert'));
  await importFile(page, backupOf({ [HI_Q.list]: JSON.parse(listOf(HI_Q.list, [MARKUP])) }));
  await sheet(page, 'Settings').getByText('Backup imported.').waitFor();
  await page.keyboard.press('Escape');
  await openTopTen(page);
  await expectAsText(entries(page));
});

for (const name of ['index', ...GAMES.map(({ slug }) => slug)]) {
  test(`the policy of ${name} lets only Connect Four connect out, and stops eval`, { tag: '@http' }, async ({ open, problems }) => {
    const page = await open(name);
    const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
    const directives = policy.split(';').map((directive) => directive.trim().split(/\s+/));
    expect(directives).toContainEqual(['default-src', "'none'"]);
    const harmless = ["'none'", "'self'", "'wasm-unsafe-eval'", 'blob:'];
    const wider = directives.filter(([, ...sources]) => sources.some((each) => !harmless.includes(each)));
    const toRelay = ['connect-src', 'https:', 'http://127.0.0.1:*', 'http://localhost:*'];
    expect(wider).toEqual(name === 'connect-four' ? [toRelay] : []);

    problems.expect(/Content Security Policy/);
    const blocked = await page.evaluateHandle(() => {
      const seen = [];
      document.addEventListener('securitypolicyviolation', ({ blockedURI }) => seen.push(blockedURI));
      document.head.append(Object.assign(document.createElement('script'), { text: 'self.hasRun = true' }));
      // Text for a timer is evaluated by the page, where Playwright's own code is exempt.
      Reflect.apply(setTimeout, window, ['self.hasRun = true']);
      return seen;
    });
    await expect.poll(async () => (await blocked.jsonValue()).sort()).toEqual(['eval', 'inline']);
    expect(await page.evaluate(() => self.hasRun)).toBeUndefined();
  });
}
