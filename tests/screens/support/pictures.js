// Makes the pictures that show Parlour to someone who has not opened it: in a chat, the README and the offer to install.

import path from 'node:path';

import { checkout, folderUrl, siteFolder } from '../../e2e/support/settings.js';
import { reach } from './steps.js';

const CARD = { width: 1200, height: 630 };
const ICON = { width: 180, height: 180 };
const GAMES = ['connect-four', 'match-3', 'hi-q'];
const site = folderUrl(siteFolder);

async function shoot(browser, name, tabOptions, prepare) {
  const tab = await browser.newPage(tabOptions);
  const shotOptions = await prepare(tab);
  const file = path.join(checkout, 'images', name);
  await tab.screenshot({ path: file, quality: name.endsWith('.jpg') ? 80 : undefined, ...shotOptions });
  await tab.close();
  console.log(file);
}

/** Runs in a page of Parlour, for its fonts and its colour: the covers side by side, over a band with its name. */
async function drawCard(covers) {
  const element = (tag, style, properties) => Object.assign(document.createElement(tag), { style, ...properties });
  const colour = document.querySelector('meta[name=theme-color]').content;
  const images = covers.map((cover) =>
    element('img', 'flex: 1; min-width: 0; height: 630px; object-fit: cover', { src: `images/cover-${cover}.svg` }),
  );
  const name = element(
    'div',
    `position: absolute; bottom: 36px; left: 50%; translate: -50%; padding: 12px 48px 18px; border-radius: 28px; white-space: nowrap;
     background: ${colour}; color: #fff8ea; font: 800 76px/1.1 Fraunces; box-shadow: 0 0 0 5px #fff8ea, 0 14px 40px #0009`,
    { textContent: document.querySelector('meta[property="og:title"]').content.split(' · ')[0] },
  );
  const card = element('div', 'position: fixed; inset: 0; display: flex');
  card.append(...images, name);
  document.body.replaceChildren(card);
  await Promise.all([...images.map((image) => image.decode()), document.fonts.ready]);
}

export async function refreshPictures(browser, screens, { desktop, phone }) {
  const windows = {
    wide: { viewport: desktop },
    narrow: { viewport: phone, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  };
  for (const screen of screens) {
    const game = GAMES.find((name) => screen.address.startsWith(name));
    for (const [shape, window] of Object.entries(windows)) {
      await shoot(browser, `previews/${game}-${shape}.jpg`, { ...window, colorScheme: screen.picture }, async (tab) => {
        await reach(tab, site, screen);
        return { animations: screen.moving ? 'allow' : 'disabled' };
      });
    }
  }
  for (const page of ['index', ...GAMES]) {
    await shoot(browser, `previews/${page}-card.jpg`, { viewport: CARD }, async (tab) => {
      await reach(tab, site, { address: `${page}.html` });
      await tab.evaluate(drawCard, page === 'index' ? GAMES : [page]);
    });
  }
  // iOS would fill an icon's clear corners with black.
  await shoot(browser, 'icon-opaque-180.png', { viewport: ICON }, async (tab) => {
    await tab.goto(`${folderUrl(checkout)}images/source/icon-maskable.svg`);
  });
}
