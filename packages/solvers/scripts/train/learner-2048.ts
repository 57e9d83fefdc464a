import { MAX_RANK, SLIDE_SIZE, slideAll } from '../../src/2048/bitboard.ts';
import { CORE_ENTRIES, coreOf, FEATURES, TUPLE_ENTRIES, writeFeatures } from '../../src/2048/tuples.ts';
import { createCoherentTable, seedWords, type Learner } from './learner.ts';
import { isPruned, pack2048, prune } from './shrink-2048.ts';
import { tileAdder } from './new-tile.ts';
import { createRandom } from './random.ts';

/** The share of a target that comes from the rest of the game, and not from the next position's estimate. */
const LAMBDA = 0.5;
/** A lost game is taken up again from its middle while it was this long, so that the hard, late part gets practice. */
const SHORTEST_RETRY = 200;
/** Left to itself, the learner settles on a layout that can never make 16384, because it has never seen one made. */
const HEAD_STARTS = 2;
/** The moves after these go to teaching the weights that are kept to stand in for those that were dropped. */
const PRUNE_AFTER = 300_000_000;
/** More moves than the bitboard's tiles allow. */
const LONGEST_GAME = 1 << 18;

function doubleFrom(least: number, half: number): number {
  for (let shift = 0; shift < 32; shift += 4) {
    const rank = (half >>> shift) & 0xf;
    if (rank >= least && rank < MAX_RANK) half = (half + (1 << shift)) | 0;
  }
  return half;
}

/**
 * TD(λ) on the boards that moves leave, before the new tile. A shape's weight is learned as a correction to its core's
 * weight, so that a rare entry starts from what its relatives know. The cores follow the shapes in the table.
 */
export function create2048Learner(seed: string): Learner {
  const words = seedWords(seed);
  const random = createRandom(words);
  const addTile = tileAdder(random);
  const table = createCoherentTable(TUPLE_ENTRIES + CORE_ENTRIES);
  const { weights, nudge } = table;
  const features = new Int32Array(FEATURES);
  const slides = new Int32Array(4 * SLIDE_SIZE);
  const path = new Int32Array(SLIDE_SIZE * LONGEST_GAME);

  function evaluate(top: number, bottom: number): number {
    writeFeatures(top, bottom, features);
    let shapes = 0;
    let cores = 0;
    for (let i = 0; i < FEATURES; i++) {
      shapes += weights[features[i]!]!;
      cores += weights[TUPLE_ENTRIES + coreOf(features[i]!)]!;
    }
    return shapes + cores;
  }

  /** Plays greedily on from a board that awaits its new tile, and returns how many moves `path` now holds. */
  function playOut(top: number, bottom: number): number {
    for (let length = 0; ; length++) {
      [top, bottom] = addTile(top, bottom);
      slideAll(top, bottom, slides, 0);
      let best = -1;
      let bestValue = -Infinity;
      for (let at = 0; at < slides.length; at += SLIDE_SIZE) {
        if (slides[at] === top && slides[at + 1] === bottom) continue;
        const value = slides[at + 2]! + evaluate(slides[at]!, slides[at + 1]!);
        if (value > bestValue) {
          bestValue = value;
          best = at;
        }
      }
      if (best < 0) return length;
      path[SLIDE_SIZE * length] = top = slides[best]!;
      path[SLIDE_SIZE * length + 1] = bottom = slides[best + 1]!;
      path[SLIDE_SIZE * length + 2] = slides[best + 2]!;
    }
  }

  /** Learns from the path, last move first, and returns its points. */
  function learn(length: number): number {
    let target = 0;
    let score = 0;
    for (let at = SLIDE_SIZE * (length - 1); at >= 0; at -= SLIDE_SIZE) {
      let value = evaluate(path[at]!, path[at + 1]!);
      const step = (target - value) / (2 * FEATURES);
      for (let i = 0; i < FEATURES; i++) {
        value += nudge(features[i]!, step) + nudge(TUPLE_ENTRIES + coreOf(features[i]!), step);
      }
      target = path[at + 2]! + LAMBDA * target + (1 - LAMBDA) * value;
      score += path[at + 2]!;
    }
    return score;
  }

  /** Learns from the path, then plays again from its middle, and so on. Returns the first score and all the moves. */
  function learnAndRetry(length: number) {
    const result = learn(length);
    let moves = length;
    while (length >= SHORTEST_RETRY) {
      const middle = SLIDE_SIZE * (length >> 1);
      length = playOut(path[middle]!, path[middle + 1]!);
      learn(length);
      moves += length;
    }
    return { moves, result };
  }

  /** A board from the path with its larger tiles doubled: a later stage, laid out as well as the earlier one was. */
  function headStart(length: number): [number, number] {
    const at = SLIDE_SIZE * Math.floor(random() * length);
    const least = 5 + Math.floor(random() * 6);
    return [doubleFrom(least, path[at]!), doubleFrom(least, path[at + 1]!)];
  }

  function playGame(movesPlayed: number) {
    if (movesPlayed >= PRUNE_AFTER && !isPruned(table)) prune(table);
    const length = playOut(1 << (4 * Math.floor(random() * 8)), 0);
    const headStarts = Array.from({ length: HEAD_STARTS }, () => headStart(length));
    const game = learnAndRetry(length);
    for (const [top, bottom] of headStarts) game.moves += learnAndRetry(playOut(top, bottom)).moves;
    return game;
  }

  return { memory: [words, weights, table.errors], playGame, pack: () => pack2048(table) };
}
