// A made-up language for finding text that does not fit or was never translated. It is English with every vowel
// accented and every word 40% longer, served as one more catalogue in a copy of the site.

import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { folderUrl, scratchFolder, siteFolder, targetFolder } from './settings.js';
import { test as base } from './test.js';

/** One of the codes that are set aside for private use. */
export const PSEUDO = 'qaa';
export const PSEUDO_NAME = 'Pséüdö';

const GROWTH = 0.4;
const ACCENTED = { a: 'à', e: 'é', i: 'î', o: 'ö', u: 'ü', A: 'À', E: 'É', I: 'Î', O: 'Ö', U: 'Ü' };
/** The marks of `crates/text-compiler/src/marks.rs`. */
const [KEY_END, PATTERN_END] = ['\x03', '\x06'];
const FACTS = {
  'language-name': PSEUDO_NAME,
  'language-date-order': 'day-first',
  'language-least-grouped-number': '1000',
};

function lengthen(word) {
  const accented = word.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);
  return accented + 'ñ'.repeat(Math.round(word.length * GROWTH));
}

/** Rewrites a compiled pattern's words, and leaves the keys of its variants alone. */
export const toPseudo = (pattern) => pattern.replace(new RegExp(`[a-z]+(?![\\w-]*${KEY_END})`, 'gi'), lengthen);

/** Copies the site, adds the pseudo-language as the build adds a real one, and returns the copy's folder. */
async function copySiteWithPseudoLanguage() {
  const { fingerprint, messages } = JSON.parse(await readFile(path.join(targetFolder, 'english.json'), 'utf8'));
  const translated = messages.map(({ id, pattern }) => [id, FACTS[id] ?? toPseudo(pattern)]);
  const catalogue = [fingerprint, ...translated.map(([, pattern]) => pattern), ''].join(PATTERN_END);
  const forLoader = Object.fromEntries(translated.filter(([id]) => id.startsWith('loader-')));

  await mkdir(scratchFolder, { recursive: true });
  const folder = await mkdtemp(path.join(scratchFolder, 'pseudo-'));
  const isShipped = (name) => ['www', 'images', 'assets'].includes(name) || name.endsWith('.html');
  for (const name of (await readdir(siteFolder)).filter(isShipped)) {
    await cp(path.join(siteFolder, name), path.join(folder, name), { recursive: true });
  }
  await writeFile(
    path.join(folder, 'assets', `text-${PSEUDO}.js`),
    `(self.parlourTables ??= {})['text-${PSEUDO}'] = ${JSON.stringify(catalogue)};
     (self.parlourLoaderText ??= {})['${PSEUDO}'] = ${JSON.stringify(forLoader)};`,
  );
  const bundles = path.join(folder, 'www', 'bundle');
  for (const name of await readdir(bundles)) {
    await appendFile(path.join(bundles, name), `parlourLanguages.push({ code: '${PSEUDO}', name: '${PSEUDO_NAME}' });\n`);
  }
  return folder;
}

/** The `test` whose site is such a copy, in `folder`. */
export const test = base.extend({
  folder: async ({}, use) => {
    const folder = await copySiteWithPseudoLanguage();
    await use(folder);
    await rm(folder, { recursive: true });
  },
  site: ({ folder }, use) => use(folderUrl(folder)),
});
