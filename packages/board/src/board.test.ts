import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { boardOf, views } from './testing/boards.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ghostsOf = (board) => board.scene.get().sprites.filter((sprite) => sprite.piece === undefined);

describe.each(Object.entries(views))('%s', (id, { game }) => {
  test('the scene shows the engine’s pieces, in id order, however fast the player acts', () => {
    const step = fc.tuple(fc.constantFrom('play', 'play', 'play', 'undo', 'redo', 'seek', 'wait'), fc.nat(200));
    fc.assert(
      fc.property(fc.nat(), fc.array(step, { maxLength: 80, size: 'max' }), (seed, steps) => {
        const board = boardOf(id, { seed });
        for (const [kind, number] of steps) {
          const moves = game.legalMoves(board.session.state);
          if (kind === 'play') board.play(moves[number % moves.length]);
          else if (kind === 'wait') vi.advanceTimersByTime(number);
          else board[kind](number);

          const { sprites } = board.scene.get();
          const expected = game.pieces(board.session.state).toSorted((a, b) => a.id - b.id);
          const live = sprites.filter((sprite) => sprite.piece !== undefined);
          expect(live.map((sprite) => `${sprite.id} ${sprite.piece}`)).toEqual(
            expected.map((piece) => `${piece.id} ${piece.value}:${piece.column}:${piece.row}`),
          );
          const ids = sprites.map((sprite) => Number(sprite.id));
          expect(ids).toEqual(ids.toSorted((a, b) => a - b));
        }
        vi.advanceTimersByTime(10_000);
        expect(ghostsOf(board)).toEqual([]);
        expect(board.scene.get().overlay).toEqual([]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('a piece that a move leaves alone keeps its sprite', () => {
    const board = boardOf(id, { seed: 'still' });
    let kept = 0;
    for (let turn = 0; turn < 12; turn++) {
      vi.advanceTimersByTime(5000);
      const before = board.scene.get().sprites;
      board.play(game.legalMoves(board.session.state)[0]);
      for (const sprite of board.scene.get().sprites) {
        const same = before.find((old) => old.piece && old.id === sprite.id && old.piece === sprite.piece);
        if (!same) continue;
        expect(sprite).toBe(same);
        kept++;
      }
    }
    expect(kept).toBeGreaterThan(0);
  });
});

test('a chain merges one link at a time, each under its bonus', () => {
  const board = boardOf('solitaire', { seed: 'chain', position: '8 4 2/16/./. | 2 4' });
  board.play({ column: 0 });
  const { sprites, overlay } = board.scene.get();
  const arrivals = sprites
    .filter(({ className }) => className.includes('pop'))
    .map(({ text, style }) => [text, style['--at']]);
  expect(arrivals).toEqual([
    ['4', '2'],
    ['8', '4'],
    ['16', '6'],
  ]);
  expect(overlay.map(({ text, style }) => [text, style['--at']])).toEqual([
    ['2x', '4'],
    ['3x', '6'],
    ['+68', '6'],
  ]);
  expect(board.message.get()).toBe('3x bonus: +68');

  // The next move does not leave the chain's card hidden with its ghosts gone.
  board.play({ column: 3 });
  expect(ghostsOf(board)).toEqual([]);
  expect(board.scene.get().sprites.filter(({ className }) => className.includes('pop'))).toEqual([]);
});

test('ghosts do not pile up when moves come faster than timers', () => {
  const board = boardOf('2048', { seed: 'burst', size: 8 });
  for (let turn = 0; turn < 2000; turn++) board.play(['left', 'down', 'right', 'up'][turn % 4]);
  expect(ghostsOf(board).length).toBeLessThan(40);
});

test('a refusal is announced again when it is repeated', () => {
  const board = boardOf('2048', { seed: 'wall', position: '2 . ./. . ./. . .' });
  const heard = [1, 2, 3].map(() => (board.play('left'), board.announcement.get()));
  expect(heard[0]).toBe('Nothing can move that way.');
  expect(heard[1]).not.toBe(heard[0]);
  expect(heard[2]).not.toBe(heard[1]);
});
