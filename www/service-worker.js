// Keeps a hosted Parlour playable offline. `cargo xtask bundle` puts a `RELEASE` line above this
// source to make sw.js.
//
// A release is a list of files with their digests. Files are stored by name and digest, so releases
// lie side by side and share what did not change. A release becomes current only once it is stored
// whole, and each page is pinned for its life to the release that was current when it opened. Any
// version of this worker can therefore serve any page, and fetch any release.

'use strict';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Names the cache and the lock. Copies of Parlour elsewhere on the origin have their own. */
const NAME = `parlour ${HOME}`;
const CURRENT = `${HOME}.current`;
const PINS = `${HOME}.pins/`;

/** How long an opening page waits to hear of a new release, and then for its files. */
const ASK_MS = 1000;
const DOWNLOAD_MS = 4000;
/** Pages that are still loading, or frozen for Back and Forward, look closed. Their pins are recent. */
const RECENT_PINS = 8;

// No `skipWaiting`: a page that is loading while one worker gives way to another can be left with neither. It then takes
// its files from the browser's own cache, which may hold another release.
worker.addEventListener('install', (event) => event.waitUntil(install(RELEASE)));

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Every page reports in, because one that came straight from the host has no pin yet.
worker.addEventListener('message', (event) => {
  if (event.source instanceof Client) event.waitUntil(adopt(event.source.id));
});

worker.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(HOME)) return;
  const path = url.slice(HOME.length).replace(/[?#].*/, '');
  if (mode !== 'navigate') {
    event.respondWith(answer(event.request, path, releaseOf(event.clientId)));
  } else if (!path.includes('/')) {
    // Some hosts drop ".html" from addresses.
    const page = path.includes('.') ? path : `${path || 'index'}.html`;
    event.respondWith(answer(event.request, page, openPage(event)));
  }
});

/**
 * Answers from a release. What is no part of it, or finds storage out of order, goes to the host.
 * @param {Request} request
 * @param {string} path
 * @param {Promise<Release | undefined>} chosen
 */
async function answer(request, path, chosen) {
  const release = await chosen.catch(() => undefined);
  if (!release || !Object.hasOwn(release.files, path)) return fetch(request);
  const cache = await caches.open(NAME);
  return (await cache.match(address(release, path))) ?? download(release, path);
}

/**
 * Pins an opening page to the host's release if that can be had quickly, or else to the stored one.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const asked = hostedRelease();
  const installed = asked.then(install);
  event.waitUntil(installed.catch(() => {}).then(sweep));
  if (await succeedsWithin(ASK_MS, asked)) await succeedsWithin(DOWNLOAD_MS, installed);
  return pin(event.resultingClientId);
}

/** @param {string} clientId */
async function adopt(clientId) {
  if (await recall(PINS + clientId)) return;
  // When the host is out of reach, the stored release is the best there is.
  await hostedRelease().then(install).catch(() => {});
  await pin(clientId);
  // A worker that is not active yet may not claim, and does so on activation.
  await worker.clients.claim().catch(() => {});
}

/** @param {string} clientId */
async function pin(clientId) {
  const release = await recall(CURRENT);
  // With storage full the page goes unpinned, and still gets the current release.
  if (release) await remember(PINS + clientId, release).catch(() => {});
  return release;
}

/** @param {string} clientId */
async function releaseOf(clientId) {
  return (await recall(PINS + clientId)) ?? recall(CURRENT);
}

/** @returns {Promise<Release>} */
async function hostedRelease() {
  const script = await (await fetch(`${HOME}sw.js`, { cache: 'no-cache' })).text();
  const line = /^const RELEASE = (.*);/m.exec(script);
  if (!line?.[1]) throw new Error('sw.js names no release');
  return JSON.parse(line[1]);
}

/**
 * Stores what is missing of a release, then makes it current.
 * @param {Release} release
 */
async function install(release) {
  if ((await recall(CURRENT))?.build === release.build) return;
  await navigator.locks.request(NAME, async () => {
    const cache = await caches.open(NAME);
    const stored = Object.keys(release.files).map(async (path) => {
      const key = address(release, path);
      if (!(await cache.match(key))) await cache.put(key, await download(release, path));
    });
    await Promise.all(stored);
    await remember(CURRENT, release);
  });
}

/**
 * Fetches a file, and refuses it if it belongs to another release, as during an upload.
 * @param {Release} release
 * @param {string} path
 */
async function download(release, path) {
  const response = await fetch(address(release, path), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path}: the host answered ${response.status}`);
  const body = await response.arrayBuffer();
  const found = await digest(body);
  if (found !== release.files[path]) {
    // Hosts rewrite pages and pictures, so those are refused only when known to be old, or not yet written.
    const isOld = found === (await recall(CURRENT))?.files[path];
    const refused = /\.(js|css)$/.test(path) || isOld || body.byteLength === 0;
    if (refused) throw new Error(`${path} is not the file that sw.js lists`);
  }
  // A new response, since one that came by a redirect may not answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  // Otherwise the browser reuses the file from memory, for a page of another release too.
  headers.set('cache-control', 'no-cache');
  return new Response(body, { headers });
}

/** Deletes the pins of closed pages, and the files that no release in use lists. */
function sweep() {
  return navigator.locks.request(NAME, async () => {
    const cache = await caches.open(NAME);
    const keys = (await cache.keys()).map((request) => request.url);
    const open = await worker.clients.matchAll({ includeUncontrolled: true });
    const recent = keys.filter((key) => key.startsWith(PINS)).slice(-RECENT_PINS);
    const kept = new Set([CURRENT, ...recent, ...open.map((client) => PINS + client.id)]);
    for (const release of await Promise.all([...kept].map(recall))) {
      if (release) for (const path of Object.keys(release.files)) kept.add(address(release, path));
    }
    await Promise.all(keys.filter((key) => !kept.has(key)).map((key) => cache.delete(key)));
  });
}

/**
 * Where a file is stored and fetched. The digest also gets it past stale copies on the way.
 * @param {Release} release
 * @param {string} path
 */
function address(release, path) {
  return `${HOME}${path}?${release.files[path]}`;
}

/**
 * The same as `digest` in crates/xtask/src/files.rs.
 * @param {ArrayBuffer} contents
 */
async function digest(contents) {
  const bytes = new Uint8Array(contents);
  // Filtering is slow, and the large files are text with no carriage return.
  const withoutReturns = bytes.includes(13) ? bytes.filter((byte) => byte !== 13) : bytes;
  const hash = new DataView(await crypto.subtle.digest('SHA-256', withoutReturns));
  return hash.getBigUint64(0).toString(16).padStart(16, '0');
}

/**
 * @param {string} key
 * @returns {Promise<Release | undefined>}
 */
async function recall(key) {
  return (await caches.match(key, { cacheName: NAME }))?.json();
}

/**
 * @param {string} key
 * @param {Release} release
 */
async function remember(key, release) {
  await (await caches.open(NAME)).put(key, new Response(JSON.stringify(release)));
}

/**
 * @param {number} milliseconds
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>}
 */
function succeedsWithin(milliseconds, work) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), milliseconds);
    work.then(() => resolve(true), () => resolve(false));
  });
}
