import { derive, together, type Store } from '../../base/store.ts';
import {
  createLeaderboards,
  leaderboardsOf,
  type Leaderboard,
  type Listing,
} from '../../features/scores/leaderboards.ts';
import type { Scores } from '../../features/scores/scores.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { findMode } from '../../play/modes.ts';
import { chosenGame, justPlayed, type DialogBase, type DialogNeeds } from '../dialog.ts';
import { scoresOf } from '../services.ts';

export type { Row } from '../../features/scores/rows.ts';

export const WHO = ['everyone', 'device'] as const;

/** The leaderboard on show, among those of its game. */
export interface ShownLeaderboard {
  readonly definition: GameDefinition;
  readonly boards: readonly [Leaderboard, ...Leaderboard[]];
  readonly board: Leaderboard;
  /** Whether there is a list of everyone's scores as well as the device's. */
  readonly isShared: boolean;
  readonly who: (typeof WHO)[number];
  readonly listing: Listing;
}

export interface ScoresDialog extends DialogBase {
  readonly kind: 'scores';
  readonly scores: Scores;
  /** What the address leaves open goes by the game just played. */
  readonly shown: Store<ShownLeaderboard>;
  retry(): void;
}

export function openScoresDialog(needs: DialogNeeds): ScoresDialog {
  const scores = scoresOf(needs);
  const { history, platform, report } = needs;
  const { keepLoaded, load, onDevice, amongEveryone } = createLeaderboards({
    scores,
    history,
    clock: platform.clock,
    report,
  });
  const game = chosenGame(needs);

  const shown = derive((): ShownLeaderboard => {
    const [definition, query] = [game.get(), needs.query.get()];
    const played = justPlayed(needs);
    const own = played.game === definition.id ? played : undefined;
    // Whoever picks a game's tab wants a ranking, not word that the mode they last played has none.
    const isUnranked = !findMode(definition, own?.mode ?? '')?.isRanked;
    const asked = query.board ?? (query.game && isUnranked ? undefined : own?.mode);
    const boards = leaderboardsOf(definition, needs.dailies.today.get(), [asked, own?.mode]);
    const board = boards.find(({ id }) => id === asked) ?? boards[0];
    const isShared = board.shared !== undefined && scores.server.presence.get() !== 'absent';
    const who = isShared && query.who !== 'device' ? 'everyone' : 'device';
    const listing = who === 'everyone' ? amongEveryone(board) : onDevice(definition, board, own?.id);
    return { definition, boards, board, isShared, who, listing };
  });

  const source = derive(() => (shown.get().who === 'everyone' ? shown.get().board.shared : undefined));
  let stopLoading = keepLoaded(source.get());
  const close = together(
    source.subscribe(() => {
      stopLoading();
      stopLoading = keepLoaded(source.get());
    }),
    () => stopLoading(),
  );

  return { kind: 'scores', scores, shown, retry: () => load(source.get()), close };
}
