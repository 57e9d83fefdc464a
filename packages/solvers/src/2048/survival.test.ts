import { game2048 } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { rankOf } from '../rank-of.ts';
import { mean } from '../risk.ts';
import { randomStates } from '../testing/play.ts';
import { DIRECTIONS } from './bitboard.ts';
import { linesOf, slide } from './general.ts';
import { createSurvival } from './survival.ts';

/** The same chance, through the engine. */
function plainSurvival(state, move, tiles) {
  const after = (next) =>
    next.over
      ? 0
      : tiles === 1
        ? 1
        : mean(game2048.legalMoves(next).map((reply) => plainSurvival(next, reply, tiles - 1)));
  return game2048.outcomes(state, move).reduce((sum, { probability, state }) => sum + probability * after(state), 0);
}

test.each([3, 4])('at size %i, the chance of outlasting three tiles is what the engine makes it', (size) => {
  const chances = [];
  for (const state of randomStates(game2048, { seed: 'survival', size }).slice(-8)) {
    for (const move of game2048.legalMoves(state)) {
      const board = new Uint8Array(size * size);
      slide(Uint8Array.from(state.cells, rankOf), linesOf(size)[DIRECTIONS.indexOf(move)], board);
      chances.push(createSurvival(size)(board, 3));
      expect(chances.at(-1)).toBeCloseTo(plainSurvival(state, move, 3), 12);
    }
  }
  expect(chances.some((chance) => chance > 0 && chance < 0.99)).toBe(true);
});
