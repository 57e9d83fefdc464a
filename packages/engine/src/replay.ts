import { describe, fail, type Failure, type Refusal, type Result } from './errors.ts';
import { splitMoves } from './move-list.ts';
import { isRecord, toWholeNumber } from './options.ts';
import { createSession, MAX_MOVES, REPLAY_FORMAT, tooLong, type Session } from './session.ts';
import type { Game, GameState } from './types.ts';

/** Room for the longest game with its moves spelt out and spaced freely. */
const MAX_TEXT_LENGTH = 16 * MAX_MOVES;

/** A replay of the right shape, whose options and moves are still unchecked. */
interface Envelope {
  readonly gameId: string;
  readonly options: unknown;
  readonly moves: string;
}

const textTooLong = () => fail('too-long', 'a replay holds at most 16,000,000 characters');

/** Runtimes word a syntax error differently, and some quote the input, so only its place or its token is kept. */
function syntaxHint(error: string): string {
  const token = /^SyntaxError: Unexpected token '(.)'/u.exec(error)?.[1];
  if (token !== undefined) return ` (unexpected ${describe(token)})`;
  const place = /line \d+ column \d+|position \d+/.exec(error)?.[0];
  return place === undefined ? '' : ` (at ${place})`;
}

function parseJson(text: string): Result<{ value: unknown }> {
  if (text.length > MAX_TEXT_LENGTH) return textTooLong();
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === '') return fail('bad-replay', 'the replay is empty');
  try {
    return { ok: true, value: JSON.parse(json) };
  } catch (error) {
    return fail('bad-replay', `the replay is not valid JSON${syntaxHint(String(error))}`);
  }
}

export function readEnvelope(input: unknown): Result<Envelope> {
  const parsed = typeof input === 'string' ? parseJson(input) : { ok: true as const, value: input };
  if (!parsed.ok) return parsed;
  if (!isRecord(parsed.value)) return fail('bad-replay', `a replay must be an object, not ${describe(parsed.value)}`);

  const { format, game, options, moves } = parsed.value;
  const badField = (name: string, expected: string, value: unknown) =>
    fail(
      'bad-replay',
      `the replay's ${name} ${value === undefined ? 'field is missing' : `must be ${expected}, not ${describe(value)}`}`,
    );
  const version = toWholeNumber(format);
  if (version > REPLAY_FORMAT) {
    return fail('newer-format', `the replay is in format ${version}, which needs a newer version of Tiletrio`);
  }
  if (version !== REPLAY_FORMAT) return badField('format', `${REPLAY_FORMAT}`, format);
  // An id made of digits is easily written without its quotes.
  if (typeof game !== 'string' && typeof game !== 'number') return badField('game', 'text', game);
  if (!isRecord(options)) return badField('options', 'an object', options);
  if (typeof moves !== 'string') return badField('moves', 'text', moves);
  if (moves.length > MAX_TEXT_LENGTH) return textTooLong();
  return { ok: true, gameId: String(game).trim().toLowerCase(), options, moves };
}

function failAt<Code extends string = never>(
  moveIndex: number,
  label: string,
  { code, message }: Refusal<Code>,
): Failure<Code> {
  return { ok: false, error: { code, message: `move ${moveIndex + 1}${label}: ${message}`, moveIndex } };
}

export function playEnvelope<State extends GameState, Move, Options, Code extends string = never>(
  game: Game<State, Move, Options, Code>,
  envelope: Envelope,
): Result<{ session: Session<State, Move, Options, Code> }, Code> {
  const parsed = game.parseOptions(envelope.options);
  if (!parsed.ok) return parsed;

  // A long game repeats a handful of words.
  const parsedWords = new Map<string, Result<{ move: Move }>>();
  const parseWord = (word: string) => parsedWords.get(word) ?? parsedWords.set(word, game.parseMove(word)).get(word)!;
  const words = splitMoves(envelope.moves, (word) => parseWord(word).ok, MAX_MOVES);
  if (words === undefined) return tooLong();

  const session = createSession(game, parsed.options);
  for (let index = 0; index < words.length; index++) {
    const read = parseWord(words[index]!);
    if (!read.ok) return failAt(index, '', read.error);
    const played = session.play(read.move);
    if (!played.ok) return failAt(index, `, ${game.formatMove(read.move)}`, played.error);
  }
  return { ok: true, session };
}

/**
 * Plays a replay of one known game, or its JSON text, and checks every move. The session's cursor is at the end.
 * Never throws; a replay of another game is refused with `wrong-game`.
 */
export function restoreSession<State extends GameState, Move, Options, Code extends string = never>(
  game: Game<State, Move, Options, Code>,
  replay: unknown,
): Result<{ session: Session<State, Move, Options, Code> }, Code> {
  const envelope = readEnvelope(replay);
  if (!envelope.ok) return envelope;
  if (envelope.gameId !== game.id.toLowerCase()) {
    return fail('wrong-game', `the replay is of ${describe(envelope.gameId)}, not ${describe(game.id)}`);
  }
  return playEnvelope(game, envelope);
}
