import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { unpackWeights } from '../../src/weights-format.ts';
import { create2048Learner } from './learner-2048.ts';
import { createSolitaireLearner } from './learner-solitaire.ts';
import { packWeights } from './pack.ts';
import { train } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'tiletrio-train-'));
afterAll(() => rmSync(folder, { recursive: true }));

const weightsOf = ({ memory }) => Buffer.from(memory[1].buffer);

function trained(createLearner, seed, moves, checkpoint) {
  const learner = createLearner(seed);
  train(learner, moves, join(folder, checkpoint), () => {});
  return learner;
}

test('a seed gives the same weights whether or not training was interrupted, and another seed does not', () => {
  const whole = weightsOf(trained(createSolitaireLearner, 'one', 20_000, 'whole'));
  trained(createSolitaireLearner, 'one', 7000, 'resumed');
  expect(whole.equals(weightsOf(trained(createSolitaireLearner, 'one', 20_000, 'resumed')))).toBe(true);
  expect(whole.equals(weightsOf(trained(createSolitaireLearner, 'two', 20_000, 'other')))).toBe(false);
});

test("another network's checkpoint is refused", () => {
  trained(createSolitaireLearner, 'one', 100, 'foreign');
  const smaller = () => ({ memory: [new Int32Array(4)] });
  expect(() => trained(smaller, 'one', 100, 'foreign')).toThrow('another network');
});

test('the 2048 learner soon scores several times what random play does', () => {
  const learner = create2048Learner('quick');
  const scores = Array.from({ length: 40 }, () => learner.playGame(0).result);
  expect(scores.slice(-15).reduce((sum, score) => sum + score) / 15).toBeGreaterThan(3000);
});

describe('packed weights', () => {
  const table = Int16Array.of(0, 0, 0, 1, -1, 63, -64, 64, 8191, -8193, 32767, -32768);
  const packed = packWeights(table, 1);

  test('come back exactly', async () => {
    const { entries, values } = await unpackWeights(packed);
    const restored = new Int16Array(table.length);
    entries.forEach((entry, at) => (restored[entry] = values[at]));
    expect(restored).toEqual(table);
  });

  test('are refused in another format or size', async () => {
    await expect(unpackWeights({ ...packed, format: 2 })).rejects.toThrow('format 2');
    await expect(unpackWeights({ ...packed, count: 5 })).rejects.toThrow('9 weights');
  });
});
