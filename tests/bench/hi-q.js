// Hi-Q's coaches in the page's own worker.

import { PERFECT } from '../e2e/support/hi-q.js';
import { newTab, percentile, picker, visit } from './tools.js';
import { ask, askAll, mebibytes, openSolver } from './worker.js';

/** The slowest positions that `cargo xtask bench hi-q` has found. */
const HARDEST_STANDARD = [
  'moves=f4-d4,e6-e4,c5-e5,e4-e6,g5-e5,c3-c5,c6-c4,d7-d5,e6-e4,e3-c3,g3-e3,a5-c5,a3-a5',
  'moves=d6-d4,b5-d5,b3-b5,c7-c5,c4-c6,d3-b3,e7-c7,c7-c5,f3-d3,e1-e3,d3-f3,a3-c3,c2-c4',
  'moves=f4-d4,c4-e4,d2-d4,e4-c4,e2-e4,b3-d3,g3-e3,c5-c3,b5-b3,c2-c4,c7-c5,a3-c3,d5-b5,f5-d5',
];
const HARDEST_OTHERS = ['moves=c3-c1,c5-a5,e2-c2,b3-b5,a5-c5&start=diamond', 'moves=e5-g5,f3-f5,c5-c7,e6-c6&start=diamond'];
/** The holes in each row, and the empty hole, of the boards that the general coach plays. */
const BOARDS = {
  french: ['3577753', 'd3'],
  'diamond-41': ['135797531', 'e3'],
  wiegleb: ['333999333', 'e5'],
  triangle: ['12345', 'a1'],
};
const ENGLISH = ['3377733', 'd4'];
const GAMES_ON_EACH_BOARD = 4;
const MOST_PEGS_FOR_A_PROOF = 20;
const MOST_PEGS_FOR_PAR = 16;
const PUZZLES = 50;

