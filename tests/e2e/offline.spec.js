// Parlour on a static host: installing, playing offline, and receiving new releases.

import { firstMoves } from './support/first-moves.js';
import { editionsOf, HostedCopy } from './support/hosted-copy.js';
import { expect, test as base, ready } from './support/test.js';

const test = base.extend({
  copy: async ({ host }, use, testInfo) => {
    const copy = await HostedCopy.create(host, '/games/parlour/', testInfo.outputPath('site'));
    await copy.publish('first');
    await use(copy);
  },
  site: ({ copy }, use) => use(copy.url),
});

/** Waits until the worker of the page's own folder has stored everything and taken the page over. */
async function installed(page) {
  const controlled = () => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href;
  await expect.poll(() => page.evaluate(controlled), { timeout: 30_000 }).toBe(true);
}

/** Runs in the page: has the browser look for a new worker, and waits until that is installed. */
async function storeNewWorker() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
}

/** How many versions of the bundle the browser holds. */
function storedBundles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys('www/bundle/hi-q.js', { ignoreSearch: true })).length;
  });
}

test.describe('a hosted copy', { tag: '@hosted' }, () => {
  test('can be installed as an app', { tag: '@long' }, async ({ open, context, request, site }) => {
    const page = await open('hi-q');
    await installed(page);
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ name: 'Parlour', display: 'standalone' });
    expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
    const addresses = [...manifest.icons.map(({ src }) => src), ...manifest.shortcuts.map(({ url }) => url)];
    for (const address of [manifest.start_url, ...addresses]) {
      await expect(await request.get(new URL(address, site).href)).toBeOK();
    }
  });

  test('plays every game offline after one visit to the front page', async ({ page, open, host, site }) => {
    await page.goto(site);
    await installed(page);
    host.state = 'down';
    for (const playFirstMove of Object.values(firstMoves)) await playFirstMove(open);
    await page.goto(`${site}?from=home-screen`);
    await expect(page).toHaveTitle(/Parlour/);
  });

  test('has its solvers offline', { tag: '@long' }, async ({ open, host, copy }) => {
    await installed(await open('match-3'));
    host.state = 'down';
    const page = await open('hi-q');
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.getByRole('gridcell', { name: /, hint/ }).first()).toBeVisible({ timeout: 30_000 });
    expect(copy.tables).not.toEqual([]);
    expect(await editionsOf(await open('connect-four'), copy.tables)).toEqual(['first']);
  });

  test('opens when the host never answers', { tag: '@long' }, async ({ open, host, copy }) => {
    await copy.publish('first', { keepsDeadlines: true });
    await installed(await open('hi-q'));
    host.state = 'silent';
    await firstMoves['Hi-Q'](open);
  });

  test('works offline from a host that drops ".html"', { tag: '@long' }, async ({ page, open, host, site }) => {
    host.dropsExtensions = true;
    await installed(await open('hi-q'));
    await expect(page).toHaveURL(`${site}hi-q`);
    host.state = 'down';
    await page.reload();
    await ready(page);
    await firstMoves['Match-3'](open);
  });

  test('brings a new release whole on the next visit, fetching only what changed', async ({ open, host, copy }) => {
    await installed(await open('hi-q'));
    await copy.publish('second');
    host.served = [];
    expect(await editionsOf(await open('hi-q'), copy.tables)).toEqual(['second']);
    expect(host.served).toContain('/games/parlour/www/bundle/hi-q.js');
    expect(host.served).not.toContain('/games/parlour/www/loader.js');
    host.state = 'down';
    expect(await editionsOf(await open('connect-four'), copy.tables)).toEqual(['second']);
  });

  test('leaves an open game running, with the tables of its own release', { tag: '@long' }, async ({ page, open, context, copy }) => {
    await firstMoves['Hi-Q'](open);
    await installed(page);
    const firstWorker = await page.evaluateHandle(() => navigator.serviceWorker.controller);
    const other = await context.newPage();
    for (const edition of ['second', 'third']) {
      await copy.publish(edition);
      await page.evaluate(storeNewWorker);
      expect(await editionsOf(await open('match-3', other))).toEqual([edition]);
    }
    // A change of worker under a page that is loading would give it files of two releases.
    expect(await firstWorker.evaluate(({ state }) => state), 'the worker of the open page').toBe('activated');
    // Browsers stop idle workers, which then remember nothing.
    const browser = await context.newCDPSession(page);
    await browser.send('ServiceWorker.enable');
    await browser.send('ServiceWorker.stopAllWorkers');

    expect(await editionsOf(page, copy.tables)).toEqual(['first']);
    await expect(page.locator('[data-stat="pegs"]')).toHaveText('31');
  });

  const HALF_UPLOADED = {
    'www/bundle/hi-q.js is uploaded too': { withheld: ['www/bundle/hi-q.js'] },
    'hi-q.html is uploaded too': { withheld: ['hi-q.html'] },
    'an empty hi-q.html has been written': { emptied: ['hi-q.html'] },
  };
  for (const [end, upload] of Object.entries(HALF_UPLOADED)) {
    test(`keeps to the old release until ${end}`, { tag: '@long' }, async ({ open, copy }) => {
      await installed(await open('hi-q'));
      await copy.publish('second', upload);
      expect(await editionsOf(await open('hi-q'), copy.tables)).toEqual(['first']);
      await copy.publish('second');
      expect(await editionsOf(await open('hi-q'), copy.tables)).toEqual(['second']);
    });
  }

  test('deletes a release once no page uses it', { tag: '@long' }, async ({ page, open, copy }) => {
    await installed(await open('hi-q'));
    await copy.publish('second');
    await open('hi-q');
    expect(await storedBundles(page)).toBe(2);
    for (let visit = 0; visit < 8; visit += 1) await open('hi-q');
    await expect.poll(() => storedBundles(page)).toBe(1);
  });

  test('stores itself again when its cache has been emptied', { tag: '@long' }, async ({ page, open, host }) => {
    await installed(await open('hi-q'));
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await open('hi-q');
    host.state = 'down';
    await firstMoves['Match-3'](open);
  });

  test('shares an origin with another copy', { tag: '@long' }, async ({ open, host, copy }, testInfo) => {
    const preview = await HostedCopy.create(host, '/games/parlour/preview/', testInfo.outputPath('preview'));
    await preview.publish('preview');
    await installed(await open('hi-q'));
    await installed(await open('preview/hi-q'));
    await copy.publish('second');
    await open('hi-q');
    host.state = 'down';
    expect(await editionsOf(await open('preview/hi-q'), preview.tables)).toEqual(['preview']);
    expect(await editionsOf(await open('hi-q'), copy.tables)).toEqual(['second']);
  });
});
