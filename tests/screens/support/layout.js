// What can be wrong with a screen's layout. Each function runs in the page, and lists its faults in words.

/** What a player must see without scrolling, and is out of view or cut. With `only`, just the parts that match it. */
export function outOfView(only = '*') {
  const BOARD = '[role=grid], .coordinates';
  const CONTROLS = '.primary, .tools > *, .setup > .side > *, .name-form input';
  const MESSAGES = `[role=alert], [role=status], .status, .turn, .verdict, .lesson, .notes > *, .side > p, .banner,
    .teacher > :is(h2, .words), .result > :is(h1, h2)`;
  const SLACK = 1;

  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isIn = (box) => left >= box.left - SLACK && top >= box.top - SLACK && right <= box.right + SLACK && bottom <= box.bottom + SLACK;
    // A dialog stands above the boxes that hold it.
    for (let box = element; !box.matches('dialog, body'); ) {
      box = box.parentElement;
      if (getComputedStyle(box).overflow !== 'visible' && !isIn(box.getBoundingClientRect())) return false;
    }
    return isIn(new DOMRect(0, 0, innerWidth, innerHeight));
  };
  const name = (element) => element.getAttribute('aria-label') ?? (element.textContent.slice(0, 50) || element.className || element.localName);

  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = [...scope.querySelectorAll(`${BOARD}, ${CONTROLS}, ${MESSAGES}`)];
  // The home page is a list that scrolls, with a gold button for each game. Its main button is its first way into one.
  const parts = [...all.filter((part) => !part.closest('.game')), scope.querySelector('.home a')];
  const isWanted = (part) => part?.matches(only) && !part.matches('[hidden], :is(p, div):empty');
  return parts.filter((part) => isWanted(part) && !(part.checkVisibility() && isInView(part))).map((part) => `out of view: ${name(part)}`);
}

/** Controls that are too small or stick out, and parts that lie on top of each other. */
export function crowding() {
  const faults = [];
  const name = (element) => element.getAttribute('aria-label') ?? element.dataset.stat ?? element.textContent;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const inWindow = (box) => box.left >= -0.5 && box.top >= -0.5 && box.right <= innerWidth + 0.5 && box.bottom <= innerHeight + 0.5;

  /** The part of an element's box that no scrolling ancestor hides. */
  const visibleBox = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { overflowY, position } = getComputedStyle(parent);
      const clip = parent.getBoundingClientRect();
      if (overflowY !== 'visible') {
        [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
        [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
      }
      if (position === 'absolute') break;
    }
    return { left, top, right, bottom };
  };

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push('the page scrolls');
  for (const element of all('[role=grid], [data-stat]:not([data-stat=best]), header a, header button')) {
    const isOnBoardScreen = all('[role=grid]').length > 0;
    if (isOnBoardScreen && !inWindow(element.getBoundingClientRect())) faults.push(`${name(element)} is cut off`);
  }
  for (const [selector, least] of [['[role=gridcell], input', 24], ['button, a.button, header a', 44]]) {
    for (const element of all(selector)) {
      const { width, height, left, right } = element.getBoundingClientRect();
      if (Math.min(width, height) < least - 0.1) faults.push(`${name(element)} is ${width} by ${height}`);
      if ((left < 0 || right > innerWidth + 0.5) && !element.closest('table')) faults.push(`${name(element)} sticks out`);
      if (element.matches('button') && element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} overflows`);
    }
  }
  const parts = all('[role=grid], button, a, h1:not(.unseen), [data-stat], .who, .line, .turn, .label, table');
  const boxes = new Map(parts.map((part) => [part, visibleBox(part)]));
  parts.forEach((one, index) => {
    for (const other of parts.slice(index + 1).filter((each) => !one.contains(each))) {
      const [a, b] = [boxes.get(one), boxes.get(other)];
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      // Lines of text may share the slack above and below their letters.
      if (shared > 4) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });
  return faults.slice(0, 3);
}

/**
 * The visible text that is cut off, by the window or by a box that does not scroll that way.
 * A player's name counts if it has at most `longestName` letters, and nothing counts in what matches `except`.
 */
export function clippedText({ longestName = 0, except = ':not(*)' } = {}) {
  const SLACK = 2;
  const isCutOff = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (text.width === 0) return false;
    // A line's box is taller than its letters.
    const [top, bottom] = [text.top + text.height / 4, text.bottom - text.height / 4];
    let canScrollToIt = false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edges = box === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
      const holdsIn = box === document.documentElement || box.matches('button, .button, .tag, .option');
      if ((holdsIn || overflowX !== 'visible') && (text.left < edges.left - SLACK || text.right > edges.right + SLACK)) return true;
      canScrollToIt ||= ['auto', 'scroll'].includes(overflowY);
      if (!canScrollToIt && overflowY !== 'visible' && (top < edges.top - SLACK || bottom > edges.bottom + SLACK)) return true;
      // A dialog stands above the boxes that hold it.
      if (box.matches('dialog')) break;
    }
    return false;
  };
  const isForScreenReaders = (element) => element !== null && (isTiny(element) || isForScreenReaders(element.parentElement));
  const isTiny = (element) => ['absolute', 'fixed'].includes(getComputedStyle(element).position) && element.getBoundingClientRect().width <= 1;

  const found = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const isShown = node.data.trim() && node.parentElement.checkVisibility({ visibilityProperty: true });
    const mayBeCut = node.parentElement.closest(node.data.length > longestName ? `bdi, ${except}` : except);
    if (isShown && !mayBeCut && !isForScreenReaders(node.parentElement) && isCutOff(node)) found.add(node.data);
  }
  return [...found].map((text) => `clipped: ${text}`);
}

/** The words of headings and buttons that are broken across two lines. A player's name may be. */
export function brokenWords() {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest('h1, h2, h3, .button, .option, .tag') || node.parentElement.closest('bdi')) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\u00ad]{2,}/gu)) {
      // A soft hyphen allows it.
      if (word.includes('\u00ad')) continue;
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken in two: ${word}`);
    }
  }
  return faults;
}

/** With large text a screen may scroll. This finds the controls that even then cannot be pressed, and figures that stayed small. */
export function unusableWithLargeText() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (element) => element.getAttribute('aria-label') ?? element.dataset.stat ?? element.textContent;
  const sticksOut = (control) => {
    const { left, right } = control.getBoundingClientRect();
    return (left < -0.5 || right > innerWidth + 0.5) && !control.closest('table');
  };
  const canBePressed = (control) => {
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const isSmall = (figure) => parseFloat(getComputedStyle(figure).fontSize) < 24;
  return [
    ...all('a, button, input, label').filter(sticksOut).map((control) => `sticks out: ${name(control)}`),
    ...all('.masthead :is(a, button), .sheet-head button, .primary, .tools > *').filter((each) => !canBePressed(each)).map((control) => `out of reach: ${name(control)}`),
    ...all('[data-stat]').filter(isSmall).map((figure) => `still small: ${name(figure)}`),
  ];
}
