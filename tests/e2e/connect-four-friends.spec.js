// Connect Four between two browsers that play by link and through the real ntfy server.

import { mkdir } from 'node:fs/promises';

import { field, tokens } from './support/connect-four.js';
import { invite, join, linkBox, move, openLink } from './support/friends.js';
import { button, cell, dialog } from './support/page.js';
import { HAS_RELAY, Relay } from './support/relay.js';
import { test as base, expect, expectAccessible, ready } from './support/test.js';

const test = base.extend({
  /** `newDevice()` gives a tab with storage of its own. */
  newDevice: async ({ browser, problems }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext({ reducedMotion: 'reduce' });
      contexts.push(context);
      problems.watchContext(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  relay: async ({ problems }, use) => {
    base.skip(!HAS_RELAY, 'the ntfy server runs only on Linux');
    const relay = await Relay.start();
    problems.allowFolder(`${relay.address}/parlour-`);
    // Browsers log each request that a stopped or busy relay fails.
    problems.allow(new RegExp(`Failed to load resource.*\\(${relay.address}/`));
    await use(relay);
    await relay.stop();
  },
});

test.use({ reducedMotion: 'reduce' });

const main = (page) => page.getByRole('main');

test('two friends play by link, and nothing leaves either device', { tag: '@http' }, async ({ open, newDevice }) => {
  const [alice, bob] = [await open('connect-four'), await newDevice()];
  await invite(alice, '<u>Alice</u>');
  await move(alice, 4);
  await join(bob, await linkBox(alice).inputValue(), 'Bob');
  await expect(main(bob)).toContainText('<u>Alice</u>');
  await move(bob, 5);
  const answer = await linkBox(bob).inputValue();
  await openLink(alice, answer);
  await expect(cell(alice, 'E1, black')).toBeVisible();
  await openLink(alice, answer.replace('moves=45', 'moves=46'));
  await expect(alice.getByRole('alert')).toContainText('move 2');
  await expect(cell(alice, 'E1, black')).toBeVisible();

  await openLink(alice, answer.replace('moves=45', 'moves=45&resigned=red'));
  await expect(dialog(alice)).toContainText('A resignation');
  await expect(button(alice, 'No, change nothing')).toBeFocused();
  await alice.keyboard.press('Escape');
  await expect(main(alice)).toContainText('Your turn');
});

test('the link goes to the share sheet, or as a code from disk', { tag: '@http' }, async ({ page, open, hosted }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => void (self.sent = `shared ${url}`);
    navigator.clipboard.writeText = async (text) => void (self.sent = `copied ${text}`);
  });
  await invite(await open('connect-four'), 'Alice');
  await move(page, 4);
  await button(page, hosted ? 'Send link' : 'Copy code').click();
  const link = await linkBox(page).inputValue();
  const sent = hosted ? `shared ${link}` : `copied connect-four#${link.split('#')[1]}`;
  expect(await page.evaluate(() => self.sent)).toBe(sent);
});

test('two friends play live, and the relay can read nothing', { tag: '@http' }, async ({ open, newDevice, relay }) => {
  const [alice, bob] = [await open('connect-four'), await newDevice()];
  await invite(alice, 'Alice', relay.address);
  await move(alice, 1);
  await expect(main(alice)).toContainText('Sent to 127.0.0.1');
  const invitation = await linkBox(alice).inputValue();

  const requests = [];
  bob.on('request', (request) => request.url().startsWith(relay.address) && requests.push(request));
  await openLink(bob, invitation);
  await expect(main(bob)).toContainText(new URL(relay.address).host);
  await field(bob, 'Name').fill('Bob');
  expect(requests).toEqual([]);
  await field(bob, 'Name').press('Enter');
  await move(bob, 2);

  await expect.poll(() => relay.messages(invitation)).not.toEqual([]);
  const [first] = await relay.messages(invitation);
  const tampered = Buffer.from(first, 'base64').map((byte, index) => (index === 60 ? byte ^ 1 : byte));
  const inTheClear = invitation.split('#')[1].replace('moves=1', 'black=Bob&moves=1277');
  for (const junk of ['{', first, tampered.toString('base64'), inTheClear]) await relay.publish(invitation, junk);
  await move(alice, 3);
  await bob.reload();
  await ready(bob);
  await move(bob, 4);
  await expect(tokens(alice)).toHaveCount(4);
  await expect(cell(alice, 'D1, black')).toBeVisible();
  await expect(bob).toHaveTitle(/^Connect Four/);

  const own = (await relay.messages(invitation)).filter((message) => message !== inTheClear);
  for (const message of own) expect(Buffer.from(message, 'base64').toString()).not.toMatch(/Alice|moves/);
  const key = /key=(\w+)/.exec(invitation)[1];
  expect(requests.map((request) => request.method())).toEqual(expect.arrayContaining(['GET', 'POST']));
  for (const request of requests) {
    expect(request.url()).toMatch(request.method() === 'POST' ? /\?firebase=no$/ : /\/(sse\?|json\?poll=1&)since=all$/);
    expect(request.url() + request.postData()).not.toContain(key);
  }
});

