// Stored values that several pages' screens start from.

const NAMES = ['Alice', 'Bob', 'Zoë'];
const WHEN = Date.UTC(2026, 2, 4, 12);

/** A score list with one entry for each mark, best first. */
export const scores = (...marks) => ({
  version: 1,
  entries: marks.map((mark, index) => ({ id: `old-${index}`, name: NAMES[index % NAMES.length], renames: 0, when: WHEN, mark })),
});

/** A game in progress. `fields` needs at least `round` and `place`. */
export const save = (fields) => ({
  version: 1,
  id: 'saved',
  saved_at: WHEN,
  elapsed_ms: 83_000,
  assisted: false,
  ranked: true,
  stage: 'underway',
  mode: 'solo',
  day: null,
  ...fields,
});
