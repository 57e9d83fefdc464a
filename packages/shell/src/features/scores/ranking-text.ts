import type { UnrankedReason } from '@tiletrio/leaderboard/eligibility';
import type { ranking } from '../../messages/en/ranking.ts';
import type { MessagesOf } from '../../messages/section.ts';
import type { Scoring } from '../../play/definition.ts';
import type { Place } from './place.ts';
import type { RankingState } from './ranking.ts';

interface Told {
  readonly state: RankingState;
  readonly place: Place | undefined;
  readonly unranked: UnrankedReason | undefined;
  /** The game's score as it stands. */
  readonly score: number;
  readonly unit: Scoring['unit'];
}

type Messages = MessagesOf<typeof ranking>;

/** A rank is never given without saying which score holds it. */
function describeStep(text: Messages, { state, place, score, unit }: Told): string[] {
  if (state.step === 'unnamed') return [];
  if (state.step === 'saved' || state.step === 'nameTaken') return [text[state.step](state.name)];
  if (state.step === 'refused') return [text.refused(state.code)];
  if (!('score' in state)) return [text[state.step]];

  const sent = state.score ?? score;
  const earlier = sent === score ? [] : [text.laterScoreUnsent(sent, unit)];
  if (state.step !== 'sent') return [text[state.step], ...earlier];
  if (!place?.best) return [text.bestRank(state.name, state.rank), ...earlier];
  const held = { name: state.name, rank: place.best.rank, score: place.best.score, unit };
  if (held.score !== sent) return [text.rank.otherGame(held), ...earlier];
  return [sent === score ? text.rank.thisScore(held) : text.rank.earlierScore(held)];
}

/** The catalogue's sentences on where a game stands. */
export const describeRanking = (text: Messages, told: Told): string[] => [
  ...(told.unranked ? [text.unranked[told.unranked]] : []),
  ...describeStep(text, told),
];
