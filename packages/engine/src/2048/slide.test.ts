import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canSlide, slide } from './slide.ts';

function slideLine([first, second, ...rest]) {
  if (first === undefined) return { values: [], points: 0 };
  const merges = first === second;
  const tail = slideLine(merges ? rest : [second, ...rest]);
  return { values: [merges ? first * 2 : first, ...tail.values], points: tail.points + (merges ? first * 2 : 0) };
}

/** The plain twin of `slide`: the rule as it is told, one line at a time. */
function plainSlide(cells, size, move) {
  const range = [...Array(size).keys()];
  const result = { cells: [...cells], points: 0 };
  for (const line of range) {
    const indexes = range.map((along) =>
      move === 'left' || move === 'right' ? line * size + along : along * size + line,
    );
    if (move === 'right' || move === 'down') indexes.reverse();
    const { values, points } = slideLine(indexes.map((index) => cells[index]).filter(Boolean));
    indexes.forEach((index, along) => (result.cells[index] = values[along] ?? 0));
    result.points += points;
  }
  return result;
}

const boards = fc
  .tuple(
    fc.integer({ min: 3, max: 8 }),
    fc.constantFrom([0, 2, 4], [0, 0, 0, 0, 0, 0, 2], [2, 4, 8, 16, 32, 64, 2 ** 40]),
  )
  .chain(([size, values]) => fc.array(fc.constantFrom(...values), { minLength: size ** 2, maxLength: size ** 2 }));

test('slide and canSlide agree with the plain twin', () => {
  const property = fc.property(boards, fc.constantFrom('up', 'down', 'left', 'right'), (cells, move) => {
    const size = Math.sqrt(cells.length);
    const ids = cells.map((value, cell) => value && cell + 1);
    const expected = plainSlide(cells, size, move);
    const changed = expected.cells.join() !== cells.join();
    const slid = slide({ size, cells, ids, nextId: 100, target: 2048 }, move);
    const emptyCells = expected.cells.filter((value) => value === 0).length;
    expect(slid).toEqual(changed ? expect.objectContaining({ ...expected, emptyCells }) : undefined);
    expect(canSlide(cells, size, move)).toBe(changed);
  });
  fc.assert(property, { numRuns: 2000 });
});
