import type { GameEvent, GameState, Session } from '@tiletrio/engine/core';
import type { Clock } from '../platform/platform.ts';
import type { GameDefinition, Layout } from './definition.ts';
import { sentence } from './format.ts';
import { boardVars, drawActor, drawColumns, drawDecoration, drawFlourish, drawMarks } from './scene.ts';
import type { ColumnTarget, Hold, Mark, Scene, Sprite } from './scene.ts';
import { EMPTY_STAGE, playEvents, settle, showPieces, still, type Actor, type Stage } from './stage.ts';
import { createEmitter, createStore, derive, type Store, type Unsubscribe } from './store.ts';
import { classes } from './view.ts';

export type BoardChange =
  { readonly kind: 'move'; readonly move: unknown } | { readonly kind: 'undo' | 'redo' | 'seek' };

/** A session made visible. It knows nothing of saves, modes or scores, so a page can hold a hundred. */
export interface Board {
  readonly definition: GameDefinition;
  readonly session: Session;
  readonly layout: Layout;
  readonly state: Store<GameState>;
  readonly scene: Store<Scene>;
  readonly hold: Store<Hold | undefined>;
  /** A line for everyone: why a move was refused, a bonus, a hint. */
  readonly message: Store<string>;
  /** A line for a screen reader: what just happened. */
  readonly announcement: Store<string>;
  play(move: unknown): boolean;
  undo(): boolean;
  redo(): boolean;
  seek(cursor: number): void;
  setHold(hold: Hold | undefined): void;
  refuse(reason: string): void;
  /** Draws moves on the board and says something about them, until the position changes. */
  point(marks: readonly Mark[], message: string): void;
  onChange(listener: (change: BoardChange) => void): Unsubscribe;
}

export interface BoardSetup {
  readonly clock: Clock;
  /** How long a slide takes, in milliseconds. At 0 there are no ghosts and no timers. */
  readonly stepLength: () => number;
  /** A reason to refuse every move, such as a clock that ran out. */
  readonly veto?: () => string | undefined;
}

interface Frame {
  readonly state: GameState;
  readonly stage: Stage;
  readonly hold?: Hold;
  readonly marks: readonly Mark[];
  readonly nudge?: 'nudge-a' | 'nudge-b';
  readonly message: string;
  readonly announcement: string;
}

/** How long the points float after the last merge, in steps. */
const FLOURISH_STEPS = 7;

export function createBoard(definition: GameDefinition, session: Session, setup: BoardSetup): Board {
  const { game } = definition;
  const layout = definition.layout(session.state);
  const changes = createEmitter<BoardChange>();
  const frame = createStore<Frame>({
    state: session.state,
    stage: showPieces(EMPTY_STAGE, game.pieces(session.state), layout),
    marks: [],
    message: '',
    announcement: '',
  });
  let cancelSettling: Unsubscribe | undefined;

  function update(change: Partial<Frame>): void {
    const before = frame.get();
    // A live region stays silent when it is given the text it already has.
    const repeated = change.announcement === before.announcement && { announcement: `${change.announcement}\u00a0` };
    frame.set({ ...before, ...change, ...repeated });
  }

  function advance(change: BoardChange, stage: Stage, announcement: string, message = ''): true {
    const step = setup.stepLength();
    cancelSettling?.();
    if (step > 0 && stage.steps > 0) {
      const length = (stage.steps + (stage.flourishes.length > 0 ? FLOURISH_STEPS : 1)) * step;
      cancelSettling = setup.clock.after(length, () => update({ stage: settle(frame.get().stage) }));
    }
    update({
      state: session.state,
      stage: step > 0 ? stage : settle(stage),
      hold: undefined,
      marks: [],
      message,
      announcement,
    });
    changes.emit(change);
    return true;
  }

  function animate(change: BoardChange, move: unknown, events: readonly GameEvent[]): true {
    const { stage, hold } = frame.get();
    const next = playEvents(stage, events, layout, hold && (hold.at ? 'dragged' : 'lifted'));
    return advance(change, next, definition.narrate(move, events, session.state), describeChain(events));
  }

  const jump = (kind: 'undo' | 'seek', announcement: string) =>
    advance({ kind }, showPieces(frame.get().stage, game.pieces(session.state), layout), announcement);

  function refuse(reason: string): void {
    const message = sentence(reason);
    update({
      hold: undefined,
      message,
      announcement: message,
      nudge: frame.get().nudge === 'nudge-a' ? 'nudge-b' : 'nudge-a',
    });
  }

  function isVetoed(): boolean {
    const reason = setup.veto?.();
    if (reason !== undefined) refuse(reason);
    return reason !== undefined;
  }

  const part = <Name extends keyof Frame>(name: Name) => derive([frame], () => frame.get()[name]);

  return {
    definition,
    session,
    layout,
    state: part('state'),
    hold: part('hold'),
    message: part('message'),
    announcement: part('announcement'),
    scene: paint(definition, layout, frame),
    refuse,
    onChange: changes.subscribe,
    play(move) {
      if (isVetoed()) return false;
      const result = session.play(move);
      if (result.ok) return animate({ kind: 'move', move }, move, result.events);
      refuse(result.error.message);
      return false;
    },
    undo: () => !isVetoed() && session.undo() && jump('undo', `Undone. Back at move ${session.cursor}.`),
    redo() {
      if (!session.canRedo || isVetoed()) return false;
      const move = session.moveAt(session.cursor);
      const result = game.play(session.state, move);
      return result.ok && session.redo() && animate({ kind: 'redo' }, move, result.events);
    },
    seek(cursor) {
      session.seek(cursor);
      jump('seek', `At move ${session.cursor}.`);
    },
    setHold(hold) {
      const { stage, hold: before } = frame.get();
      if (!hold) update({ hold, ...(before && { announcement: 'Put back.' }) });
      else if (hold.at) update({ hold, stage: still(stage, hold.piece.id) });
      else
        update({
          hold,
          stage: still(stage, hold.piece.id),
          announcement: `Picked from column ${hold.piece.column + 1}.`,
        });
    },
    point: (marks, message) => update({ marks, message, announcement: message }),
  };
}

function describeChain(events: readonly GameEvent[]): string {
  const merges = events.filter((event) => event.type === 'merged');
  const chain = merges.at(-1)?.chain ?? 0;
  return chain > 1 ? `${chain}x bonus: +${merges.reduce((sum, merge) => sum + merge.points, 0)}` : '';
}

function paint(definition: GameDefinition, layout: Layout, frame: Store<Frame>): Store<Scene> {
  const style = boardVars(layout);
  const backdrop = layout.backdrop.map(drawDecoration);
  const drawn = new WeakMap<Actor, Sprite>();
  let columns: readonly ColumnTarget[] = [];

  function spriteOf(actor: Actor, hold: Hold | undefined): Sprite {
    if (hold?.piece.id === actor.piece.id) return drawActor(definition, layout, actor, hold);
    const sprite = drawn.get(actor) ?? drawActor(definition, layout, actor);
    drawn.set(actor, sprite);
    return sprite;
  }

  return derive([frame], () => {
    const { state, stage, hold, marks, nudge } = frame.get();
    columns = drawColumns(definition, layout, state, hold, columns);
    return {
      className: classes('board', `game-${definition.game.id}`, nudge),
      style,
      position: definition.game.formatPosition(state),
      backdrop,
      columns,
      sprites: Array.from(stage.actors.values(), (actor) => spriteOf(actor, hold)),
      overlay: [...drawMarks(definition, state, layout, marks), ...stage.flourishes.map(drawFlourish)],
    };
  });
}
