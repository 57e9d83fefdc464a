// What the rest of the engine, and every renderer, relies on in a game. Each rule throws if it is broken.
import { orThrow } from '../errors.ts';
import { isRecord } from '../options.ts';
import { restoreSession } from '../replay.ts';
import { createSession } from '../session.ts';
import type { Game, GameEvent, GameOptions, GameState, Piece } from '../types.ts';

/** A state that came up in play. */
interface Position {
  readonly game: Game;
  readonly options: GameOptions;
  readonly state: GameState;
  /** Moves to try there, legal or not. */
  readonly candidates: readonly unknown[];
}

/** A move that was played. */
interface Turn extends Position {
  readonly move: unknown;
  readonly after: GameState;
  readonly events: readonly GameEvent[];
}

/** A game from its start to `state`. */
interface Played extends Position {
  readonly moves: readonly unknown[];
}

function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** JSON with the keys in order, so that equal values give equal text. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_key, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

const same = (a: unknown, b: unknown) => canonical(a) === canonical(b);
const withoutRng = (state: GameState) => canonical({ ...state, rng: undefined });
const byId = (pieces: readonly Piece[]) => pieces.toSorted((a, b) => a.id - b.id);

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (Array.isArray(value)) return Array.from(value).every(isJson);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
}

/** What a renderer does, and no more: it knows nothing of any game. */
function applyEvents(pieces: readonly Piece[], events: readonly GameEvent[]): Piece[] {
  const live = new Map(pieces.map((piece) => [piece.id, piece]));
  let newest = Math.max(...live.keys());
  const remove = (id: number) => ensure(live.delete(id), `there is no piece ${id}`);
  for (const event of events) {
    const { id } = event;
    if (event.type === 'removed') {
      remove(id);
    } else if (event.type === 'moved') {
      const piece = live.get(id);
      ensure(piece, `there is no piece ${id}`);
      ensure(piece.column !== event.column || piece.row !== event.row, `piece ${id} moved to its own cell`);
      live.set(id, { ...piece, column: event.column, row: event.row });
    } else {
      if (event.type === 'merged') event.from.forEach(remove);
      ensure(id > newest, `the new id ${id} is not the highest yet`);
      newest = id;
      live.set(id, { id, value: event.value, column: event.column, row: event.row });
    }
  }
  return [...live.values()];
}

export const positionRules: Record<string, (position: Position) => void> = {
  'a state is plain JSON': ({ state }) => ensure(isJson(state), 'it holds something that JSON would change'),

  'legalMoves and play agree'({ game, state, candidates }) {
    const legal = game.legalMoves(state);
    ensure(state.over === (legal.length === 0), `over is ${state.over}, with ${legal.length} legal moves`);
    const listed = new Set(legal.map(canonical));
    for (const move of [...legal, ...candidates]) {
      const played = game.play(state, move);
      const text = canonical(move);
      ensure(played.ok === listed.has(text), `only ${played.ok ? 'play' : 'legalMoves'} takes ${text}`);
      if (played.ok) continue;
      ensure(!state.over || played.error.code === 'game-over', 'a game that is over must refuse with game-over');
      ensure(game.outcomes(state, move).length === 0, `${text} is refused, but has outcomes`);
    }
  },

  'pieces have ids and cells of their own'({ game, state }) {
    const pieces = game.pieces(state);
    ensure(new Set(pieces.map(({ id }) => id)).size === pieces.length, 'two share an id');
    ensure(new Set(pieces.map(({ column, row }) => `${column},${row}`)).size === pieces.length, 'two share a cell');
  },
};

export const turnRules: Record<string, (turn: Turn) => void> = {
  'play is pure'({ game, state, move, after, events }) {
    const copy = JSON.parse(JSON.stringify({ state, move })) as { state: GameState; move: unknown };
    const again = orThrow(game.play(copy.state, copy.move));
    ensure(same([again.state, again.events], [after, events]), 'the same move gave another result');
    game.outcomes(copy.state, copy.move);
    game.legalMoves(copy.state);
    game.pieces(copy.state);
    game.formatPosition(copy.state);
    ensure(same(copy, { state, move }), 'its input was changed');
  },

  'events turn the old pieces into the new'({ game, state, after, events }) {
    ensure(isJson(events), 'they are not plain JSON');
    ensure(same(byId(applyEvents(game.pieces(state), events)), byId(game.pieces(after))), 'they give other pieces');
  },

  'a move counts as one': ({ state, after }) =>
    ensure(after.moveCount === state.moveCount + 1, `moveCount went from ${state.moveCount} to ${after.moveCount}`),

  'play gives one of the outcomes'({ game, state, move, after }) {
    const outcomes = game.outcomes(state, move);
    const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
    ensure(Math.abs(total - 1) < 1e-9, `their probabilities add up to ${total}`);
    const played = withoutRng(after);
    ensure(
      outcomes.some((outcome) => withoutRng(outcome.state) === played),
      'none of them is the state that play gave',
    );
  },

  'parseMove reads what formatMove writes'({ game, move }) {
    const text = game.formatMove(move);
    ensure(same(orThrow(game.parseMove(text)).move, move), `${text} is read as another move`);
  },
};

export const gameRules: Record<string, (played: Played) => void> = {
  'a replay, undo and redo give the same game'({ game, options, state, moves }) {
    const session = createSession(game, options);
    for (const move of moves) orThrow(session.play(move));
    if (session.undo()) session.redo();
    const restored = orThrow(restoreSession(game, JSON.stringify(session.toReplay()))).session;
    ensure(same(session.state, state) && same(restored.state, state), 'the same seed and moves gave another state');
  },

  'the position option reads what formatPosition writes'({ game, options, state }) {
    const position = game.formatPosition(state);
    const read = game.start({ ...options, position });
    ensure(game.formatPosition(read) === position, `it is read as ${game.formatPosition(read)}`);
    ensure(read.moveCount === 0, 'moveCount does not start at 0');
  },

  'parseOptions reads its own options, also as text'({ game, options }) {
    const asText = Object.entries(options).map(([name, value]) => [
      name,
      typeof value === 'number' ? `${value}` : value,
    ]);
    for (const input of [options, Object.fromEntries(asText)]) {
      ensure(same(orThrow(game.parseOptions(input)).options, options), `${canonical(input)} is read as other options`);
    }
  },

  'bad input is refused, without throwing'({ game, options, state }) {
    for (const input of [undefined, null, [], {}, { ...options, noSuchOption: 1 }]) {
      ensure(!game.parseOptions(input).ok, `parseOptions takes ${canonical(input)}`);
    }
    ensure(!game.parseMove('').ok, 'parseMove takes empty text');
    for (const start of [game.start(options), state]) {
      for (const move of [undefined, null, {}]) ensure(!game.play(start, move).ok, `play takes ${canonical(move)}`);
    }
  },
};
