import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EngineError, games, loadReplay, restoreSession } from './index.ts';
import { accepted, choices, playChoices, refused, subjects } from './testing/helpers.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const byId = (pieces) => [...pieces].sort((a, b) => a.id - b.id);
const withoutRng = (state) => JSON.stringify({ ...state, rng: undefined });

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What a renderer does, and no more: it knows nothing of any game. */
function applyEvents(pieces, events) {
  const live = new Map(pieces.map((piece) => [piece.id, piece]));
  let newest = Math.max(...live.keys());
  for (const { type, id, value, column, row, from } of events) {
    if (type === 'moved') {
      const piece = live.get(id);
      assert.ok(piece.column !== column || piece.row !== row, 'a moved piece changes its cell');
      live.set(id, { ...piece, column, row });
    } else if (type === 'removed') {
      assert.ok(live.delete(id));
    } else {
      for (const part of from ?? []) {
        assert.equal(live.get(part).value * 2, value);
        assert.ok(live.delete(part));
      }
      assert.ok(id > newest, 'ids only rise');
      newest = id;
      live.set(id, { id, value, column, row });
    }
  }
  return [...live.values()];
}

test('the suite covers every game, each listed under its own id', () => {
  expect(Object.entries(games)).toEqual(expect.arrayContaining(subjects.map(({ game }) => [game.id, game])));
  expect(subjects).toHaveLength(Object.keys(games).length);
});

describe.each(subjects)('$name', ({ game, options, candidates }) => {
  const forGames = (check) => fc.assert(fc.property(options, choices, check), { numRuns: 30 });
  const forMoves = (check) => forGames((given, picks) => void playChoices(game, given, picks, check));

  test('legalMoves and play agree', () =>
    forMoves((_before, _move, { state }) => {
      const playable = candidates.filter((move) => game.play(state, move).ok);
      assert.deepEqual(game.legalMoves(state), playable);
      assert.equal(state.over, playable.length === 0);
    }));

  test('a game that is over refuses every move with game-over', () => {
    const limit = game.id === 'colour-sort' ? { moveLimit: 9 } : {};
    const { state } = playChoices(game, { seed: 'end', ...limit }, Array.from({ length: 5000 }).keys());
    expect(state.over).toBe(true);
    for (const move of candidates) {
      expect(refused(game.play(state, move)).code).toBe('game-over');
      expect(game.outcomes(state, move)).toEqual([]);
    }
  });

  test('input is never changed', () =>
    forMoves((before, move, result) => {
      const frozen = deepFreeze(viaJson(before));
      assert.deepEqual(game.play(frozen, deepFreeze(move)), result);
      game.outcomes(frozen, move);
      game.legalMoves(frozen);
      game.pieces(frozen);
      game.formatPosition(frozen);
      assert.deepEqual(frozen, before);
    }));

  test('a state and its events survive JSON', () =>
    forMoves((_before, _move, result) => assert.deepEqual(viaJson(result), result)));

  test('events applied to the old pieces give the new pieces, and add up to the score', () =>
    forMoves((before, _move, { state, events }) => {
      const pieces = game.pieces(state);
      assert.deepEqual(byId(applyEvents(game.pieces(before), events)), byId(pieces));
      assert.equal(new Set(pieces.map(({ column, row }) => `${column},${row}`)).size, pieces.length);
      const points = events.reduce((sum, event) => sum + (event.points ?? 0), 0);
      assert.equal((state.score ?? 0) - (before.score ?? 0), points);
      assert.equal(state.moveCount, before.moveCount + 1);
    }));

  test('play gives one of the outcomes, whose odds sum to 1', () =>
    forMoves((before, move, { state }) => {
      const outcomes = game.outcomes(before, move);
      assert.ok(Math.abs(outcomes.reduce((sum, { probability }) => sum + probability, 0) - 1) < 1e-12);
      const played = withoutRng(state);
      assert.equal(outcomes.filter((outcome) => withoutRng(outcome.state) === played).length, 1);
    }));

  test('outcomes do not depend on the seed', () =>
    forGames((given, picks) => {
      const position = game.formatPosition(playChoices(game, given, picks).state);
      const [one, other] = ['one', 'other'].map((seed) => {
        const state = game.start({ ...given, seed, position });
        return candidates.flatMap((move) =>
          game.outcomes(state, move).map((o) => [o.probability, withoutRng(o.state)]),
        );
      });
      expect(one).toEqual(other);
    }));

  test('a replay reproduces the game', () =>
    forGames((given, picks) => {
      const session = playChoices(game, given, picks);
      const replay = session.toReplay();
      for (const loaded of [loadReplay(replay), loadReplay(JSON.stringify(replay)), restoreSession(game, replay)]) {
        expect(accepted(loaded).session.state).toEqual(session.state);
        expect(loaded.session.toReplay()).toEqual(replay);
      }
    }));

  test('undo then redo changes nothing', () =>
    forGames((given, picks) => {
      const session = playChoices(game, given, picks);
      const { state } = session;
      expect(session.undo()).toBe(session.redo());
      expect(session.state).toEqual(state);
    }));

  test('positions round-trip, with score and move count at 0', () =>
    forGames((given, picks) => {
      const { state } = playChoices(game, given, picks);
      const position = game.formatPosition(state);
      const read = game.start({ ...given, position });
      expect(game.formatPosition(read)).toBe(position);
      const places = (of) => game.pieces(of).map(({ value, column, row }) => [value, column, row]);
      expect(places(read)).toEqual(places(state));
      expect([read.moveCount, read.score ?? 0, read.won]).toEqual([0, 0, state.won]);
    }));

  test('moves round-trip', () =>
    forMoves((_before, move) => assert.deepEqual(game.parseMove(game.formatMove(move)), { ok: true, move })));

  test("parsed options parse to themselves, also from a URL's strings", () =>
    forGames((given) => {
      const parsed = accepted(game.parseOptions(given)).options;
      const strings = Object.fromEntries(new URLSearchParams(parsed));
      expect(accepted(game.parseOptions(parsed)).options).toStrictEqual(parsed);
      expect(accepted(game.parseOptions(strings)).options).toStrictEqual(parsed);
    }));

  test('a number as seed stands for its text, and other seeds are exact', () => {
    const play = (seed) => game.formatPosition(playChoices(game, { seed }, Array.from({ length: 24 }).keys()).state);
    expect(play(42)).toBe(play('42'));
    expect(new Set(['abc', 'abd', 'ABC', ' abc', 'abc ', 'abc\0', ''].map(play)).size).toBe(7);
  });

  test('a seed may have 200 characters, of any width', () => {
    for (const character of ['a', '🎲']) {
      expect(game.parseOptions({ seed: character.repeat(200) }).ok).toBe(true);
      expect(refused(game.parseOptions({ seed: character.repeat(201) })).message).toContain('at most 200');
    }
  });

  test.each([
    [undefined, 'options must be an object'],
    [[], 'not a list'],
    [{}, 'seed is missing'],
    [{ seed: NaN }, 'not NaN'],
    [{ seed: null }, 'not null'],
    [{ seed: 'a', sede: 'b' }, 'there is no option "sede"; the options are seed, '],
    [JSON.parse('{ "seed": "a", "__proto__": {} }'), 'there is no option "__proto__"'],
  ])('options %j are refused, and start throws the same', (input, message) => {
    const error = refused(game.parseOptions(input));
    expect(error).toEqual({ code: 'bad-option', message: expect.stringContaining(message) });
    expect(() => game.start(input)).toThrow(new EngineError(error.code, error.message));
  });
});
