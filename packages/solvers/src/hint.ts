import { games, type Game, type GameState } from '@tiletrio/engine';
import { loadCoach } from './advisor.ts';
import { checkGameId, checkState } from './check-input.ts';
import { chanceOfLoss, explainHint, reasons, winsAtOnce } from './explain.ts';
import { isNearlyBest } from './grade.ts';
import type { Merit } from './reason.ts';
import type { AdvisorFor, Advisors, Coach, KnownId, RankedMove } from './types.ts';

/** The move to show a person. A review grades it `best`, and has no warning for it. */
export interface Hint<Move = unknown> {
  readonly move: Move;
  /** Missing where nothing sets the move apart. */
  readonly merit?: Merit;
}

type HintFor<Id extends string> = Hint<ReturnType<AdvisorFor<Id>['rank']>[number]['move']>;

/** The share of its value that a hint may give up to spare a structure, where a review sees any loss at all. */
const SMALL_PRICE = 0.03;

/** Higher for a move that does less harm to the player's structure, and `Infinity` for one that does none. */
function careOf(game: Game, state: GameState, move: unknown): number {
  const own = reasons[game.id as keyof Advisors];
  const harm = own.harm?.(state, move);
  return harm ? own.notable.indexOf(harm.code) : Infinity;
}

/** A search can afford to break a structure, and a person seldom can, so `advised` gives way to a more careful move. */
export function chooseHint(game: Game, coach: Coach, state: GameState, advised: unknown): unknown {
  if (careOf(game, state, advised) === Infinity) return advised;
  const ranking = coach.rank(state);

  function costsLittle({ move, value }: RankedMove): boolean {
    if (winsAtOnce(game, state, advised)) return winsAtOnce(game, state, move) && value === ranking[0]!.value;
    if (chanceOfLoss(game, state, move) > chanceOfLoss(game, state, advised)) return false;
    const { loss } = coach.judge(state, move);
    return loss === 0 || (isNearlyBest(loss) && value >= (1 - SMALL_PRICE) * ranking[0]!.value);
  }

  let hint = advised;
  for (const ranked of ranking.slice(1)) {
    if (careOf(game, state, ranked.move) > careOf(game, state, hint) && costsLittle(ranked)) hint = ranked.move;
  }
  return hint;
}

/** The reason for a move that `chooseHint` gave, which owns up to any harm that another move would have spared. */
export function meritOfHint(game: Game, state: GameState, hint: unknown): Merit | undefined {
  const id = game.id as keyof Advisors;
  const risk = winsAtOnce(game, state, hint) ? undefined : reasons[id].harm?.(state, hint);
  const isAvoidable =
    risk && game.legalMoves(state).some((move) => careOf(game, state, move) > careOf(game, state, hint));
  return isAvoidable ? { code: 'worth-risk', risk } : explainHint(id, state, hint);
}

/**
 * The advisor's move with its reason, or in 2048 one nearly as good that spares a corner player's structure. Undefined
 * when the game is over. It loads only the weights that this board needs, and rejects with an `EngineError` for a state
 * that is not that game's.
 *
 * @example
 * const hint = await findHint('2048', session.state);
 * if (hint) console.log(hint.move, hint.merit); // left { code: 'keeps-corner', tile: 512 }
 */
export function findHint<Id extends string>(id: KnownId<Id>, state: GameState): Promise<HintFor<Id> | undefined>;
export async function findHint(id: string, state: GameState): Promise<Hint | undefined> {
  checkGameId(id);
  checkState(id, state);
  const game: Game = games[id];
  const coach = await loadCoach(id, state);
  const [advised] = coach.rank(state);
  if (!advised) return undefined;
  const move = chooseHint(game, coach, state, advised.move);
  const merit = meritOfHint(game, state, move);
  return { move, ...(merit && { merit }) };
}
