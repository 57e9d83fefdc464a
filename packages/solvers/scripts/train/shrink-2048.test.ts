import { expect, test } from 'vitest';
import { loadNetwork } from '../../src/2048/network.ts';
import { CORE_ENTRIES, coreOf, FEATURES, TUPLE_ENTRIES, writeFeatures } from '../../src/2048/tuples.ts';
import { seedWords } from './learner.ts';
import { createRandom } from './random.ts';
import { pack2048 } from './shrink-2048.ts';

test('the loaded network gives the sum of the cores and corrections that were packed', async () => {
  const random = createRandom(seedWords('network'));
  const below = (bound) => Math.floor(random() * bound);
  // Small ranks only, so that boards share cores and rows.
  const boards = Array.from({ length: 300 }, () => [below(2 ** 32) & 0x33333333, below(2 ** 32) & 0x33333333]);
  function featuresOf([top, bottom]) {
    const features = new Int32Array(FEATURES);
    writeFeatures(top, bottom, features);
    return [...features];
  }

  const weights = new Float32Array(TUPLE_ENTRIES + CORE_ENTRIES);
  for (const entry of boards.slice(100).flatMap(featuresOf)) {
    weights[TUPLE_ENTRIES + coreOf(entry)] = 64 * below(500);
    if (below(2) === 0) weights[entry] = 64 * (below(200) - 100);
  }
  const network = await loadNetwork(pack2048({ weights }));
  const sumOf = (board) =>
    featuresOf(board).reduce((sum, entry) => sum + weights[entry] + weights[TUPLE_ENTRIES + coreOf(entry)], 0);
  expect(boards.map((board) => network(...board))).toEqual(boards.map(sumOf));
});
