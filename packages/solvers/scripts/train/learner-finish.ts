import { DIRECTIONS, packHalf, SLIDE_SIZE, slideAll } from '../../src/2048/bitboard.ts';
import { closeGaps } from '../../src/2048/close-gaps.ts';
import { createExpectimax } from '../../src/2048/expectimax.ts';
import { FINISH_POINTS, isFinished } from '../../src/2048/finish.ts';
import type { Network } from '../../src/2048/network.ts';
import { CORE_ENTRIES, coreOf, FEATURES, TUPLE_ENTRIES, writeFeatures } from '../../src/2048/tuples.ts';
import { createCoherentTable, seedWords, type Learner } from './learner.ts';
import { tileAdder } from './new-tile.ts';
import { packWeights } from './pack.ts';
import { createRandom } from './random.ts';
import { isPruned, prune } from './shrink-2048.ts';

const LAMBDA = 0.5;
/** How many games the main network plays, to give this one its starts. */
const APPROACHES = 200;
/** At first every move survived counts as this share of a 32768. */
const FIRST_MERCY = 0.003;
const MERCY_MOVES = 8_000_000;
const PRUNE_AFTER = 110_000_000;
/** As many corrections as keep both networks under 3 MB. */
const KEPT = 620_000;
const LONGEST_GAME = 1 << 12;
const UNIT = 336;

type Board = readonly [top: number, bottom: number];

const toRanks = (board: Board) =>
  board.flatMap((half) => Array.from({ length: 8 }, (_, at) => (half >>> (4 * at)) & 15));
const toBoard = (ranks: readonly number[]): Board => [packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8))];
const with512 = (ranks: readonly number[]) => ranks.map((rank) => (rank === 7 || rank === 8 ? rank + 1 : rank));

/** A board of the last 512 as it is, and one with any five different large tiles as if they were 1024 to 16384. */
function asFinish(ranks: readonly number[]): readonly number[] | undefined {
  const large = ranks.filter((rank) => rank >= 9).sort((a, b) => b - a);
  if (large[0] === 14 && large.reduce((sum, rank) => sum + 2 ** rank, 0) >= 32768 - 512) return ranks;
  if (large.length !== 5 || new Set(large).size !== 5) return undefined;
  return ranks.map((rank) => (rank >= 9 ? 14 - large.indexOf(rank) : rank));
}

/** Boards from all through the finish, as the main network plays it. Few get far, so a 256 also stands in for a 512. */
function collectStarts(network: Network, seed: string): Board[] {
  const addTile = tileAdder(createRandom(seedWords(`${seed} starts`)));
  const slides = new Int32Array(4 * SLIDE_SIZE);
  const [hasty, careful] = [-2, -1].map((extraDepth) =>
    createExpectimax(network, { extraDepth, innerMargin: 900, rootMargin: 2000 }),
  );

  function step(ranks: number[]): number[] | undefined {
    const search = ranks.filter((rank) => rank >= 7).length >= 6 ? careful! : hasty!;
    const [best] = search(...toBoard(closeGaps(ranks)));
    if (!best) return undefined;
    slideAll(...toBoard(ranks), slides, 0);
    const at = SLIDE_SIZE * DIRECTIONS.indexOf(best.move);
    return toRanks(addTile(slides[at]!, slides[at + 1]!));
  }

  const starts: Board[] = [];
  for (let approach = 0; approach < APPROACHES; approach++) {
    let ranks: number[] | undefined = toRanks([packHalf([12]), 1]);
    for (; ranks && !ranks.includes(15); ranks = step(ranks)) {
      const shown = asFinish(ranks);
      if (!shown) continue;
      starts.push(toBoard(shown));
      if (shown.includes(8) && !shown.includes(9)) starts.push(toBoard(with512(shown)));
    }
  }
  return starts;
}

/** TD(λ) on the chance of making 32768 from the finish, in tables of the main network's shapes. */
export function createFinishLearner(seed: string, network: Network): Learner {
  const starts = collectStarts(network, seed);
  const words = seedWords(seed);
  const random = createRandom(words);
  const addTile = tileAdder(random);
  const table = createCoherentTable(TUPLE_ENTRIES + CORE_ENTRIES);
  const { weights, errors, nudge } = table;
  const features = new Int32Array(FEATURES);
  const slides = new Int32Array(4 * SLIDE_SIZE);
  const path = new Int32Array(2 * LONGEST_GAME);

  function evaluate(top: number, bottom: number): number {
    if (isFinished(top, bottom)) return Infinity;
    writeFeatures(top, bottom, features);
    let sum = 0;
    for (let i = 0; i < FEATURES; i++) sum += weights[features[i]!]! + weights[TUPLE_ENTRIES + coreOf(features[i]!)]!;
    return sum;
  }

  function playOut([top, bottom]: Board) {
    for (let length = 0; ; length++) {
      slideAll(top, bottom, slides, 0);
      let best = -1;
      let bestValue = -Infinity;
      for (let at = 0; at < slides.length; at += SLIDE_SIZE) {
        if (slides[at] === top && slides[at + 1] === bottom) continue;
        const value = evaluate(slides[at]!, slides[at + 1]!);
        if (value > bestValue) {
          bestValue = value;
          best = at;
        }
      }
      if (best < 0 || bestValue === Infinity) return { length, result: best < 0 ? 0 : 1 };
      path[2 * length] = slides[best]!;
      path[2 * length + 1] = slides[best + 1]!;
      [top, bottom] = addTile(slides[best]!, slides[best + 1]!);
    }
  }

  function playGame(movesPlayed: number) {
    if (movesPlayed >= PRUNE_AFTER && !isPruned(table)) prune(table, KEPT);
    const { length, result } = playOut(starts[Math.floor(random() * starts.length)]!);
    const mercy = FIRST_MERCY * Math.max(0, 1 - movesPlayed / MERCY_MOVES);
    for (let at = length - 1, target = result; at >= 0; at--) {
      let value = evaluate(path[2 * at]!, path[2 * at + 1]!);
      const step = (target - value) / (2 * FEATURES);
      for (let i = 0; i < FEATURES; i++) {
        value += nudge(features[i]!, step) + nudge(TUPLE_ENTRIES + coreOf(features[i]!), step);
      }
      target = LAMBDA * target + (1 - LAMBDA) * value;
      target += mercy * (1 - target);
    }
    return { moves: length + 1, result };
  }

  function pack() {
    const rounded = new Int16Array(weights.length);
    for (let entry = 0; entry < rounded.length; entry++)
      rounded[entry] = Math.round((weights[entry]! * FINISH_POINTS) / UNIT);
    return packWeights(rounded, UNIT);
  }

  return { memory: [words, weights, errors], playGame, pack };
}
