import { EngineError, games, type Game, type GameId, type GameState } from '@tiletrio/engine';
import { reasons2048 } from './2048/reasons.ts';
import { checkGameId, checkState } from './check-input.ts';
import { colourSortReasons } from './colour-sort/reasons.ts';
import type { Fault, Merit, Reasons, Strength } from './reason.ts';
import { solitaireReasons } from './solitaire/reasons.ts';
import type { Advisors } from './types.ts';

export const reasons: Record<keyof Advisors, Reasons<GameState, unknown>> = {
  '2048': reasons2048,
  'colour-sort': colourSortReasons,
  solitaire: solitaireReasons,
};

export const winsAtOnce = (game: Game, state: GameState, move: unknown) =>
  !state.won && game.outcomes(state, move).every((outcome) => outcome.state.won);

/** The chance that no move is left after this one, unless that is because it won. */
export function chanceOfLoss(game: Game, state: GameState, move: unknown): number {
  if (winsAtOnce(game, state, move)) return 0;
  const outcomes = game.outcomes(state, move);
  const lost = outcomes.filter((outcome) => outcome.state.over);
  return lost.length === outcomes.length ? 1 : lost.reduce((sum, { probability }) => sum + probability, 0);
}

/** Why `played` is worse than `best`, where the rules show it. */
export function findFault(id: GameId, state: GameState, played: unknown, best: unknown): Fault | undefined {
  checkGameId(id);
  const game: Game = games[id];
  if (winsAtOnce(game, state, best) && !winsAtOnce(game, state, played)) return { code: 'misses-win' };
  const chance = chanceOfLoss(game, state, played);
  if (chance > chanceOfLoss(game, state, best)) return { code: 'risks-loss', chance };
  const own = reasons[id];
  const [result, better] = [own.resultOf(state, played), own.resultOf(state, best)];
  for (const trait of own.traits) {
    const fault = trait.score(result) < trait.score(better) && trait.fault?.(result, better);
    if (fault) return fault;
  }
  return undefined;
}

/** Two moves that dig into different homes do different things. Two that keep different cards in order do the same. */
const claimOf = (merit: Strength) => ('colour' in merit ? `${merit.code} ${merit.colour}` : merit.code);

type Traits = Reasons<GameState, unknown>['traits'];

/** The merits of the first of these moves beside the others, weightiest first, each with the moves that share it. */
function meritsAmong(traits: Traits, results: readonly unknown[]) {
  return traits.flatMap((trait) => {
    const scores = trait.merit ? results.map((result) => trait.score(result)) : [false];
    const own = scores[0]!;
    if (own === false || scores.some((score) => score > own)) return [];
    const merits = results.map((result, at) => scores[at] === own && trait.merit?.(result, results));
    const [merit] = merits;
    if (!merit) return [];
    const sharers = results.filter((_, at) => merits[at] && claimOf(merits[at]) === claimOf(merit));
    return sharers.length < results.length ? [{ merit, sharers }] : [];
  });
}

/** The weightiest merit that is the first move's alone, or that a second one makes so; or else just the weightiest. */
function findMerit(traits: Traits, results: readonly unknown[]): Merit | undefined {
  const merits = meritsAmong(traits, results);
  for (const { merit, sharers } of merits) {
    if (sharers.length === 1) return merit;
    const also = meritsAmong(traits, sharers).find((second) => second.sharers.length === 1)?.merit;
    if (also) return { ...merit, also };
  }
  return merits[0]?.merit;
}

/**
 * What sets a move apart from the others, or `undefined` where nothing does. It needs no weights. Throws an
 * `EngineError` for a state that is not that game's, or a move that is not legal in it.
 *
 * @example
 * const [best] = advisor.rank(state);
 * if (best) console.log(best.move, explainHint('2048', state, best.move)); // left { code: 'merges', tile: 64 }
 */
export function explainHint(id: GameId, state: GameState, move: unknown): Merit | undefined {
  checkGameId(id);
  checkState(id, state);
  const game: Game = games[id];
  const played = game.play(state, move);
  if (!played.ok) throw new EngineError(played.error.code, played.error.message);

  if (winsAtOnce(game, state, move)) return { code: 'wins' };
  const others = game.legalMoves(state).filter((other) => game.formatMove(other) !== game.formatMove(move));
  if (others.length === 0) return { code: 'only-move' };
  const isSafe = (candidate: unknown) => chanceOfLoss(game, state, candidate) === 0;
  if (isSafe(move) && !others.some(isSafe)) return { code: 'only-safe-move' };
  const results = [move, ...others].map((each) => reasons[id].resultOf(state, each));
  return findMerit(reasons[id].traits, results);
}
