import type { Session } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import { createBoard } from '../../core/board.ts';
import type { GameDefinition } from '../../core/definition.ts';
import { routeOf, type Route } from '../../core/routes.ts';
import { createStore, derive, type Unsubscribe } from '../../core/store.ts';
import { present, type Action, type Figure } from '../../core/view.ts';
import { boardView } from '../board-view.ts';
import type { Context } from '../context.ts';
import { playOnFrom } from '../play/deal.ts';
import type { ReplayScreen } from '../screens.ts';
import { createReview } from './review.ts';

const SPEEDS = [1, 2, 4, 16];
/** Between moves at single speed, in milliseconds. */
const PAUSE = 480;

/** A replay does not say who moved, so this is known only of the device's own games. */
function wasAutoPlayed({ saves, stats }: Context, { id, slot }: Route['query']): boolean {
  const own = slot === undefined ? stats.results.get().find((result) => result.id === id) : saves.peek(slot)?.facts;
  return own?.autoPlayed ?? false;
}

export function replayScreen(
  context: Context,
  definition: GameDefinition,
  session: Session,
  query: Route['query'],
): ReplayScreen {
  const { clock, randomText } = context.platform;
  const replay = session.toReplay();
  const reviewAtOnce = query.review !== undefined;
  if (!reviewAtOnce) session.seek(0);
  const board = createBoard(definition, session, { clock, stepLength: context.settings.stepLength });
  const isPlaying = createStore(false);
  const speed = createStore(1);
  let cancelStep: Unsubscribe | undefined;

  function pause(): void {
    cancelStep?.();
    isPlaying.set(false);
  }

  function step(): void {
    board.redo();
    if (session.canRedo) cancelStep = clock.after(PAUSE / speed.get(), step);
    else pause();
  }

  function toggle(): void {
    if (isPlaying.get()) return pause();
    if (!session.canRedo) board.seek(0);
    isPlaying.set(true);
    cancelStep = clock.after(PAUSE / speed.get(), step);
  }

  function scrub(cursor: number): void {
    pause();
    if (cursor === session.cursor + 1) board.redo();
    else board.seek(cursor);
  }

  const back = () => scrub(session.cursor - 1);
  const forward = () => scrub(session.cursor + 1);
  const playOn = () => playOnFrom(context, session, wasAutoPlayed(context, query));
  const review = createReview(context.oracle, board, replay, { pause, playOn });
  const keys = new Map([
    ['ArrowLeft', back],
    ['ArrowRight', forward],
    ['Home', () => scrub(0)],
    ['End', () => scrub(session.length)],
    ['p', toggle],
  ]);
  if (reviewAtOnce && definition.hasAdvisor) review.start();

  return {
    kind: 'replay',
    title: definition.title,
    subtitle: {
      label: query.slot ? 'Back to game' : 'Replay',
      icon: query.slot ? 'right' : 'down',
      className: 'mode',
      ...(query.slot ? { href: routeOf(query.slot) } : { run: () => context.openDialog('history') }),
    },
    subject: { definition, replay: () => replay },
    view: boardView(randomText(), board),
    figures: derive([board.state], () =>
      present<Figure>(
        { label: 'Move', value: String(session.cursor), suffix: ` / ${session.length}`, isScore: definition.isPuzzle },
        !definition.isPuzzle && { label: 'Score', value: String(scoreOf(session.state)), isScore: true },
      ),
    ),
    scrubber: derive([board.state], () => ({ label: 'Move', value: session.cursor, max: session.length })),
    toolbar: derive([board.state, isPlaying, speed], () => ({
      label: 'Replay',
      actions: present<Action>(
        { label: 'Back', icon: 'left', disabled: !session.canUndo, run: back },
        isPlaying.get() ? { label: 'Pause', icon: 'pause', run: toggle } : { label: 'Play', icon: 'play', run: toggle },
        { label: 'Forward', icon: 'right', disabled: !session.canRedo, run: forward },
        {
          label: `Speed ${speed.get()}×`,
          icon: 'history',
          run: () => speed.set(SPEEDS.find((other) => other > speed.get()) ?? 1),
        },
        { label: 'Play on from here', icon: 'redo', disabled: session.state.over, run: playOn },
      ),
    })),
    review: review.panel,
    scrub,
    effectOf: (key) => keys.get(key.name),
    close() {
      pause();
      review.cancel();
    },
  };
}
