import {
  chanceOf,
  CLASSIC_KIND,
  createFeatureWriter,
  ENTRIES,
  FEATURES,
  kindOf,
  KINDS,
} from '../../src/solitaire/features.ts';
import { DISCARD, Table } from '../../src/solitaire/table.ts';
import { createCoherentTable, seedWords, type Learner } from './learner.ts';
import { packWeights } from './pack.ts';
import { createRandom } from './random.ts';

const LAMBDA = 0.5;
const RATE = 4;
/** Each game is at one of these heights, or else aims past 2048. */
const HEIGHTS = [5, 6, 7, 8, 8];
const DISCARDS_SHARE = 0.15;
const LONGEST_GAME = 1 << 13;
/** A beginner never wins, and so learns nothing. At first, then, every move survived counts as this share of a win. */
const FIRST_MERCY = 0.01;
const MERCY_HALF_LIFE = 2_000_000;
/** Outside the classic game wins may stay rare, so some of it remains. */
const LASTING_MERCY = 0.003;
const UNIT = 1 / 64;

/*
 * A 4096 is never made by lasting alone: the cards have to go to one column. So its course starts most games with part
 * of that column laid, and gives a lost game some credit for its heaviest column.
 */
const HEAD_START_SHARE = 0.7;
const HEAD_START_CARDS = [2048, 1024, 512, 256];
const MOST_CREDIT = 0.5;
const MERCY_HALF_LIFE_4096 = 1_000_000;
/** One card changes the chance of a 4096 so little that coarser weights hide the difference between moves. */
const UNIT_4096 = 1 / 512;

/** TD(λ) on the chance of a win: in every kind of game, or only in those of the classic height that aim at 4096. */
export function createSolitaireLearner(seed: string, course: 'all' | '4096' = 'all'): Learner {
  const words = seedWords(seed);
  const random = createRandom(words);
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const { weights, errors, nudge } = createCoherentTable(ENTRIES);
  const table = new Table();
  const features = new Int32Array(FEATURES);
  const { writeTable, writeCard } = createFeatureWriter(table, features);
  const path = new Int32Array(FEATURES * LONGEST_GAME);
  const learnedMoves = new Int32Array(KINDS);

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
    const kind = kindOf(table);
    const fading =
      FIRST_MERCY / 2 ** (learnedMoves[kind]! / (course === 'all' ? MERCY_HALF_LIFE : MERCY_HALF_LIFE_4096));
    const mercy = kind === CLASSIC_KIND || course === '4096' ? fading : Math.max(LASTING_MERCY, fading);
    learnedMoves[kind]! += length;
    let target = result;
    for (let from = FEATURES * (length - 1); from >= 0; from -= FEATURES) {
      let sum = logOdds(path, from);
      const step = (RATE * (target - chanceOf(sum))) / FEATURES;
      for (let at = from; at < from + FEATURES; at++) sum += nudge(path[at]!, step);
      target = LAMBDA * target + (1 - LAMBDA) * chanceOf(sum);
      target += mercy * (1 - target);
    }
  }

  function anyGame() {
    const height = HEIGHTS[between(0, HEIGHTS.length)];
    return { height: height ?? 8, target: height === undefined ? 2 ** between(12, 14) : 2048, first: [] };
  }

  function gameTo4096() {
    const first = random() < HEAD_START_SHARE ? HEAD_START_CARDS.filter(() => random() < 0.5) : [];
    return { height: 8, target: 4096, first };
  }

  const creditForLoss = () => (course === 'all' ? 0 : MOST_CREDIT * Math.min(1, table.heaviestColumn() / 4096) ** 2);

  function playGame() {
    const { height, target, first } = course === 'all' ? anyGame() : gameTo4096();
    const discardsLeft = random() < DISCARDS_SHARE ? between(1, 9) : 0;
    table.load({ height, target, discardsLeft, columns: [first, [], [], []] });
    for (let length = 0, current = 1, next = 1; ; length++) {
      table.play(bestMove(current, next), current);
      current = next;
      next = between(1, table.drawBound());
      if (table.isWon() || table.isStuck(current)) {
        const result = table.isWon() ? 1 : 0;
        learn(length, result || creditForLoss());
        return { moves: length + 1, result };
      }
      writeTable();
      writeCard(current);
      path.set(features, FEATURES * length);
    }
  }

  const unit = course === 'all' ? UNIT : UNIT_4096;
  const pack = () =>
    packWeights(
      Int16Array.from(weights, (weight) => Math.round(weight / unit)),
      unit,
    );

  return { memory: [words, weights, errors, learnedMoves], playGame, pack };
}
