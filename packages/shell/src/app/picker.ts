import { dailyId, midnight } from '../core/daily.ts';
import type { GameCover } from '../core/definition.ts';
import { plural } from '../core/format.ts';
import { describeScore, LINK, PRACTICE } from '../core/modes.ts';
import { coverPicture } from '../core/picture.ts';
import { modeRoute, routeOf, slotOf } from '../core/routes.ts';
import { createStore, derive, type Unsubscribe } from '../core/store.ts';
import { present, type Action } from '../core/view.ts';
import { isInProgress } from '../features/saves/saves.ts';
import type { Save } from '../features/saves/schema.ts';
import { loadCovers } from '../games/list.ts';
import type { Context } from './context.ts';
import { modeToResume } from './play/deal.ts';
import type { GameCard, PickerScreen } from './screens.ts';
import '../styles/picker.css';

const MINUTE = 60_000;

function dailyAction({ saves, stats }: Context, cover: GameCover, today: string): Action {
  const { id } = cover;
  const result = stats.results.get().findLast(({ game, mode }) => game === id && mode === today);
  const streak = stats.streak(id);
  const begun = isInProgress(saves.peek(slotOf(modeRoute(id, today))));
  const status = result
    ? `${result.won ? 'Won' : 'Played'}: ${describeScore(cover, result.score)}`
    : begun
      ? 'In progress'
      : 'Not played yet';
  return {
    label: 'Today’s daily',
    detail: present(status, streak > 0 && `${streak}-day streak`).join(' · '),
    icon: result ? 'check' : 'calendar',
    className: result ? 'daily done' : 'daily',
    href: modeRoute(id, 'daily'),
  };
}

function cardOf(context: Context, cover: GameCover, today: string): GameCard {
  const { id } = cover;
  const mode = modeToResume(context, id);
  const last = context.saves.peek(slotOf(modeRoute(id, mode)));
  const isWaiting = (other: Save) =>
    other.game === id && isInProgress(other) && other.facts.mode !== LINK && other.facts.mode !== PRACTICE;
  const save = isInProgress(last) ? last : context.saves.current().find(isWaiting);
  const going = save !== undefined;
  return {
    title: cover.title,
    tagline: cover.tagline,
    href: save && save !== last ? routeOf(save.facts.slot) : `#/${id}`,
    picture: coverPicture(cover),
    invitation: going ? 'Continue' : 'Play',
    progress: going ? `${describeScore(cover, save.score)} so far` : '',
    daily: dailyAction(context, cover, today),
  };
}

function describeWait(now: number): string {
  const minutes = Math.ceil((midnight(now, 1) - now) / MINUTE);
  const hours = Math.floor(minutes / 60);
  return `New dailies in ${present(hours > 0 && plural(hours, 'hour'), minutes % 60 > 0 && plural(minutes % 60, 'minute')).join(' ')}`;
}

export async function preparePicker(context: Context): Promise<() => PickerScreen> {
  const covers = await loadCovers();
  const { clock } = context.platform;

  return () => {
    const now = createStore(0);
    const today = derive([now], () => dailyId(now.get()));
    let cancelTick: Unsubscribe;
    function tick(): void {
      now.set(clock.now());
      cancelTick = clock.after(MINUTE - (now.get() % MINUTE), tick);
    }
    tick();

    return {
      kind: 'picker',
      title: 'Tiletrio',
      tagline: 'Three tile puzzles. Pick one.',
      cards: derive([today, context.saves.changes, context.stats.results, context.settings], () =>
        covers.map((cover) => cardOf(context, cover, today.get())),
      ),
      countdown: derive([now], () => describeWait(now.get())),
      links: [
        { label: 'Top ten', icon: 'trophy', run: () => context.openDialog('scores') },
        { label: 'Statistics', icon: 'chart', run: () => context.openDialog('stats') },
        { label: 'Your games', icon: 'history', run: () => context.openDialog('history') },
        { label: 'React vs Solid', icon: 'compare', href: '../compare/' },
      ],
      close: () => cancelTick(),
    };
  };
}
