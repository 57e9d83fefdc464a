import { describe, expect, test } from 'vitest';
import { createInput } from './input.ts';
import { readKey } from './keys.ts';
import { boardOf } from './testing/boards.ts';

const PIXELS = 40;

/** Colour Sort, drawn at 40 px a square. Column 1 ends in three yellows, and columns 1 to 3 are full. */
function setUp(boardOptions = {}) {
  const board = boardOf('colour-sort', { position: 'PBYYY/BPPBB/YPPBY/#/#' }, { stepLength: () => 0, ...boardOptions });
  const input = createInput(board);
  const refusals = [];
  board.onRefusal(({ code }) => refusals.push(code));
  const rect = { left: 0, top: 0, width: board.layout.width * PIXELS, height: board.layout.height * PIXELS };
  const area = { querySelector: () => ({ getBoundingClientRect: () => rect }), setPointerCapture() {} };
  const target = { closest: (selector) => selector === '[data-board]' };

  /** The middle of a cell, in pixels. Columns count from 1. */
  function at(column, row, dx = 0) {
    const { x, y } = board.layout.place({ column: column - 1, row });
    return { clientX: (x + 0.5) * PIXELS + dx, clientY: (y + 0.5) * PIXELS };
  }
  function drag(from, to) {
    const event = { pointerId: 1, isPrimary: true, button: 0, buttons: 1, target, currentTarget: area };
    input.pointer.down({ ...event, ...from });
    input.pointer.move({ ...event, ...to });
    input.pointer.up({ ...event, ...to });
  }
  return {
    board,
    refusals,
    at,
    drag,
    tap: (...numbers) => numbers.forEach((number) => input.tap(number)),
    key: (event) => input.effectOf(readKey(event))(),
    moves: () => board.session.toReplay().moves,
    held: () => board.hold.get()?.pieces.map(({ column, row }) => `${column + 1}:${row}`),
  };
}

describe('a slip', () => {
  test.each([
    ['within the column', 0],
    ['over its edge', 18],
  ])('of 10 px %s still drops the lifted square', (_name, start) => {
    const { tap, drag, at, moves, held } = setUp();
    tap(1, 4, 3);
    drag(at(1, 0, start), at(1, 0, start + 10));
    expect([moves(), held()]).toEqual(['1>4 3>1', undefined]);
  });

  test('onto an empty column still drops it', () => {
    const { tap, drag, at, moves } = setUp();
    tap(1);
    drag(at(4, 1), at(4, 1, 10));
    expect(moves()).toBe('1>4');
  });

  test('on a lower square of a run lifts one square, and moves none', () => {
    const { drag, at, moves, held } = setUp();
    drag(at(3, 3, 18), at(3, 3, 28));
    expect([moves(), held()]).toEqual(['', ['3:3']]);
    drag(at(1, 1), at(1, 1, 10));
    expect([moves(), held()]).toEqual(['', ['1:3']]);
  });
});

test('a hint puts a held square back, so that the hinted one lifts', () => {
  const { board, tap, moves, held } = setUp();
  tap(1, 4, 3);
  board.point([{ kind: 'best', move: { from: 0, to: 3 } }], 'Hint');
  tap(1);
  expect([moves(), held()]).toEqual(['1>4', ['1:2']]);
});

test('a tap on a full column, with a square held, selects that column', () => {
  const { tap, moves, held, refusals } = setUp();
  tap(1, 2);
  expect([moves(), held(), refusals]).toEqual(['', ['2:3'], []]);
});

test('nothing is lifted under a veto, by tap, key or drag', () => {
  const { board, tap, key, drag, at, held, refusals } = setUp({
    veto: () => ({ code: 'time', message: 'Time is up.' }),
  });
  const holds = [];
  board.hold.subscribe(() => holds.push(held()));
  tap(1);
  key({ key: '1', code: 'Digit1' });
  drag(at(1, 3), at(4, 0));
  expect([holds, refusals, board.message.get()]).toEqual([[], ['time', 'time', 'time'], 'Time is up.']);
});

describe('a run of like squares', () => {
  test.each([
    [3, '1>4'],
    [2, '1>4 1>4'],
    [1, '1>4 1>4 1>4'],
    [0, '1>4'],
  ])('dragged from row %i makes the moves %s', (row, expected) => {
    const { drag, at, moves } = setUp();
    drag(at(1, row), at(4, 0));
    expect(moves()).toBe(expected);
  });

  test('moves as far as it fits, without a refusal', () => {
    const { tap, drag, at, moves, held, refusals } = setUp();
    tap(3, 4);
    drag(at(1, 1), at(3, 0));
    expect([moves(), held(), refusals]).toEqual(['3>4 1>3', undefined, []]);
  });

  test.each([
    ['Shift and a digit', { key: '!', shiftKey: true }, '1>4 1>4 1>4'],
    ['a digit', { key: '1' }, '1>4'],
    ['a digit that AZERTY types with Shift', { key: '1', shiftKey: true }, '1>4'],
  ])('picked by %s', (_name, event, expected) => {
    const { key, moves } = setUp();
    key({ code: 'Digit1', ...event });
    key({ key: '4', code: 'Digit4' });
    expect(moves()).toBe(expected);
  });
});
