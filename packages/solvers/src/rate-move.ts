import type { Game, GameState } from '@tiletrio/engine';
import { chanceOfLoss, findFault, reasons, winsAtOnce } from './explain.ts';
import { BLUNDER, INACCURACY, isNearlyBest } from './grade.ts';
import { chooseHint } from './hint.ts';
import type { Fault, Habit } from './reason.ts';
import type { Advisors, Coach, Verdict } from './types.ts';

/** The judge's verdict, held to what the rules make certain, with its reason. Its `best` is the hint. */
export function rateMove(
  game: Game,
  coach: Coach,
  state: GameState,
  move: unknown,
): Verdict<unknown> & { readonly fault?: Fault; readonly habit?: Habit } {
  const judged = coach.judge(state, move);
  const best = chooseHint(game, coach, state, judged.best);
  const verdict = { ...judged, best };
  if (game.formatMove(move) === game.formatMove(best)) return { ...verdict, loss: 0, blame: 0 };
  if (winsAtOnce(game, state, move)) return { ...verdict, loss: Math.min(verdict.loss, INACCURACY / 2) };
  const id = game.id as keyof Advisors;
  const found = findFault(id, state, move, best);

  let { loss } = verdict;
  if (found?.code === 'misses-win') loss = Math.max(loss, INACCURACY);
  // In a poor position a search sees little to lose, but the player still had a game.
  const addedRisk = found?.code === 'risks-loss' ? found.chance - chanceOfLoss(game, state, best) : 0;
  if (addedRisk >= 0.5) loss = Math.max(loss, BLUNDER);

  const own = reasons[id];
  function warning(): Fault | undefined {
    const harm = own.harm?.(state, move);
    return harm && harm.code !== own.harm?.(state, best)?.code ? harm : undefined;
  }
  const isWorthSaying = found && loss > 0 && (!isNearlyBest(loss) || own.notable.includes(found.code));
  const fault = isWorthSaying ? found : isNearlyBest(loss) ? warning() : verdict.finding;
  const habit = isWorthSaying && own.habits.find((code) => code === found.code);
  return { ...verdict, loss, ...(fault && { fault }), ...(habit && { habit }) };
}
