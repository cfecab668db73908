// Puts a screen into another language, and finds the text that suffers from it.

/** Steps name their controls in English, so a screen is reached first, and then told of a choice made in another tab. */
export async function switchLanguage(tab, code) {
  const isOffered = await tab.evaluate((wanted) => self.parlourLanguages.some((each) => each.code === wanted), code);
  if (!isOffered) throw new Error(`there is no language ${code}`);
  await tab.evaluate((data) => {
    const entries = [{ id: 'choice', rank: [], when: 0, data }];
    localStorage.setItem('parlour.progress.language', JSON.stringify({ version: 1, room: 1, entries }));
    dispatchEvent(new StorageEvent('storage'));
  }, code);
  await tab.waitForSelector(`html[lang="${code}"]`, { state: 'attached' });
}

/** Runs in the page: the visible text that is cut off, by the window or by a box that does not scroll that way. */
export function clippedText() {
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
    // A player's name may be cut short.
    if (isShown && !node.parentElement.closest('bdi') && !isForScreenReaders(node.parentElement) && isCutOff(node)) found.add(node.data);
  }
  return [...found];
}

/** Runs in the page: every word that can be seen or heard, but for players' names and what has already been said. */
export function allWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(':not([translate="no"], [role="log"] *, textarea)')) {
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt', 'abbr'];
    texts.push(...attributes.map((name) => element.getAttribute(name) ?? ''));
    texts.push(...['::before', '::after'].map((part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? ''));
  }
  return [...new Set(texts.join(' ').match(/\p{L}{2,}/gu))];
}
