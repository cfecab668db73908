// The tasks of a page's main thread, from Chromium's own trace.

/** The page's main-thread tasks during `play`, and its marks. Times are in microseconds. The page is closed. */
export async function trace(browser, page, slowdown, play) {
  const session = await page.context().newCDPSession(page);
  // Playwright's own scripts are long tasks too, so it is made to load them before the trace begins.
  await page.locator('body').evaluate(() => {});
  await page.waitForFunction(() => true);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('traced'));
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const first = traceEvents.find(({ name }) => name === 'traced');
  const events = traceEvents.filter(({ pid, tid }) => pid === first.pid && tid === first.tid).sort((a, b) => a.ts - b.ts);
  return {
    tasks: events.filter(({ name, dur }) => name === 'RunTask' && dur),
    marks: events.filter(({ cat }) => cat === 'blink.user_timing'),
  };
}
