// The longest task on the way to the main screens of the contact sheets, and to those that search or celebrate.

import { folderUrl, siteFolder } from '../e2e/support/settings.js';
import { allScreens } from '../screens/support/screens.js';
import { openPage, perform } from '../screens/support/steps.js';
import { groupBy, newTab, percentile } from './tools.js';
import { trace } from './trace.js';

const PHONE = { viewport: { width: 390, height: 844 } };
const DEMANDING = /puzzle|drill|review|^why$|^win$|won|beaten|result|solved|daily|today|endless|made/;
const SLOWDOWN = 4;
/** Long enough for a result's celebration, and for the worker's first answer. */
const AFTERMATH_MS = 1000;

/** In milliseconds, from the moment at which the page is ready. */
async function taskTimes(browser, { steps = [], ...screen }) {
  const page = await newTab(browser, undefined, PHONE);
  await openPage(page, folderUrl(siteFolder), screen);
  const { tasks } = await trace(browser, page, SLOWDOWN, () => perform(page, [...steps, { wait: AFTERMATH_MS }]));
  return tasks.map(({ dur }) => dur / 1000);
}

export async function* modes(browser) {
  const screens = (await allScreens()).filter(({ main, name }) => main || DEMANDING.test(name));
  for (const [page, ofPage] of groupBy(screens, ({ address }) => address.split('.')[0])) {
    const walks = [];
    for (const screen of ofPage) walks.push({ name: screen.name, times: await taskTimes(browser, screen) });
    const times = walks.flatMap((walk) => walk.times);
    const value = percentile(times, 1);
    const worst = walks.find((walk) => walk.times.includes(value)).name;
    const note = `on the way to ${worst}; ${times.filter((ms) => ms > 50).length} of ${times.length} tasks on ${walks.length} screens are longer than the target`;
    yield { what: `${page}: longest task in any mode, CPU slowed ${SLOWDOWN}×`, value, unit: 'ms', target: 50, note };
  }
}
