// The two ways that Parlour reaches a player's disk: the zip, and a clone.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { unzipSync } from 'fflate';

import { firstMoves } from './support/first-moves.js';
import { checkout, folderUrl, oneOfSweep, scratchFolder, siteZip } from './support/settings.js';
import { expect, test } from './support/test.js';

const zipped = async () => unzipSync(await readFile(siteZip));

/** A `site` fixture in an awkwardly named folder, where `fill` must put a folder `parlour`. */
function siteMadeBy(fill) {
  return async ({}, use) => {
    await mkdir(scratchFolder, { recursive: true });
    const folder = await mkdtemp(path.join(scratchFolder, 'Jeux de société d’Åsa '));
    await fill(folder);
    await use(folderUrl(path.join(folder, 'parlour')));
    await rm(folder, { recursive: true, force: true });
  };
}

function everyGamePlays() {
  for (const [index, [game, playFirstMove]] of Object.entries(firstMoves).entries()) {
    test(`${game} plays`, oneOfSweep(index), ({ open }) => playFirstMove(open));
  }
}

test.describe('the zip', () => {
  test.use({
    site: siteMadeBy(async (folder) => {
      for (const [name, contents] of Object.entries(await zipped())) {
        await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
        await writeFile(path.join(folder, name), contents);
      }
    }),
  });

  everyGamePlays();

  test('holds every picture that a chat, iOS or the offer to install is pointed to', async () => {
    const files = await zipped();
    const read = (name) => new TextDecoder().decode(files[`parlour/${name}`]);
    const pictures = JSON.parse(read('manifest.webmanifest')).screenshots.map(({ src }) => src);
    for (const page of ['index', 'connect-four', 'match-3', 'hi-q'].map((name) => read(`${name}.html`))) {
      expect(page).toMatch(/"og:title" content="[^"]+"[^]*"og:description" content="[^"]+"/);
      pictures.push(/"og:image" content="([^"]+)"/.exec(page)[1], /"apple-touch-icon" href="([^"]+)"/.exec(page)[1]);
    }
    expect(Object.keys(files)).toEqual(expect.arrayContaining(pictures.map((name) => `parlour/${name}`)));
    expect(read('sw.js'), 'previews are not stored for offline play').not.toContain('images/previews');
  });

  test('holds the pages and the licence, and no sources', async () => {
    const names = Object.keys(await zipped());
    const needed = ['LICENSE', 'index.html', 'manifest.webmanifest', 'sw.js', 'www/bundle/hi-q.js'];
    expect(names).toEqual(expect.arrayContaining(needed.map((name) => `parlour/${name}`)));
    const sources = /\.(rs|toml|ts|json)$|\/(source|tests|crates|node_modules)\/|service-worker/;
    expect(names.filter((name) => sources.test(name))).toEqual([]);
  });
});

// A clone has the last commit, with the bundle that was committed.
test.describe('a clone', { tag: '@long' }, () => {
  test.skip(!existsSync(path.join(checkout, '.git')), 'this copy of the source is no git repository');
  test.use({
    site: siteMadeBy((folder) => execFileSync('git', ['clone', '--quiet', checkout, 'parlour'], { cwd: folder })),
  });

  everyGamePlays();
});