test('a live game outlasts a relay that stops, restarts empty and answers 429', { tag: '@long' }, async ({ open, newDevice, relay }) => {
  const [alice, bob] = [await open('connect-four'), await newDevice()];
  await invite(alice, 'Alice', relay.address);
  const invitation = await linkBox(alice).inputValue();
  await join(bob, invitation, 'Bob');
  await expect(linkBox(alice)).toBeHidden();

  await relay.stop();
  await move(alice, 4);
  await expect(main(alice)).toContainText(/Not sent: .* cannot be reached/);
  await expect(linkBox(alice)).toHaveValue(/moves=4&/);
  await button(alice, 'All games').click();
  await expect(main(alice)).toContainText('Not sent');
  await relay.restart('--visitor-request-limit-burst', '20', '--visitor-request-limit-replenish', '1h');
  await expect(cell(bob, 'D1, red')).toBeVisible({ timeout: 60_000 });
  await expect(main(alice)).not.toContainText('Not sent');

  for (let count = 0; count < 20; count++) await relay.publish(invitation, 'junk');
  await move(bob, 5);
  await expect(main(bob)).toContainText(/Not sent: .* too many requests/);
  await expectAccessible(bob);
  await openLink(alice, await linkBox(bob).inputValue());
  await expect(cell(alice, 'E1, black')).toBeVisible();
});

test('live games share one connection, and are heard on any screen', { tag: '@long' }, async ({ open, newDevice, relay }) => {
  const [alice, bob] = [await open('connect-four'), await newDevice()];
  for (const digit of [1, 2]) {
    await invite(alice, 'Alice', relay.address);
    await move(alice, digit);
    await expect(main(alice)).toContainText('Sent to');
    await join(bob, await linkBox(alice).inputValue(), 'Bob');
    await button(alice, 'New game').click();
  }
  // The move is made while Alice's page is away, so it may be in neither her new stream nor the relay's cache.
  const home = alice.url();
  await alice.goto('about:blank');
  await move(bob, 4);
  const streams = [];
  alice.on('request', (request) => request.url().includes('/sse') && streams.push(request.url()));
  await openLink(alice, home);
  await expect(button(alice, 'Play a friend')).toContainText('Your turn');
  expect(streams).toEqual([expect.stringMatching(/\/parlour-\w+,parlour-\w+\/sse/)]);
});

test('a spent quota and a closed relay are each called what they are', { tag: '@long' }, async ({ open, relay }, testInfo) => {
  await relay.restart('--visitor-message-daily-limit', '1');
  const alice = await open('connect-four');
  await invite(alice, 'Alice', relay.address);
  await relay.publish(await linkBox(alice).inputValue(), 'the day’s only message');
  await move(alice, 4);
  await expect(main(alice)).toContainText(/Not sent: .* daily limit/);

  await mkdir(testInfo.outputDir, { recursive: true });
  await relay.restart('--auth-file', testInfo.outputPath('users.db'), '--auth-default-access', 'deny-all');
  await alice.reload();
  await expect(main(alice)).toContainText(/Not sent: .* without an account/);
});
