import { dayOfDaily } from '../../base/days.ts';
import type { GameSummary } from '../../play/definition.ts';
import type { Dailies } from '../dailies/dailies.ts';
import type { StoredGame } from './stored-game.ts';

/** The first release kept no record of dailies, and read attempts and streaks from the games. This carries them on. */
export function creditDaily(dailies: Dailies, summary: GameSummary, { id, options, save, ending }: StoredGame): void {
  const day = dayOfDaily(options.seed);
  if (day === undefined) return;
  const result = ending?.result;
  if (!result || result.mode !== options.seed || result.autoPlayed)
    return dailies.add(summary, day, { attempts: [id] });
  const { score, won } = result;
  dailies.add(summary, day, {
    attempts: [id],
    best: won || !summary.scoring.lowerIsBetter ? score : undefined,
    result: { score, won },
    keptStreak: !save?.facts.isLate,
  });
}
