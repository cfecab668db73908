// Sound and motion, which leave no trace in the page, and fingers, which Playwright has only for taps.

/** Notes each tone and tween from the next load on. `heard` and `seen` return what is new since their last call. */
export async function watchEffects(page) {
  await page.addInitScript(() => {
    const effects = (window.effects = { tones: [], tweens: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      effects.tones.push(this.type);
      start.apply(this, when);
    };
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      const place = this.closest('[role="gridcell"]')?.ariaLabel.slice(0, 2);
      const subject = place ?? this.dataset.stat ?? this.classList[0];
      effects.tweens.push(...Object.keys(keyframes).map((property) => `${subject} ${property}`));
      return animate.call(this, keyframes, options);
    };
  });
  return {
    /** Wave forms, such as `sawtooth`. */
    heard: () => page.evaluate(() => window.effects.tones.splice(0)),
    /** A cell, figure or class with the property that changed, such as `d4 opacity`. */
    seen: () => page.evaluate(() => window.effects.tweens.splice(0)),
  };
}

/** Real touches. Points are `{ x, y }`; each call lists all the fingers that it concerns, the first one first. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    liftSecond: (point) => send('touchEnd', [{ ...point, id: 1 }]),
    lift: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
  };
}

/** A double click whose halves bear one time, however long a busy machine takes between them. */
export async function doubleClick(target) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const press = { x: x + width / 2, y: y + height / 2, button: 'left', timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) await session.send('Input.dispatchMouseEvent', { type, clickCount, ...press });
  }
  await session.detach();
}

/** Presses the key at the place `code`, on a layout where it types `key`. */
export async function pressOnLayout(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code });
  await session.detach();
}

/** Stops the page's clock, before the page loads. Only `page.clock` moves it from then on. */
export async function freezeClock(page, time = '2026-03-04T12:00:00Z') {
  await page.clock.install({ time: new Date(time).getTime() - 60_000 });
  await page.clock.pauseAt(new Date(time));
}

/** With a frozen clock, skips the board's waits one by one. No time passes on a game clock that they stop. */
export async function skipWaits(page) {
  const finishTweens = () => {
    for (const animation of document.getAnimations()) if (animation.id === 'tween') animation.finish();
    return document.querySelector('[aria-busy="true"]') !== null;
  };
  while (await page.evaluate(finishTweens)) await page.clock.fastForward(2000);
}

/** With a frozen clock, lets time pass in short steps until `target` shows. */
export async function runUntil(target) {
  while (!(await target.isVisible())) await target.page().clock.runFor(100);
}

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const REDUCED_MOTION = { contextOptions: { reducedMotion: 'reduce' } };
