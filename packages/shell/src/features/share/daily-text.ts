import { scoreOf } from '@tiletrio/leaderboard/score';
import { formatDuration, plural } from '../../core/format.ts';
import { isWin, type Match } from '../../core/match.ts';
import { describeScore } from '../../core/modes.ts';
import { present } from '../../core/view.ts';

/** A daily's result, to paste into a chat. It gives nothing of the deal away. */
export function dailyText(match: Match, streak: number, site: string): string {
  const { definition, session } = match.board;
  const { mode, assisted, firstAttempt } = match.facts.get();
  const facts = present(
    isWin(match.ending.get()) ? '🏆 Won' : '🧩 Lost',
    describeScore(definition, scoreOf(session.state)),
    definition.isPuzzle ? formatDuration(match.stopwatch.elapsed()) : plural(session.state.moveCount, 'move'),
    assisted && 'assisted',
    !firstAttempt && 'retry',
  );
  return present(
    `Tiletrio ${definition.title}, ${mode.replace('-', ' ')}`,
    facts.join(' · '),
    streak > 1 && `🔥 ${streak} days in a row`,
    `${site}#/${definition.game.id}/daily`,
  ).join('\n');
}
