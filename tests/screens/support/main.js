// Takes the screens that the files in `tests/screens` describe. `cargo xtask help` lists the options.

import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';

import { chromium } from '@playwright/test';

import { leanChromiumOptions, targetFolder } from '../../e2e/support/settings.js';
import { chromiumCamera, webKitCamera } from './cameras.js';
import { contactSheets } from './contact-sheets.js';
import { refreshPictures } from './pictures.js';
import { allScreens } from './screens.js';

const SIZES = {
  desktop: { name: 'desktop', width: 1280, height: 720 },
  phone: { name: 'phone', width: 390, height: 844, hasTouch: true },
  narrow: { name: 'narrow', width: 320, height: 568, hasTouch: true },
};
const THEMES = ['light', 'dark'];

function readOptions() {
  const [flag, word] = [{ type: 'boolean' }, { type: 'string' }];
  const options = { size: word, theme: word, language: word, webkit: flag, pictures: flag };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const choose = (option, choices, usual = choices) => {
    if (values[option] === undefined) return usual;
    if (choices.includes(values[option])) return [values[option]];
    throw new Error(`--${option} is ${choices.join(' or ')}, not ${values[option]}`);
  };
  const [, width, height] = /^(\d+)x(\d+)$/.exec(values.size)?.map(Number) ?? [];
  const named = () => choose('size', Object.keys(SIZES), ['desktop', 'phone']).map((name) => SIZES[name]);
  const sizes = width ? [{ name: values.size, width, height }] : named();
  return { ...values, filters: positionals, sizes, themes: choose('theme', THEMES) };
}

async function readScreens({ filters, webkit, pictures, language }) {
  const all = (await allScreens()).map((screen) => ({ ...screen, language }));
  const matches = ({ page, name }) => filters.some((filter) => `${page}/${name}`.includes(filter));
  const isWanted = (screen) => (filters.length > 0 ? matches(screen) : !webkit || screen.main);
  const chosen = all.filter((screen) => isWanted(screen) && (!pictures || screen.picture));
  if (chosen.length > 0) return chosen;
  throw new Error(`no screen matches; there are ${all.map(({ page, name }) => `${page}/${name}`).join(', ')}`);
}

async function save(file, png) {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, png);
}

/** A screen whose steps fail is taken as far as it got, which is the best clue to why. */
async function take(camera, screen, size, themes) {
  const { pngs, failure, clipped = [] } = await camera.take(screen, size, themes);
  for (const text of clipped) console.error(`${screen.page}/${screen.name} (${size.name}) ${text}`);
  if (failure) {
    console.error(`${screen.page}/${screen.name} (${size.name}) FAILED: ${failure.message}`);
    process.exitCode = 1;
  }
  return { pngs, failure };
}

async function takePage(browser, camera, screens, size, { themes, webkit, language = '' }) {
  const folder = path.join(targetFolder, 'screens', webkit ? 'webkit' : '', language);
  const { page } = screens[0];
  const taken = [];
  for (const screen of screens) taken.push({ name: screen.name, ...(await take(camera, screen, size, themes)) });
  for (const theme of themes) {
    const shots = taken.map(({ name, failure, pngs }) => ({ name, failure, png: pngs[theme] }));
    for (const { name, png } of shots) await save(path.join(folder, page, `${name}-${size.name}-${theme}.png`), png);
    const prefix = `${page}-${size.name}-${theme}-`;
    const outdated = (await readdir(folder)).filter((name) => name.startsWith(prefix));
    await Promise.all(outdated.map((name) => rm(path.join(folder, name))));
    for (const [index, sheet] of (await contactSheets(browser, shots, size)).entries()) {
      const file = path.join(folder, `${prefix}${index + 1}.png`);
      await save(file, sheet);
      console.log(file);
    }
  }
}

async function main() {
  const options = readOptions();
  const screens = await readScreens(options);
  const browser = await chromium.launch(leanChromiumOptions());
  let camera;
  try {
    camera = options.webkit ? await webKitCamera() : chromiumCamera(browser);
    if (options.pictures) return await refreshPictures(browser, screens, SIZES);
    for (const page of new Set(screens.map((screen) => screen.page))) {
      const ofPage = screens.filter((screen) => screen.page === page);
      for (const size of options.sizes) await takePage(browser, camera, ofPage, size, options);
    }
  } finally {
    await camera?.close?.();
    await browser.close();
  }
}

// Exiting is what stops WebKit, which a signal alone would leave running.
process.on('SIGTERM', () => process.exit(1));

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
