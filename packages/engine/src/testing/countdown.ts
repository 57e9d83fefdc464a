import { attempt, fail, gameOver, notAMove, orThrow, readFields, readSeed } from '../authoring/index.ts';
import { createRng, randomInt } from '../index.ts';

const stateOf = (left, moveCount, rng) => ({ left, moveCount, won: left === 0, over: left === 0, rng });

/** A game from outside the engine: take one or two from a pile, and one time in four another falls off. */
export const countdown = {
  id: 'Countdown',
  parseOptions: (input) =>
    attempt(() => {
      const fields = readFields(input, []);
      return { options: { seed: readSeed(fields), ...(fields.position && { position: fields.position }) } };
    }),
  start(input) {
    const { seed, position = '9' } = orThrow(countdown.parseOptions(input)).options;
    return stateOf(Number(position), 0, createRng(seed));
  },
  legalMoves: ({ left }) => [1, 2].filter((move) => move <= left),
  play(state, move) {
    if (state.over) return gameOver();
    if (move !== 1 && move !== 2) return notAMove(move, '1 or 2');
    if (move > state.left) return fail('too-few', 'the pile is too small');
    const { value, rng } = randomInt(state.rng, 4);
    const left = Math.max(state.left - move - Number(value === 0), 0);
    const events = countdown
      .pieces(state)
      .slice(left)
      .map(({ id }) => ({ type: 'removed', id }));
    return { ok: true, state: stateOf(left, state.moveCount + 1, rng), events };
  },
  outcomes: (state, move) =>
    (countdown.legalMoves(state).includes(move) ? [0.75, 0.25] : []).map((probability, fallen) => ({
      probability,
      state: stateOf(Math.max(state.left - move - fallen, 0), state.moveCount + 1, state.rng),
    })),
  pieces: ({ left }) => Array.from({ length: left }, (_, row) => ({ id: row + 1, value: 0, column: 0, row })),
  formatMove: String,
  parseMove: (text) => (/^[12]$/.test(text) ? { ok: true, move: Number(text) } : notAMove(text, '1 or 2')),
  formatPosition: ({ left }) => String(left),
};
