// The first release, from git: its pages, and the fixtures that it shipped with. Later edits cannot change either.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { unzipSync } from 'fflate';

import { checkout, folderUrl, scratchFolder } from './settings.js';
import { test as base } from './test.js';

const RELEASE = '557e267';
const STORED_FIXTURES = 'crates/parlour-records/tests/records/fixtures';

export const IS_REPOSITORY = existsSync(path.join(checkout, '.git'));

function git(...words) {
  try {
    return execFileSync('git', words, { cwd: checkout, maxBuffer: Infinity, stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`git could not read the release ${RELEASE}. In a shallow clone, run: git fetch --unshallow`, { cause });
  }
}

const releasedText = (file) => git('show', `${RELEASE}:${file}`).toString();
const rows = (file) => releasedText(file).trimEnd().split('\n').map((row) => row.split('\t'));

/** An example of every key that the release stores, with its text. */
export const releasedStorage = () => Object.fromEntries(rows(`${STORED_FIXTURES}/stored-v1.tsv`));

/** The release's backup of `releasedStorage`. */
export const releasedBackup = () => releasedText(`${STORED_FIXTURES}/backup-v1.json`);

/** The fragments that the release accepts for a game. */
export const releasedLinks = (slug) =>
  rows('crates/parlour-core/tests/core/fixtures/links.tsv')
    .filter(([game, link, writtenBack]) => game === slug && link !== '' && !writtenBack.startsWith('!'))
    .map(([, link]) => link.replace(/^#/, ''));

async function unpackPages(folder) {
  const zip = git('archive', '--format=zip', '-0', RELEASE, '*.html', 'manifest.webmanifest', 'assets', 'images', 'www');
  for (const [name, contents] of Object.entries(unzipSync(zip))) {
    if (name.endsWith('/')) await mkdir(path.join(folder, name), { recursive: true });
    else await writeFile(path.join(folder, name), contents);
  }
}

export const test = base.extend({
  /** The address of a folder with the release's pages. Chromium gives it the same storage as `site`. */
  releasedSite: async ({ problems }, use) => {
    await mkdir(scratchFolder, { recursive: true });
    const folder = await mkdtemp(path.join(scratchFolder, 'released-'));
    await unpackPages(folder);
    problems.allowFolder(folderUrl(folder));
    await use(folderUrl(folder));
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});
