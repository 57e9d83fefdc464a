import { createSession } from '@tiletrio/engine/core';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBoard } from './board.ts';
import { createView, messages } from './games/colour-sort/index.ts';
import { boardMessages } from './messages.ts';
import { sampleScene } from './samples.ts';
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

  test('its sample has pieces and no words', () => {
    const { backdrop, sprites } = sampleScene(id);
    expect(sprites.length).toBeGreaterThan(10);
    expect([...backdrop, ...sprites].map(({ text }) => text).join('')).not.toMatch(/\p{L}/u);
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

test('a ghost stays beneath the tile that it became, when that moves on', () => {
  const board = boardOf('2048', { position: '2 2 ./. . ./. . .' });
  board.play('left');
  board.play('down');
  const merged = board.scene.get().sprites.find(({ id }) => id === '3');
  expect(ghostsOf(board).map(({ style }) => style.transform)).toEqual(Array(2).fill(merged.style.transform));
});

test('a button that is used up stays, disabled; one that never applied is not there', () => {
  const board = boardOf('solitaire', { discards: 1 });
  board.play('discard');
  expect(board.buttons.get()).toEqual([{ id: 'discard', label: 'Discard (0)', move: 'discard', disabled: true }]);
  expect(boardOf('solitaire', {}).buttons.get()).toEqual([]);
});

test('a board that follows its session draws a listener’s moves too', () => {
  const board = boardOf('2048', {});
  const { session } = board;
  board.follow();
  session.subscribe(() => session.cursor < 5 && session.play(session.game.legalMoves(session.state)[0]));
  for (const act of [() => board.play('left'), () => session.seek(1), () => session.play('up')]) {
    act();
    const live = board.scene.get().sprites.flatMap(({ piece }) => piece ?? []);
    const pieces = session.game.pieces(session.state).map(({ value, column, row }) => `${value}:${column}:${row}`);
    expect(live.sort()).toEqual(pieces.sort());
  }
});

test('with translated messages, no English is left', () => {
  const translate = (entry) => {
    if (typeof entry === 'string') return '§';
    if (typeof entry === 'function') return (...values) => `§${values.join()}`;
    return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, translate(value)]));
  };
  const view = createView(translate(messages));
  const board = createBoard(view, createSession(view.game, { seed: 'a' }), { messages: translate(boardMessages) });
  const said = [];
  board.announcement.subscribe(() => said.push(board.announcement.get()));
  board.play({ from: 0, to: 1 });
  expect(board.message.get()).toBe('§2');
  for (const column of [5, 0, 0, 0, 5]) board.press(column);
  board.undo();
  const { columns, rows } = view.read(board.state.get());
  const labels = board.scene.get().columns.map(({ label }) => label);
  expect([...said, ...labels, ...columns, ...rows.flatMap(Object.values)].join()).not.toMatch(/[a-z]/i);
});

test('the points float on after the pieces have come to rest', () => {
  const board = boardOf('2048', { position: '2 2 ./. . ./. . .' });
  board.play('left');
  vi.advanceTimersByTime(799);
  expect(ghostsOf(board)).toEqual([]);
  expect(board.scene.get().overlay.map(({ text }) => text)).toEqual(['+4']);
  vi.advanceTimersByTime(1);
  expect(board.scene.get().overlay).toEqual([]);
});

test('an animation is removed once it has played, and not before', () => {
  const board = boardOf('2048', { seed: 'a', position: '2 2 . ./. . . ./. . . ./. . . .' });
  const classesOf = (id) => board.scene.get().sprites.find((sprite) => sprite.id === id).className;
  board.play('left');
  vi.advanceTimersByTime(200);
  board.play('down');
  expect(classesOf('3')).toMatch(/pop sliding/);
  vi.advanceTimersByTime(60);
  board.play('up');
  expect(classesOf('3')).toMatch(/pop sliding/);
  vi.advanceTimersByTime(100);
  board.play('right');
  expect(classesOf('3')).not.toMatch(/pop/);
  expect(classesOf('3')).toMatch(/sliding/);
  vi.advanceTimersByTime(300);
  expect(board.scene.get().sprites.filter(({ className }) => /pop|grow|sliding/.test(className))).toEqual([]);
  board.undo();
  expect(classesOf('3')).toMatch(/sliding/);
});
