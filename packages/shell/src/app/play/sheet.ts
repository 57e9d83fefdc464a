import { isDaily } from '../../core/daily.ts';
import { formatDuration } from '../../core/format.ts';
import { isWin, type Match } from '../../core/match.ts';
import { drawStars, starsFor } from '../../core/modes.ts';
import { linkRoute, modeRoute } from '../../core/routes.ts';
import { createStore, derive, together, type Store, type Unsubscribe } from '../../core/store.ts';
import { classes, present, type Action } from '../../core/view.ts';
import type { Coach } from '../../features/advice/coach.ts';
import type { Par } from '../../features/advice/protocol.ts';
import { dailyText } from '../../features/share/daily-text.ts';
import type { Context } from '../context.ts';
import type { Sheet } from '../screens.ts';
import { dealAgain, dealNew } from './deal.ts';
import { deferRanking } from './deferred-ranking.ts';

/** The tap that was meant for the next move must not land on "New deal". */
const DEAF_FOR = 400;

function againstPar(moves: number, par: Par): string {
  if (!par.proven) return `The best known solution takes ${par.moves}.`;
  return moves === par.moves ? 'That is par: it cannot be done in fewer.' : `That is ${moves - par.moves} over par.`;
}

export function createSheet(
  context: Context,
  match: Match,
  coach: Coach,
): { sheet: Store<Sheet | undefined>; dismiss(): void; stop: Unsubscribe } {
  const { platform, notices, stats } = context;
  const { definition, session, state } = match.board;
  const { mode, slot } = match.facts.get();
  const naming = deferRanking(context, match);
  const isDeaf = createStore(false);
  const levels = definition.modes.filter((other) => other.isLevel);
  const level = levels.findIndex((other) => other.id === mode);
  const nextLevel = level >= 0 ? levels[level + 1] : undefined;

  const shown = derive([match.ending, match.facts], () => {
    const ending = match.ending.get();
    const { keptGoing, dismissed } = match.facts.get();
    return (ending === 'won-so-far' ? keptGoing : dismissed) ? undefined : ending;
  });

  let lastShown: ReturnType<typeof shown.get>;
  let cancelDeafness: Unsubscribe | undefined;
  function greet(): void {
    if (shown.get() === lastShown) return;
    lastShown = shown.get();
    if (!lastShown) return;
    cancelDeafness?.();
    isDeaf.set(true);
    cancelDeafness = platform.clock.after(DEAF_FOR, () => isDeaf.set(false));
    void context.scores.lookForServer();
  }

  const dismiss = () => match.note(shown.get() === 'won-so-far' ? { keptGoing: true } : { dismissed: true });

  function copyResult(): void {
    const text = dailyText(match, stats.streak(definition.game.id), platform.address.site);
    platform.copy(text).then(
      () => notices.show('copy', 'Your result is copied.'),
      () => notices.show('copy', text, { lasting: true }),
    );
  }

  function words(): Pick<Sheet, 'title' | 'detail'> {
    if (shown.get() === 'timed-out') {
      return { title: 'Time is up', detail: `The limit was ${formatDuration(match.facts.get().timeLimit * 1000)}.` };
    }
    const { title, detail } = definition.ending(state.get());
    const par = coach.par.get();
    const { won, moveCount } = state.get();
    if (!par || !won) return { title, detail };
    return {
      title: level >= 0 ? `${title} ${drawStars(starsFor(moveCount, par.moves))}` : title,
      detail: `${detail} ${againstPar(moveCount, par)}`,
    };
  }

  function waysOn(): Action[] {
    const actions = present<Action>(
      shown.get() === 'won-so-far' && { label: 'Keep going', run: dismiss },
      nextLevel && isWin(shown.get())
        ? { label: 'Next level', href: modeRoute(definition.game.id, nextLevel.id) }
        : { label: 'New deal', run: () => dealNew(context, match) },
      { label: 'Same deal', disabled: session.length === 0, run: () => dealAgain(context, match) },
    );
    return actions.map((action, index) => (index === 0 ? { ...action, className: 'primary' } : action));
  }

  const extras = present<Action>(
    definition.hasAdvisor && { label: 'Review', icon: 'review', href: linkRoute('replay', { slot, review: 1 }) },
    { label: 'Top ten', icon: 'trophy', run: () => context.openDialog('scores') },
    isDaily(mode)
      ? { label: 'Copy result', icon: 'copy', run: copyResult }
      : { label: 'Share', icon: 'share', run: () => context.openDialog('share') },
  );

  // Read only while the sheet is up, so that an ordinary move pays for none of this.
  const content = derive([shown, state, coach.par, naming.view, isDeaf], (): Sheet => ({
    ...words(),
    ...naming.view.get(),
    outcome: isWin(shown.get()) ? 'won' : 'lost',
    className: classes('sheet', isDeaf.get() && 'deaf'),
    skip: { label: 'Skip', className: 'quiet', run: naming.skip },
    actions: waysOn(),
    extras: { label: 'This game', actions: extras },
    close: { label: 'Close the result', icon: 'close', className: 'icon-only', run: dismiss },
  }));

  greet();
  return {
    sheet: { get: () => (shown.get() ? content.get() : undefined), subscribe: content.subscribe },
    dismiss,
    stop: together(naming.stop, shown.subscribe(greet), () => cancelDeafness?.()),
  };
}
