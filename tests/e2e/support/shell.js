// What surrounds every game: the browser, storage, notices and the settings.

import { pressUntil } from './games.js';
import { button } from './page.js';
import { ready } from './test.js';

export const notices = (page) => page.getByRole('region', { name: 'Notices' });
export const sheet = (page, name) => page.getByRole('dialog', { name, exact: true });

/** Opens a dialog by its button, and returns it. */
export async function openSheet(page, label, name = label) {
  await pressUntil(button(page, label), () => sheet(page, name).isVisible());
  return sheet(page, name);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Changes the fragment in the address bar, which does not load the page again. */
export const followLink = (page, fragment) => page.goto(`${page.url().split('#')[0]}#${fragment}`);

/** Everything in localStorage. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const store = (page, values) => page.evaluate((each) => void Object.assign(localStorage, each), values);

/** The records of one game that have a key of their own, the latest first. */
export async function storedGames(page, slug) {
  const records = Object.entries(await stored(page)).filter(([key]) => key.startsWith(`parlour.game.${slug}.`));
  return records.map(([, text]) => JSON.parse(text)).sort((one, other) => other.saved_at - one.saved_at);
}

/** Driven browsers keep every tab visible, so this tells the page what a browser would. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** The text of a stored list, with one Hi-Q, Match-3 or Connect Four result for each name. */
export function listOf(key, names) {
  const mark = (ms) => {
    if (key.includes('hi-q')) return { pegs: { pegs: 30, centre: false, assisted: false, ms } };
    return key.includes('match-3') ? { relaxed: { level: 1, won: false, swaps: ms, score: 30 } } : { win: { ms } };
  };
  const entry = (name, index) => ({ id: `old-${index}`, name, renames: 0, when: 1e12, mark: mark(900_000 + index) });
  return JSON.stringify({ version: 2, entries: names.map(entry) });
}

/** Chooses a file in the open settings. */
export function importFile(page, contents) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  return page.getByLabel('Import backup').setInputFiles(file);
}

export const backupOf = (data) => JSON.stringify({ format: 'parlour-backup', version: 2, data, games: [] });
