import { colourSort, type ColourSortState } from '@tiletrio/engine';
import { solveColourSort } from '@tiletrio/solvers';
// The two bounds are compared inside the same search, which the package does not export.
import { createClearingBound } from '../../../solvers/src/colour-sort/bound.ts';
import { EMPTY, toPuzzle, topOf, withoutTop, type Estimate } from '../../../solvers/src/colour-sort/puzzle.ts';
import { search } from '../../../solvers/src/colour-sort/search.ts';
import { median } from '../lib/stats.ts';
import { printTable } from '../lib/table.ts';
import { timed, whole, type Sample } from './measure.ts';
import { advisorPolicy, playGame } from './play.ts';

/** A board that the plain bound has not proven by now counts at the time so far, which flatters that bound. */
const PLAIN_BUDGET = 300_000;
const REPEATS = 20;

/** The plain bound: one move for each square that is away from home, or stands on one that is. */
function createMisplacedBound(): Estimate {
  const misplaced = new Int32Array(9);
  const tops = new Int32Array(9);
  let total = 0;
  return {
    measure(columns) {
      total = 0;
      for (let at = 0; at < columns.length; at++) {
        let count = 0;
        for (let rest = columns[at]!, seen = 1; rest !== EMPTY; rest = withoutTop(rest), seen++) {
          if (topOf(rest) !== at) count = seen;
        }
        total += misplaced[at] = count;
        tops[at] = topOf(columns[at]!);
      }
      return total;
    },
    after: (from, to) => total - (misplaced[from]! > 0 ? 1 : 0) + (tops[from] === to && misplaced[to] === 0 ? 0 : 1),
  };
}

function compareBounds(states: readonly ColourSortState[]): void {
  const effort = { weight: 1, boards: PLAIN_BUDGET };
  const runs = states.map(toPuzzle).map((puzzle) => {
    const solveOften = () => Array.from({ length: REPEATS }, () => search(puzzle, createClearingBound(puzzle), effort));
    const [[moves], clearingMs] = timed(solveOften);
    const [plain, plainMs] = timed(() => search(puzzle, createMisplacedBound(), effort));
    if (Array.isArray(plain) && plain.length !== moves?.length) throw new Error('The bounds disagree about a par.');
    return { clearingMs: clearingMs / REPEATS, plainMs, finished: Array.isArray(plain) };
  });
  const clearing = median(runs.map(({ clearingMs }) => clearingMs));
  const plain = median(runs.map(({ plainMs }) => plainMs));
  printTable(
    [`bound, ${runs.length} default boards`, 'median CPU ms', 'ratio'],
    [
      ['clearing order', clearing.toFixed(2), '1'],
      [
        `misplaced squares (${runs.filter(({ finished }) => !finished).length} cut short)`,
        whole(plain),
        whole(plain / clearing),
      ],
    ],
  );
}

function solveRow(sample: Sample, count: number, colours: number, height: number, helpers: number): string[] {
  const runs = sample.seeds(count).map((seed) => {
    const state = colourSort.start({ seed, colours, height, helpers });
    return timed(() => solveColourSort(state));
  });
  const times = runs.map(([, ms]) => ms);
  return [
    `${colours} × ${height}, ${helpers === 1 ? '1 helper' : `${helpers} helpers`}`,
    whole(runs.length),
    whole(runs.filter(([result]) => result.ok).length),
    whole(runs.filter(([result]) => result.ok && result.optimal).length),
    median(times).toFixed(1),
    whole(Math.max(...times)),
  ];
}

async function followRow(sample: Sample, helpers: number): Promise<string[]> {
  const advise = await advisorPolicy('colour-sort');
  const times: number[] = [];
  const played = sample.seeds(3).map((seed) =>
    playGame('colour-sort', { seed, colours: 7, height: 6, helpers, moveLimit: 300 }, (state) => {
      const [move, ms] = timed(() => advise(state));
      times.push(ms);
      return move;
    }),
  );
  const won = played.filter(({ state }) => state.won).length;
  return [String(helpers), `${won} of ${played.length}`, whole(median(times)), whole(Math.max(...times))];
}

export async function benchColourSort(sample: Sample): Promise<void> {
  printTable(
    ['colours × height', 'deals', 'solved', 'proven', 'median CPU ms', 'worst'],
    [
      solveRow(sample, 5000, 5, 4, 2),
      solveRow(sample, 200, 5, 4, 1),
      solveRow(sample, 100, 7, 6, 2),
      solveRow(sample, 30, 7, 6, 1),
    ],
  );
  compareBounds(sample.seeds(41).map((seed) => colourSort.start({ seed })));
  printTable(
    ['following hints on 7 × 6: helpers', 'won', 'median CPU ms a hint', 'worst'],
    [await followRow(sample, 2), await followRow(sample, 1)],
  );
}
