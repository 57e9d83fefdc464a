import { scoreOf } from '@tiletrio/leaderboard/score';
import { formatDuration } from '../../core/format.ts';
import type { Match } from '../../core/match.ts';
import { derive, type Store } from '../../core/store.ts';
import type { Figure } from '../../core/view.ts';
import type { Coach } from '../../features/advice/coach.ts';
import { bestKey } from '../../features/stats/stats.ts';
import type { Context } from '../context.ts';

const NONE = '–';

/** The numbers above the board. */
export function figuresOf({ stats }: Context, match: Match, coach: Coach): Store<readonly Figure[]> {
  const { definition, session, state } = match.board;
  const { mode, timeLimit } = match.facts.get();
  const bests = stats.bests(definition.game.id);
  const key = bestKey(definition, mode, session.options);
  const score = derive([state], () => scoreOf(state.get()));
  const best = derive([bests], () => bests.get()[key]?.any);

  if (!definition.isPuzzle) {
    return derive([score, best], () => [
      { label: 'Score', value: String(score.get()), isScore: true },
      { label: 'Best', value: String(best.get() ?? 0) },
    ]);
  }

  const moveLimit = definition.moveLimit?.(session.state);
  return derive([score, best, coach.par, match.stopwatch.seconds], () => {
    const par = coach.par.get();
    const seconds = match.stopwatch.seconds.get();
    return [
      { label: 'Moves', value: String(score.get()), isScore: true, suffix: moveLimit ? ` / ${moveLimit}` : undefined },
      { label: 'Par', value: par ? `${par.proven ? '' : '≤ '}${par.moves}` : NONE },
      { label: 'Best', value: String(best.get() ?? NONE) },
      timeLimit > 0
        ? { label: 'Time left', value: formatDuration(Math.max(0, timeLimit - seconds) * 1000) }
        : { label: 'Time', value: formatDuration(seconds * 1000) },
    ];
  });
}
