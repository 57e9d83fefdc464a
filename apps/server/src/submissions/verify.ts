import { createHash } from 'node:crypto';
import { loadReplay, type GameOptions } from '@tiletrio/engine';
import { boardFor, dailyWindow, parseBoard } from '@tiletrio/leaderboard/boards';
import { eligibility, type UnrankedReason } from '@tiletrio/leaderboard/eligibility';
import { nameKey, parseName } from '@tiletrio/leaderboard/names';
import { largestTileOf, scoreOf } from '@tiletrio/leaderboard/score';
import * as v from 'valibot';
import type { NewScore } from '../store/schema.ts';
import { dealOf } from './deals.ts';
import { looksOf } from './looks.ts';

export type Verdict =
  | { ok: true; score: NewScore }
  | { ok: false; status: 400 | 422 | 429; error: { code: string; message: string; moveIndex?: number } };

/** About twice the longest 4×4 game. */
export const MOST_BYTES_A_SUBMISSION = 512 * 1024;

/** Anything else in the body, a claimed score for one, is ignored. */
const SubmissionSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.unknown(), replay: v.unknown(), key: v.optional(v.unknown()) }),
);
const KeySchema = v.nullish(v.pipe(v.string(), v.regex(/^.{16,128}$/su)));

/** With the name in it, the hash of a secret does not show which names share that secret. */
export const hashWithName = (player: string, text: string) =>
  createHash('sha256').update(`${player}\n${text}`).digest('hex');

/** One name and one game always give one id, which is how a repeat is recognised. */
const scoreId = (player: string, replay: string) => hashWithName(player, replay).slice(0, 24);

export const isScoreId = (text: string) => /^[0-9a-f]{24}$/.test(text);

function explain(reason: UnrankedReason, game: string, options: GameOptions): string {
  const { date, mostMoves } = parseBoard(boardFor(game, options) ?? '') ?? {};
  if (reason === 'unfinished') return 'This game is neither won nor over.';
  if (reason === 'lost') return 'Only a solved puzzle is ranked.';
  if (reason === 'too-many-moves') return `Only a solution of at most ${mostMoves} moves is ranked.`;
  if (reason === 'closed' && date !== undefined) {
    const { opens, closes } = dailyWindow(date);
    return `The daily of ${date} is not open: it takes scores from ${new Date(opens).toISOString()} until ${new Date(closes).toISOString()}.`;
  }
  const needs = parseBoard(`${game}-classic`) ? 'the default options' : "the default options and a daily's seed";
  return `These options belong to no board. A ranked game of ${game} has ${needs}.`;
}

/** Plays a submission's replay, and works out its board and score from that alone. */
export function verifySubmission(body: Uint8Array, now: number): Verdict {
  const submission = v.safeParse(SubmissionSchema, new TextDecoder().decode(body));
  if (!submission.success) {
    const message = 'The body has to be a JSON object with a "name" and a "replay".';
    return { ok: false, status: 400, error: { code: 'bad-request', message } };
  }

  const named = parseName(submission.output.name);
  if (!named.ok) return { ok: false, status: 422, error: named.error };

  const { key } = submission.output;
  if (!v.is(KeySchema, key)) {
    const message = 'A key has to be text of 16 to 128 characters.';
    return { ok: false, status: 422, error: { code: 'key-invalid', message } };
  }

  const loaded = loadReplay(submission.output.replay);
  if (!loaded.ok) {
    const { code, message, moveIndex } = loaded.error;
    return { ok: false, status: 422, error: { code, message, ...(moveIndex !== undefined && { moveIndex }) } };
  }

  const { game, options, state } = loaded.session;
  const score = scoreOf(state);
  // A replay does not show how it was played, so on that the server has to take the player's word.
  const trusted = { origin: 'dealt', assisted: false, firstAttempt: true } as const;
  const placed = eligibility({ ...trusted, game: game.id, options, won: state.won, over: state.over, score }, now);
  if (!placed.ranked) {
    return {
      ok: false,
      status: 422,
      error: { code: placed.reason, message: explain(placed.reason, game.id, options) },
    };
  }

  // Written out afresh, so that two spellings of one game are one game, and nothing else of the body is kept.
  const written = loaded.session.toReplay();
  const replay = JSON.stringify(written);
  const player = nameKey(named.name);
  return {
    ok: true,
    score: {
      id: scoreId(player, replay),
      board: placed.board,
      name: named.name,
      nameKey: player,
      looks: looksOf(named.name),
      keyHash: key ? hashWithName(player, `key ${key}`) : undefined,
      deal: dealOf(placed.board, player, written),
      tile: largestTileOf(loaded.session),
      score,
      sortKey: parseBoard(placed.board)?.mostMoves === undefined ? -score : score,
      date: new Date(now).toISOString(),
      replay,
    },
  };
}
