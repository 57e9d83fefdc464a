import { chanceOf, createFeatureWriter, ENTRIES, FEATURES } from '../../src/solitaire/features.ts';
import { DISCARD, Table } from '../../src/solitaire/table.ts';
import { createCoherentTable, seedWords, type Learner } from './learner.ts';
import { packWeights } from './pack.ts';
import { createRandom } from './random.ts';

const LAMBDA = 0.5;
const RATE = 4;
const CLASSIC_SHARE = 0.7;
const LONGEST_GAME = 1 << 13;
/** A beginner never wins, and so learns nothing. At first, then, every move survived counts as this share of a win. */
const FIRST_MERCY = 0.01;
const MERCY_HALF_LIFE = 2_000_000;
const UNIT = 1 / 64;

/** TD(λ) on the chance of a win, mostly in classic games and otherwise with any height, target and discards. */
export function createSolitaireLearner(seed: string): Learner {
  const words = seedWords(seed);
  const random = createRandom(words);
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const { weights, errors, nudge } = createCoherentTable(ENTRIES);
  const table = new Table();
  const features = new Int32Array(FEATURES);
  const { writeTable, writeCard } = createFeatureWriter(table, features);
  const path = new Int32Array(FEATURES * LONGEST_GAME);
  const learnedMoves = new Int32Array(1);

  function logOdds(entries: Int32Array, from: number): number {
    let sum = 0;
    for (let at = from; at < from + FEATURES; at++) sum += weights[entries[at]!]!;
    return sum;
  }

  function bestMove(current: number, next: number): number {
    let best = -1;
    let bestValue = -Infinity;
    for (let move = 0; move <= DISCARD; move++) {
      if (!table.allows(move, current)) continue;
      const memo = table.play(move, current);
      writeTable();
      writeCard(next);
      const value = table.isWon() ? Infinity : table.isStuck(next) ? -Infinity : logOdds(features, 0);
      table.undo(move, memo);
      if (best < 0 || value > bestValue) {
        best = move;
        bestValue = value;
      }
    }
    return best;
  }

  function learn(length: number, result: number): void {
    const mercy = FIRST_MERCY / 2 ** (learnedMoves[0]! / MERCY_HALF_LIFE);
    learnedMoves[0]! += length;
    let target = result;
    for (let from = FEATURES * (length - 1); from >= 0; from -= FEATURES) {
      let sum = logOdds(path, from);
      const step = (RATE * (target - chanceOf(sum))) / FEATURES;
      for (let at = from; at < from + FEATURES; at++) sum += nudge(path[at]!, step);
      target = LAMBDA * target + (1 - LAMBDA) * chanceOf(sum);
      target += mercy * (1 - target);
    }
  }

  function playGame() {
    const options =
      random() < CLASSIC_SHARE
        ? { height: 8, target: 2048, discardsLeft: 0 }
        : { height: between(5, 12), target: 2 ** between(7, 14), discardsLeft: Math.max(0, between(-4, 9)) };
    table.load({ ...options, columns: [[], [], [], []] });
    for (let length = 0, current = 1, next = 1; ; length++) {
      table.play(bestMove(current, next), current);
      current = next;
      next = between(1, table.drawBound());
      if (table.isWon() || table.isStuck(current)) {
        const result = table.isWon() ? 1 : 0;
        learn(length, result);
        return { moves: length + 1, result };
      }
      writeTable();
      writeCard(current);
      path.set(features, FEATURES * length);
    }
  }

  const pack = () =>
    packWeights(
      Int16Array.from(weights, (weight) => Math.round(weight / UNIT)),
      UNIT,
    );

  return { memory: [words, weights, errors, learnedMoves], playGame, pack };
}
