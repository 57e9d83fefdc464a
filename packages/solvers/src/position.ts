import { EngineError, games, type Game, type GameId, type GameState, type Result } from '@tiletrio/engine';
import { checkIdIn, checkOptions, describe, isRecord } from './check-input.ts';
import { toGrid, withoutCaptions } from './pasted/grid.ts';
import { refuse } from './pasted/refuse.ts';

/** Which game a position is of, and the rules that a position does not show. Numbers may be given as text. */
export interface PositionOptions {
  /** By default it is told from the position. */
  readonly game?: GameId | undefined;
  /** 2048 and Solitaire. */
  readonly target?: number | string | undefined;
  /** 2048: the percentage of new tiles that are 4. */
  readonly fours?: number | string | undefined;
  /** Solitaire. */
  readonly height?: number | string | undefined;
  /** Solitaire: the discards that are left. */
  readonly discards?: number | string | undefined;
}

/** A position that {@link readPosition} accepted. */
export interface Position {
  readonly game: GameId;
  /** In the engine's notation. */
  readonly position: string;
  /** For `legalMoves`, `outcomes`, `pieces` and the solvers. What `play` draws from it is arbitrary. */
  readonly state: GameState;
}

/** Room for the largest board as indented JSON. */
const MAX_LENGTH = 16_384;

/** A digit of any script. Unicode keeps each script's ten together, in order. */
function toAsciiDigit(digit: string): string {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - before - 1))) before++;
  return String(before % 10);
}

/** A list of cells or of rows, one a line. Its depth is bounded, so a list that holds itself is refused. */
function listToText(list: readonly unknown[], depth = 0): string {
  if (list.length > MAX_LENGTH ** 0.5)
    refuse(`a list of ${list.length} is longer than any board`, { type: 'too-long' });
  const items = Array.from(list, (item) => {
    if (Array.isArray(item) && depth === 0) return listToText(item, 1);
    if (typeof item === 'number' || typeof item === 'string') return item;
    return item === null || item === undefined ? 0 : refuse(`${describe(item)} is not a tile`, { type: 'unknown' });
  });
  const between = depth > 0 ? ' ' : list.some(Array.isArray) ? '/' : '\n';
  return items.map((item) => (item === '' ? 0 : item)).join(between);
}

function toText(input: unknown): string {
  const text = Array.isArray(input) ? listToText(input) : input;
  if (typeof text !== 'string') {
    const advice = isRecord(input) ? "; a game's formatPosition writes a state as text" : '';
    refuse(`it must be text or a list, not ${describe(input)}${advice}`, { type: 'unknown' });
  }
  if (text.length > MAX_LENGTH) refuse(`it must be at most ${MAX_LENGTH} characters`, { type: 'too-long' });
  const bare = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, toAsciiDigit)
    .replaceAll('،', ',')
    .replace(/\r\n?/g, '\n')
    .replace(/^ *```\w*$/gm, '')
    .replace(/^ *>+ ?/gm, '')
    .replace(/""|''/g, '0')
    .replace(/["'`‘’“”]/g, '')
    .replace(/\\\|/g, '|');
  return bare.trim() === '' ? refuse('it is empty', { type: 'empty' }) : bare;
}

/** People write an empty column as they write an empty cell. */
const toTable = (text: string) => withoutCaptions(text).replace(/[-–_]+(?!\d)/g, '.');

function guessGame(text: string): GameId {
  if (/^[a-z#.0,/\s]+$/i.test(text) && /^\s*[PBYGROC]/i.test(text) && /#|^[PBYGROC/\s]+$/i.test(text))
    return 'colour-sort';
  return text.split('|').length === 2 ? 'solitaire' : '2048';
}

/**
 * Reads a position as people paste it: the engine's notation for any game, and for 2048 also a flat list of numbers,
 * JSON rows, 16 hexadecimal digits, or a table, with or without a title. It loads no solver and no weights, and never throws.
 *
 * @example
 * const read = readPosition('[[2, 0, 0], [0, 4, 0], [0, 0, 8]]');
 * console.log(read.ok ? read.position : read.error.message); // 2 . ./. 4 ./. . 8
 */
export function readPosition(input: unknown, options: PositionOptions = {}): Result<Position> {
  try {
    checkOptions(options);
    const text = toText(input);
    const { game = guessGame(text), ...rules } = options;
    checkIdIn(games, game);
    const given = Object.entries(rules).filter(([, value]) => value !== undefined);
    const { id } = games[game];
    const position = id === '2048' ? toGrid(text) : id === 'solitaire' ? toTable(text) : text;
    const state = games[game].start({ ...Object.fromEntries(given), seed: 'analysis', position });
    return { ok: true, game: id as GameId, position: (games[game] as Game).formatPosition(state), state };
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { code, message, option, position } = error;
    return { ok: false, error: { code, message, ...(option && { option }), ...(position && { position }) } };
  }
}
