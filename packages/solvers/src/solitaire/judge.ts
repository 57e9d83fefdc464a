import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { solitaire } from '@tiletrio/engine/solitaire';
import { accuracyByStake, lossOf, mean, shortfalls } from '../risk.ts';
import type { Advisor, Judge, RankedMove } from '../types.ts';
import { CLASSIC_HEIGHT } from './features.ts';

const LIMITS = { inaccuracy: 0.015, mistake: 0.05, blunder: 0.15 };

/** The share of the chance of a win that was given up. It is damped where little was left to give. */
const riskOf = (best: number, chance: number) => (best - chance) / (0.1 + 0.9 * best);

/** No weights have learned to win the other games, so their values are not chances. */
const hasChances = ({ target, height }: SolitaireState) => target <= (height >= CLASSIC_HEIGHT ? 4096 : 2048);

const chanceAfter = (ranking: readonly RankedMove<SolitaireMove>[], wanted: SolitaireMove) =>
  ranking.find(({ move }) => solitaire.formatMove(move) === solitaire.formatMove(wanted))!.value;

export function createSolitaireJudge(
  rank: Advisor<SolitaireState, SolitaireMove>['rank'],
): Judge<SolitaireState, SolitaireMove> {
  return {
    judge(state, played) {
      const ranking = rank(state);
      const best = ranking[0]!;
      const standing = chanceAfter(ranking, played);
      const risk = riskOf(best.value, standing);
      const stake = mean(ranking.map(({ value }) => riskOf(best.value, value)));
      const finding = { code: 'rates-lower', share: shortfalls([standing, best.value])[0]! } as const;
      return { best: best.move, loss: lossOf(risk, LIMITS), standing, finding, blame: risk, stake };
    },
    cost(state, played, best) {
      if (!hasChances(state)) return undefined;
      const ranking = rank(state);
      const [withBest, withPlayed] = [chanceAfter(ranking, best), chanceAfter(ranking, played)];
      return { type: 'tile', tile: state.target, withBest, withPlayed };
    },
    accuracy: (decisions, start) => (hasChances(start) ? accuracyByStake(decisions) : undefined),
    hasLuck: true,
    // A buried card never comes out.
    mistakesLast: Infinity,
  };
}
