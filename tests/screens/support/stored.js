// Stored values that several pages' screens start from.

import { WHEN } from '../../e2e/support/records.js';

export { asCurrent, asLast, keep, pegGame, record, twoPlayerGame, WHEN } from '../../e2e/support/records.js';

const NAMES = ['Alice', 'Bob', 'Zoë'];

export const settings = (fields) => ({ 'parlour.shared.settings': { version: 2, ...fields } });

/** The player's rows of one kind of progress. */
export const progress = (name, entries) => ({ [`parlour.player.1.${name}`]: { version: 2, entries } });

/** A top 10 with one entry for each mark, best first. */
export const topTen = (list, ...marks) => ({
  [`parlour.shared.top-10.${list}`]: {
    version: 2,
    entries: marks.map((mark, index) => ({ id: `old-${index}`, name: NAMES[index % NAMES.length], renames: 0, when: WHEN, mark })),
  },
});
