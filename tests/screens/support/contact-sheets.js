// Lays shots out side by side, few enough to a sheet that their words can be read.

const SHEET_WIDTH = 1920;
const WIDE = { columns: 3, rows: 3 };
const TALL = { columns: 6, rows: 2 };

/** Runs in a blank page. */
async function layOut({ figures, columns }) {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  document.body.style = `display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 8px; margin: 0;
    padding: 8px; background: #555; color: white; font: 16px sans-serif`;
  document.body.replaceChildren();
  for (const { caption, source } of figures) {
    const image = element('img', { src: source, style: 'display: block; width: 100%' });
    document.body.appendChild(element('div')).append(caption, image);
    await image.decode();
  }
}

/** PNGs that together show all `shots`, which were taken at `size`. */
export async function contactSheets(browser, shots, size) {
  const { columns, rows } = size.width > size.height ? WIDE : TALL;
  const waiting = shots.map(({ name, failure, png }) => ({
    caption: failure ? `${name}: FAILED` : name,
    source: `data:image/png;base64,${png.toString('base64')}`,
  }));
  const tab = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
  const sheets = [];
  while (waiting.length > 0) {
    await tab.evaluate(layOut, { figures: waiting.splice(0, columns * rows), columns });
    sheets.push(await tab.screenshot({ fullPage: true }));
  }
  await tab.close();
  return sheets;
}
