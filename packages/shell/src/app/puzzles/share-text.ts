// Results to paste into a chat. They give nothing of a deal or an answer away.
import { weekday } from '../../base/days.ts';
import { HEARTS } from '../../features/puzzles/kept.ts';
import { dayNumber } from '../../features/puzzles/today.ts';
import { addressOf, modeSlot } from '../../base/routes.ts';
import { common } from '../../messages/en/common.ts';
import { today as section } from '../../messages/en/today.ts';
import { clockTime } from '../../messages/format.ts';
import { counts } from '../../play/definition.ts';
import { isWin } from '../../play/match.ts';
import type { Features } from '../features.ts';
import type { PlayPage } from '../play/page.ts';
import { todayAddress, type DayStatus } from './day.ts';

type Needs = Pick<Features, 'translate' | 'platform'>;

const BAR_LENGTH = 10;

const lines = (...parts: readonly (string | false)[]) => parts.filter(Boolean).join('\n');

/** `comparison` is with the player's other days. */
export function dayText({ translate, platform }: Needs, status: DayStatus, comparison: string | undefined): string {
  const { day, number, isToday, isLate, hearts, seconds, streak, puzzles } = status;
  const { shared, difficulty, difficulties } = translate(section);
  const { titles } = translate(common);
  const rows = puzzles.map(({ game, failures, hints, outcome }) => {
    const tries = '🟥'.repeat(failures.length) + '💡'.repeat(hints.length) + (outcome === 'solved' ? '🟩' : '⬛');
    return `${tries} ${titles[game]}`;
  });
  return lines(
    `${shared.heading(number)} · ${difficulty(day, difficulties[weekday(day)]!)}`,
    '❤️'.repeat(hearts) + '🖤'.repeat(HEARTS - hearts) + (seconds > 0 ? ` ⏱️ ${clockTime(seconds)}` : ''),
    ...rows,
    isLate ? shared.practice : streak.days > 0 && shared.streak(streak.days),
    comparison ?? false,
    platform.address.app + todayAddress(isToday ? undefined : day),
  );
}

/**
 * For a full-length daily that has ended. Its bar shows the way to the target, or par's share of the moves. It may be
 * posted in public, so unlike a challenge its link has no name, and no pace to make it long.
 */
export function dailyText({ translate, platform }: Needs, page: PlayPage, { day }: DayStatus): string {
  const { shared } = translate(section);
  const { titles, scores } = translate(common);
  const { definition, match } = page;
  const { scoring } = definition;
  const { assisted, autoPlayed, firstAttempt } = match.facts.get();
  const [score, par, isWon] = [page.score.get(), page.par.get(), isWin(match.ending.get())];
  const { reached, share } = definition.progress(match.session.state);
  const filled = Math.floor(BAR_LENGTH * (par && isWon ? Math.min(1, par.moves / score) : share));
  const facts = [
    isWon ? shared.won : shared.lost,
    scores[scoring.unit](score),
    scoring.hasPar ? par && shared.par(par.moves) : shared.bestTile(reached),
    scoring.hasClock && clockTime(match.stopwatch.seconds.get()),
    assisted && shared.assisted,
    !firstAttempt && shared.retry,
  ];
  const beat = !autoPlayed && counts(scoring, match.session.state) ? score : undefined;
  return lines(
    shared.dailyHeading(titles[definition.id], dayNumber(day)),
    '🟩'.repeat(filled) + '⬜'.repeat(BAR_LENGTH - filled),
    facts.filter(Boolean).join(' · '),
    platform.address.app + addressOf(modeSlot(definition.id, match.mode.id), { beat }),
  );
}
