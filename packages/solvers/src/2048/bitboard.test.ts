import { game2048 } from '@tiletrio/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countEmpty, DIRECTIONS, packHalf, SLIDE_SIZE, slideAll } from './bitboard.ts';
import { FEATURES, writeFeatures } from './tuples.ts';

const halves = (ranks) => [packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8))];

/** Boards of a few neighbouring ranks, so that most of them have merges. */
const boards = fc
  .tuple(fc.integer({ min: 0, max: 11 }), fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 16, maxLength: 16 }))
  .map(([base, offsets]) => offsets.map((offset) => offset && base + offset))
  .filter((ranks) => ranks.some(Boolean));

test('every slide and its points agree with the engine', () => {
  const slides = new Int32Array(4 * SLIDE_SIZE);
  const agrees = (ranks) => {
    const position = ranks
      .map((rank, cell) => (cell && cell % 4 === 0 ? '/' : '') + (rank ? 2 ** rank : '.'))
      .join(' ');
    const state = game2048.start({ seed: 'slide', position });
    slideAll(...halves(ranks), slides, 0);
    expect(countEmpty(...halves(ranks))).toBe(ranks.filter((rank) => rank === 0).length);

    DIRECTIONS.forEach((move, index) => {
      const played = game2048.play(state, move);
      const expected = (played.state ?? state).cells.map((value) => value && Math.log2(value));
      const added = played.events?.find(({ type }) => type === 'appeared');
      if (added) expected[4 * added.row + added.column] = 0;
      const [top, bottom, points] = slides.subarray(index * SLIDE_SIZE);
      expect([top, bottom, points]).toEqual([...halves(expected), played.state?.score ?? 0]);
    });
  };
  fc.assert(fc.property(boards, agrees), { seed: 2048, numRuns: 2000 });
});

test('the features are the four shapes, read cell by cell in all eight orientations', () => {
  const shapes = [
    [3, 2, 1, 0, 5, 4],
    [7, 6, 5, 4, 9, 8],
    [5, 4, 1, 0, 6, 2],
    [9, 8, 5, 4, 10, 6],
  ];
  const turn = (ranks) => ranks.map((_, cell) => ranks[4 * (3 - (cell % 4)) + (cell >> 2)]);
  const mirror = (ranks) => ranks.map((_, cell) => ranks[cell ^ 3]);
  const agrees = (ranks) => {
    const turns = [ranks, turn(ranks), turn(turn(ranks)), turn(turn(turn(ranks)))];
    const expected = [...turns, ...turns.map(mirror)].flatMap((board) =>
      shapes.map((cells, shape) => cells.reduce((entry, cell) => 16 * entry + board[cell], shape)),
    );
    const features = new Int32Array(FEATURES);
    writeFeatures(...halves(ranks), features);
    expect(features.sort()).toEqual(Int32Array.from(expected).sort());
  };
  const anyBoard = fc.array(fc.integer({ min: 0, max: 15 }), { minLength: 16, maxLength: 16 });
  fc.assert(fc.property(anyBoard, agrees), { seed: 2048, numRuns: 300 });
});
