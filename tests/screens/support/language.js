// Puts a screen into another language, and lists its words.

/** Runs in the page. Steps name their controls in English, so a screen is reached first, and then told of a choice made in another tab. */
export async function switchLanguage(code) {
  if (!self.parlourLanguages.some((each) => each.code === code)) throw new Error(`there is no language ${code}`);
  const root = document.documentElement;
  if (root.lang === code) return;
  const key = 'parlour.shared.settings';
  localStorage.setItem(key, JSON.stringify({ version: 2, ...JSON.parse(localStorage.getItem(key)), language: code }));
  dispatchEvent(new StorageEvent('storage'));
  while (root.lang !== code) await new Promise(requestAnimationFrame);
}

/** Runs in the page: every word that can be seen or heard, but for players' names and what has already been said. */
export function allWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(':not([translate="no"], [role="log"] *, [aria-live], [aria-live] *, #praise *, textarea)')) {
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt', 'abbr'];
    texts.push(...attributes.map((name) => element.getAttribute(name) ?? ''));
    texts.push(...['::before', '::after'].map((part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? ''));
  }
  return [...new Set(texts.join(' ').match(/\p{L}{2,}/gu))];
}
