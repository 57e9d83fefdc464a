import type { Day } from '../../base/days.ts';
import { addressOf, modeAddress } from '../../base/routes.ts';
import { derive, type Store } from '../../base/store.ts';
import { hasNewBest } from '../../features/bests/bests.ts';
import { beats } from '../../play/definition.ts';
import type { Par } from '../../play/facts.ts';
import { isWin } from '../../play/match.ts';
import { levelId, levelOf, starsFor } from '../../play/modes.ts';
import type { PlayPage } from './page.ts';

/** What there is to say of a game that has ended. */
export interface ResultSummary {
  readonly isWon: boolean;
  readonly score: number;
  readonly isNewBest: boolean;
  /** Only for a win. */
  readonly par: Par | undefined;
  /** For a level that was won: what this attempt earned. */
  readonly stars: { readonly count: number; readonly limitedBy: 'hint' | 'autoPlay' | undefined } | undefined;
  /** Against the score that came with a shared deal. */
  readonly challenge: { readonly theirs: number; readonly outcome: 'ahead' | 'level' | 'behind' } | undefined;
  /** The level, if this is its first solution. */
  readonly firstSolved: number | undefined;
  /** For a daily. */
  readonly day: Day | undefined;
  readonly nextLevel: string | undefined;
  readonly review: string | undefined;
}

export function summariseResult({ definition, match, score, par, toBeat }: PlayPage): Store<ResultSummary> {
  const { mode } = match;
  const { scoring } = definition;

  function challenge(theirs: number, isWon: boolean): ResultSummary['challenge'] {
    if (scoring.lowerIsBetter && !isWon) return { theirs, outcome: 'behind' };
    return {
      theirs,
      outcome: score.get() === theirs ? 'level' : beats(scoring, score.get(), theirs) ? 'ahead' : 'behind',
    };
  }

  return derive(() => {
    const { id, hinted, autoPlayed, bestBefore } = match.facts.get();
    const isWon = isWin(match.ending.get());
    const stars = {
      count: autoPlayed ? 0 : starsFor(score.get(), par.get()?.moves ?? 0, hinted),
      limitedBy: autoPlayed ? ('autoPlay' as const) : hinted ? ('hint' as const) : undefined,
    };
    return {
      isWon,
      score: score.get(),
      isNewBest: hasNewBest(match),
      par: isWon ? par.get() : undefined,
      stars: isWon && mode.kind === 'level' ? stars : undefined,
      challenge: toBeat === undefined ? undefined : challenge(toBeat, isWon),
      firstSolved: isWon && !autoPlayed && bestBefore === undefined ? levelOf(mode) : undefined,
      day: mode.kind === 'daily' ? mode.day : undefined,
      nextLevel: isWon && mode.kind === 'level' ? modeAddress(definition.id, levelId(mode.level + 1)) : undefined,
      review: definition.hasAdvisor && match.session.length > 0 ? addressOf('replay', { id, review: 1 }) : undefined,
    };
  });
}
