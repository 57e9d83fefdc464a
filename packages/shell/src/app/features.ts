import { causeOf, isLoadFailure } from '../base/errors.ts';
import { derive } from '../base/store.ts';
import { createSolver } from '../features/advice/solver.ts';
import { createBests } from '../features/bests/bests.ts';
import { createDailies } from '../features/dailies/dailies.ts';
import { createDealer } from '../features/dealing/dealer.ts';
import { createSetups } from '../features/dealing/setups.ts';
import { createStarts } from '../features/dealing/starts.ts';
import { createHistory } from '../features/history/history.ts';
import { createNotices, type Notices } from '../features/notices/notices.ts';
import { createSaves } from '../features/saves/saves.ts';
import type { Settings } from '../features/settings/settings.ts';
import { createGames } from '../games/list.ts';
import { board } from '../messages/en/common.ts';
import type { Translate } from '../messages/section.ts';
import type { Platform } from '../platform/platform.ts';
import type { BoardSetup } from '../play/match.ts';
import { LOSS, type Facts, type Loss } from '../storage/facts.ts';
import { createNavigation, type Navigation } from './navigation.ts';

interface Foundations {
  readonly platform: Platform;
  readonly facts: Facts;
  readonly settings: Settings;
  readonly translate: Translate;
  /** Closes the page, runs `change`, and shows the address. With none, the same page opens again under any dialog. */
  reopen(address?: string, change?: () => void): void;
}

function tellOfStorage(facts: Facts, notices: Notices, navigation: Navigation, reload: () => void): void {
  function tellState(): void {
    const state = facts.state.get();
    notices.hide('notSaving', 'noDatabase', 'outdated');
    if (state === 'full') notices.show('notSaving', { isLasting: true });
    else if (state !== 'saving') notices.show(state, { isLasting: true, act: reload });
  }

  function tellLoss(): void {
    if (facts.local<Loss>(LOSS)?.isTold !== false) return;
    notices.show('emptied', { isLasting: true, act: () => navigation.openDialog('data') });
    facts.setLocal(LOSS, { isTold: true });
  }

  function tellAsides(): void {
    for (const { reason } of facts.all('aside')) notices.show(`${reason}Data`, { isLasting: true });
  }

  const causes = [
    [facts.state, tellState],
    [derive(() => facts.local(LOSS)), tellLoss],
    [derive(() => facts.all('aside').length), tellAsides],
  ] as const;
  for (const [cause, tell] of causes) {
    tell();
    cause.subscribe(tell);
  }
}

/** Makes each feature, and gives it the others that it needs. */
export function createFeatures({ platform, facts, settings, translate, reopen }: Foundations) {
  const { clock, randomText } = platform;
  const { reload } = platform.address;
  const notices = createNotices(clock);

  function tell(error: unknown): void {
    if (isLoadFailure(error)) notices.show('notLoaded', { act: reload });
    else notices.show('fault', { values: { detail: causeOf(error) }, act: reload, isLasting: true });
  }

  /** Tells the player of an error, and logs it if it is the program's own. */
  function report(error: unknown): void {
    if (!isLoadFailure(error)) platform.log(error);
    tell(error);
  }

  platform.onUncaught(tell);

  const games = createGames(translate);
  const saves = createSaves({ facts, games, notices, clock });
  const dailies = createDailies({ facts, games, clock, notices, report });
  const navigation = createNavigation(platform.address);
  // Hide notices about a game when the player leaves it.
  navigation.pageAddress.subscribe(() => notices.hide('leftFixedDeal', 'gameWaiting', 'pastDaily', 'dailyRehearsed'));
  tellOfStorage(facts, notices, navigation, reload);
  const history = createHistory({ facts, games, saves });
  const setups = createSetups(settings);
  const starts = createStarts({ clock, randomText, setups });
  const boardSetup: BoardSetup = { messages: translate(board), after: clock.after, stepLength: settings.stepLength };

  return {
    platform,
    facts,
    settings,
    translate,
    reopen,
    report,
    notices,
    games,
    saves,
    setups,
    starts,
    boardSetup,
    navigation,
    bests: createBests(facts),
    dailies,
    history,
    dealer: createDealer({ saves, starts, notices, recall: history.find, randomText, reopen }),
    solver: createSolver({ platform, notices, report }),
  };
}

/** A page or a screen picks those that it needs, by name. */
export type Features = Readonly<ReturnType<typeof createFeatures>>;