function probe() {
  new MutationObserver(() => {
    if (document.querySelector('[data-stat="best"]')) self.verdictAt ??= performance.now();
    if (document.body?.hasAttribute('data-ready')) self.readyAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Every position of a seeded random game, as its jumps and its count of pegs. */
function randomGame([rows, empty], pick) {
  const isTriangle = rows === BOARDS.triangle[0];
  const holes = [...rows].flatMap((length, row) => {
    const first = isTriangle ? 0 : (rows.length - length) / 2;
    return [...'abcdefghi'.slice(first, first + Number(length))].map((column) => column + (row + 1));
  });
  const ways = [[0, 1], [1, 0], [0, -1], [-1, 0], ...(isTriangle ? [[1, 1], [-1, -1]] : [])];
  const step = (hole, [across, down], far) => String.fromCharCode(hole.charCodeAt(0) + across * far, hole.charCodeAt(1) + down * far);
  const lines = holes.flatMap((hole) => ways.map((way) => [0, 1, 2].map((far) => step(hole, way, far))));
  const [pegs, jumps, positions] = [new Set(holes.filter((hole) => hole !== empty)), [], []];
  for (;;) {
    positions.push({ moves: `moves=${jumps}`, pegs: pegs.size });
    const open = lines.filter(([from, over, to]) => pegs.has(from) && pegs.has(over) && holes.includes(to) && !pegs.has(to));
    if (open.length === 0) return positions;
    const [from, over, to] = pick(open);
    pegs.add(to).delete(from);
    pegs.delete(over);
    jumps.push(`${from}-${to}`);
  }
}

async function* firstVerdict(browser) {
  const page = await visit(await newTab(browser, probe), 'hi-q');
  const lag = () => page.waitForFunction(() => self.verdictAt).then(() => page.evaluate('verdictAt - readyAt'));
  yield { what: 'hi-q: first verdict after the page is ready, at the start', value: Math.max(0, await lag()), unit: 'ms', target: 1 };
  for (const hole of PERFECT.slice(0, 7).flatMap((jump) => jump.split('-'))) {
    await page.locator(`[aria-label^="${hole}"]`).dispatchEvent('click');
  }
  await page.locator('[data-stat="best"]').waitFor();
  await page.reload();
  yield { what: 'hi-q: first verdict after the page is ready, resumed', value: Math.max(0, await lag()), unit: 'ms', target: 1 };
  await page.close();
}

const question = (link, effort) => `${effort} ${link} ${link}`;

async function* english(page) {
  const timesOf = async (links) => (await askAll(page, links.map((link) => question(link, 'quick')))).map(({ ms }) => ms);
  const [hardest, others, pick] = [await timesOf(HARDEST_STANDARD), await timesOf(HARDEST_OTHERS), picker(2026)];
  const times = await timesOf(Array.from({ length: 100 }, () => randomGame(ENGLISH, pick)).flat().map(({ moves }) => moves));
  yield { what: 'hi-q: answer, 99th percentile', value: percentile(times, 0.99), unit: 'ms', target: 16, note: `${times.length} positions` };
  yield { what: 'hi-q: answer, worst found', value: Math.max(...hardest, ...times), unit: 'ms', target: 100 };
  yield { what: 'hi-q: answer from a classic start, worst found', value: Math.max(...others), unit: 'ms', target: 1000 };
  yield { what: 'hi-q: worker memory', value: await mebibytes(page), unit: 'MiB', target: 64 };
}

/** Seeded games that have come down to 16 pegs, most of them lost, and hard puzzles, all of which can be won. */
async function* par(page) {
  const [pick, links] = [picker(28), ['start=pyramid', 'board=triangle&empty=b3']];
  for (const [name, shape] of Object.entries({ english: ENGLISH, ...BOARDS })) {
    const positions = Array.from({ length: GAMES_ON_EACH_BOARD }, () => randomGame(shape, pick)).flat();
    links.push(...positions.filter(({ pegs }) => pegs === MOST_PEGS_FOR_PAR).map(({ moves }) => `${moves}&board=${name}&empty=${shape[1]}`));
  }
  const puzzles = await askAll(page, Array.from({ length: PUZZLES }, (_, seed) => `puzzle 3 ${seed}`));
  links.push(...puzzles.map(({ answer }) => answer.puzzle));
  const pars = await askAll(page, links.map((link) => question(link, 'shortest')));
  for (const [what, answers, target] of [['making a hard puzzle', puzzles, 100], ['par', pars, 1000]]) {
    const value = Math.max(...answers.map(({ ms }) => ms));
    yield { what: `hi-q: ${what}, worst found`, value, unit: 'ms', target, note: `${answers.length} starts` };
  }
}

async function* otherBoards(page) {
  const pick = picker(2026);
  for (const [name, shape] of Object.entries(BOARDS)) {
    const [firstTimes, proofTimes] = [[], []];
    for (const { moves, pegs } of Array.from({ length: GAMES_ON_EACH_BOARD }, () => randomGame(shape, pick)).flat()) {
      const needsProof = pegs <= MOST_PEGS_FOR_A_PROOF;
      const link = `${moves}&board=${name}&empty=${shape[1]}`;
      const { firstMs, ms, answer } = await ask(page, question(link, 'thorough'), needsProof);
      firstTimes.push(firstMs);
      if (needsProof) proofTimes.push(answer.verdict.found === answer.verdict.at_least ? ms : Infinity);
    }
    for (const [what, times, target] of [['first answer', firstTimes, 300], ['proof at 20 pegs or fewer', proofTimes, 1000]]) {
      yield { what: `hi-q: ${name}, ${what}, worst found`, value: percentile(times, 1), unit: 'ms', target, note: `${times.length} positions` };
    }
  }
  // A search that never ends in a proof takes all the memory that the general coach may have.
  await ask(page, question('board=diamond-41&empty=e1', 'thorough'));
  await ask(page, question(HARDEST_STANDARD[0], 'quick'));
  yield { what: 'hi-q: worker memory after par, every board and back', value: await mebibytes(page), unit: 'MiB', target: 64 };
}

export async function* hiQ(browser) {
  yield* firstVerdict(browser);
  // A game this far along has the worker decode the rest of its table.
  const page = await openSolver(browser, `hi-q#moves=${PERFECT.slice(0, 7)}`, 4000);
  yield* english(page);
  yield* par(page);
  yield* otherBoards(page);
  await page.close();
}
