import { firstIds, piecesOf } from '../columns.ts';
import { attempt, fail, failAtColumn, gameOver, orThrow, type Failure, type Result } from '../errors.ts';
import { notAMove } from '../notation.ts';
import { isRecord, readFields, readSeed, readTarget, readWholeNumber } from '../options.ts';
import { createRng, randomInt } from '../rng.ts';
import type { GameEvent, NamedGame, Piece } from '../types.ts';
import { formatMove, formatPosition, parseMove, parsePosition, parseUpcoming } from './notation.ts';
import { advanceHand, cardOfDeck, deckSize, HAND_COLUMN, isStuck, takes, useCurrentCard, type Table } from './turn.ts';
import type { FullState, Layout, SolitaireMove, SolitaireOptions, SolitaireState } from './types.ts';

function parseOptions(input: unknown): Result<{ options: SolitaireOptions }> {
  return attempt(() => {
    const fields = readFields(input, ['height', 'discards', 'target', 'upcoming']);
    const seed = readSeed(fields);
    const height = readWholeNumber(fields, 'height', 5, 12) ?? 8;
    const discards = readWholeNumber(fields, 'discards', 0, 9) ?? 0;
    const target = readTarget(fields, 128) ?? 2048;
    const layout = fields.position === undefined ? undefined : parsePosition(fields.position, height);
    const upcoming = parseUpcoming(fields.upcoming).join(' ');
    return {
      options: {
        seed,
        height,
        discards,
        target,
        ...(upcoming && { upcoming }),
        ...(layout && { position: formatPosition(layout) }),
      },
    };
  });
}

function start(input: unknown): FullState {
  const { seed, height, discards, target, upcoming, position } = orThrow(parseOptions(input)).options;
  const { columns, current, next }: Layout =
    position === undefined ? { columns: [[], [], [], []], current: 2, next: 2 } : parsePosition(position, height);
  const laid = columns.flat();
  const largest = Math.max(0, ...laid);
  const won = largest >= target;
  return {
    height,
    target,
    score: 0,
    moveCount: 0,
    won,
    over: won || isStuck(columns, height, current, discards),
    columns,
    current,
    next,
    ...(upcoming && { upcoming: parseUpcoming(upcoming) }),
    discardsLeft: discards,
    ids: firstIds(columns),
    largest,
    currentId: laid.length + 1,
    lastId: laid.length + 2,
    rng: createRng(seed),
  };
}

function refusal(state: SolitaireState, move: SolitaireMove): Failure | undefined {
  if (state.over) return gameOver();
  if (move === 'discard') return state.discardsLeft > 0 ? undefined : fail('no-discards', 'no discard is left');
  if (!isRecord(move) || !Number.isInteger(move.column)) return notAMove(move, '{ column } or "discard"');
  const cards = state.columns[move.column];
  if (!cards) return fail('bad-move', `there is no column ${move.column + 1}`);
  return takes(cards, state.height, state.current) ? undefined : failAtColumn('column-full', move.column, 'is full');
}

function drawCard(state: FullState, table: Table): FullState {
  const draw = randomInt(state.rng, deckSize(table));
  return advanceHand(state, table, cardOfDeck(draw.value), draw.rng);
}

function takeUpcoming(state: FullState, table: Table, [card, ...upcoming]: readonly number[]): FullState {
  const after = advanceHand(state, table, card!, state.rng);
  return upcoming.length > 0 ? { ...after, upcoming } : after;
}

function play(state: FullState, move: SolitaireMove): Result<{ state: FullState; events: readonly GameEvent[] }> {
  const refused = refusal(state, move);
  if (refused) return refused;
  const events: GameEvent[] = [];
  const table = useCurrentCard(state, move, events);
  const after = state.upcoming ? takeUpcoming(state, table, state.upcoming) : drawCard(state, table);
  events.push(
    { type: 'moved', id: after.currentId, column: HAND_COLUMN, row: 0 },
    { type: 'appeared', id: after.lastId, value: after.next, column: HAND_COLUMN, row: 1 },
  );
  return { ok: true, state: after, events };
}

function outcomes(state: FullState, move: SolitaireMove) {
  if (refusal(state, move)) return [];
  const table = useCurrentCard(state, move, []);
  if (state.upcoming) return [{ probability: 1, state: takeUpcoming(state, table, state.upcoming) }];
  const length = deckSize(table);
  return Array.from({ length }, (_, index) => ({
    probability: 1 / length,
    state: advanceHand(state, table, cardOfDeck(index), state.rng),
  }));
}

function legalMoves({ over, columns, height, current, discardsLeft }: SolitaireState): SolitaireMove[] {
  const moves: SolitaireMove[] = [];
  if (over) return moves;
  columns.forEach((cards, column) => {
    if (takes(cards, height, current)) moves.push({ column });
  });
  if (discardsLeft > 0) moves.push('discard');
  return moves;
}

function pieces({ columns, ids, current, currentId, next, lastId }: FullState): Piece[] {
  return [
    ...piecesOf(columns, ids),
    { id: currentId, value: current, column: HAND_COLUMN, row: 0 },
    { id: lastId, value: next, column: HAND_COLUMN, row: 1 },
  ];
}

/**
 * 2048 Solitaire: lay cards on four columns, where equal ones merge, and reach the target.
 *
 * @example
 * const result = solitaire.play(solitaire.start({ seed: 'hello' }), { column: 0 });
 */
export const solitaire: NamedGame<'solitaire', SolitaireState, SolitaireMove, SolitaireOptions> = {
  id: 'solitaire',
  parseOptions,
  start,
  legalMoves,
  play,
  outcomes,
  pieces,
  formatMove,
  parseMove,
  formatPosition,
};
