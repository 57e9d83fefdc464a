import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { solitaire } from '@tiletrio/engine/solitaire';
import type { Advisor, Judge } from '../types.ts';
import { judgeByShare } from '../verdict.ts';

const isSame = (one: SolitaireMove) => (other: SolitaireMove) =>
  solitaire.formatMove(one) === solitaire.formatMove(other);

export function createSolitaireJudge(
  rank: Advisor<SolitaireState, SolitaireMove>['rank'],
): Judge<SolitaireState, SolitaireMove> {
  return {
    judge(state, played) {
      const { best, loss, value } = judgeByShare(rank(state), isSame(played), 0.3);
      return { best, loss, standing: value };
    },
    cost(state, played, best) {
      const ranking = rank(state);
      const chanceAfter = (wanted: SolitaireMove) => ranking.find(({ move }) => isSame(wanted)(move))!.value;
      return { type: 'tile', tile: state.target, withBest: chanceAfter(best), withPlayed: chanceAfter(played) };
    },
  };
}
