import type { Game, GameState } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import type { Games } from '../../games/list.ts';
import { playedMoves, splitMoves, type StoredGame } from '../history/stored-game.ts';

const MOST_MOVES = 1_000_000;
const MOVES_PER_STEP = 500;

/** Is told how many characters of moves were played, and may let the page have its turn. */
type Step = (characters: number) => Promise<void> | undefined;

/** The state after `cursor` moves, if all of them play. Unlike a session, it keeps no history and can pause. */
async function stateAfter(
  game: Game,
  options: object,
  moves: string,
  cursor: number,
  step: Step,
): Promise<GameState | undefined> {
  const parsed = game.parseOptions(options);
  const words = splitMoves(moves);
  if (!parsed.ok || words.length > MOST_MOVES) return undefined;
  let state = game.start(parsed.options);
  let atCursor = state;
  for (let from = 0; from < words.length; from += MOVES_PER_STEP) {
    const some = words.slice(from, from + MOVES_PER_STEP);
    for (const [offset, word] of some.entries()) {
      const read = game.parseMove(word);
      const played = read.ok ? game.play(state, read.move) : read;
      if (!played.ok) return undefined;
      state = played.state;
      if (from + offset < cursor) atCursor = state;
    }
    await step((some.length / words.length) * moves.length);
  }
  return atCursor;
}

const endsAsSaved = ({ save, ending }: StoredGame) => save !== undefined && playedMoves(save) === ending?.moves;

/** How many characters of moves `playThrough` has to play. */
export const workFor = (game: StoredGame): number =>
  (game.save?.moves.length ?? 0) + (endsAsSaved(game) ? 0 : (game.ending?.moves?.length ?? 0));

/** An imported game with its score and position as the engine finds them. Undefined if it does not play. */
export async function playThrough(games: Games, imported: StoredGame, step: Step): Promise<StoredGame | undefined> {
  const game = games.loaded(imported.game)?.game;
  let { save, ending } = imported;
  if (!game || (ending && ending.result.game !== game.id)) return undefined;
  if (save) {
    const { facts, moves, cursor, elapsed } = save;
    const state = await stateAfter(game, imported.options, moves, cursor, step);
    if (!state || facts.slot.split(/[/?]/)[0] !== game.id) return undefined;
    save = {
      ...save,
      cursor: Math.min(cursor, splitMoves(moves).length),
      score: scoreOf(state),
      finished: state.over || (facts.timeLimit > 0 && elapsed >= facts.timeLimit * 1000),
      position: game.formatPosition(state),
    };
  }
  if (ending && endsAsSaved(imported)) ending = { ...ending, position: save?.position };
  else if (ending?.moves !== undefined) {
    const state = await stateAfter(game, imported.options, ending.moves, Infinity, step);
    if (!state) return undefined;
    ending = { ...ending, position: game.formatPosition(state) };
  }
  return { ...imported, save, ending };
}
