import type { GameState, Piece } from '@tiletrio/engine/core';
import type { Box, Decoration, GameCover, GameDefinition, Layout, Point } from './definition.ts';
import type { Actor, Flourish } from './stage.ts';
import { classes, type Vars } from './view.ts';

/** A box on the board, ready to draw. */
export interface Shape {
  readonly id: string;
  readonly className: string;
  readonly style: Vars;
  readonly text: string;
}

export interface Sprite extends Shape {
  /** `value:column:row` for a live piece of a board in play; undefined for a ghost, or in a picture. */
  readonly piece: string | undefined;
}

export interface ColumnTarget {
  /** Counted from 1. */
  readonly number: number;
  readonly className: string;
  readonly style: Vars;
  readonly label: string;
}

/** A board, ready to draw. Parts that did not change since the last scene are the same objects. */
export interface Scene {
  readonly className: string;
  readonly style: Vars;
  readonly position: string;
  readonly backdrop: readonly Shape[];
  readonly columns: readonly ColumnTarget[];
  /** In id order, always: a node that changes place in the DOM loses its transition. */
  readonly sprites: readonly Sprite[];
  readonly overlay: readonly Shape[];
}

/** A piece in the player's hand: picked, or dragged to `at`, over the column `over`. */
export interface Hold {
  readonly piece: Piece;
  readonly at?: Point;
  readonly over?: number;
}

export interface Mark {
  readonly kind: 'best' | 'played';
  readonly move: unknown;
}

const unit = (value: number): string => String(Math.round(value * 1000) / 1000);

const pointVars = ({ x, y }: Point): Vars => ({ '--x': unit(x), '--y': unit(y) });

const boxVars = (box: Box): Vars => ({ ...pointVars(box), '--w': unit(box.width), '--h': unit(box.height) });

export const boardVars = (layout: Layout): Vars => ({ '--across': unit(layout.width), '--down': unit(layout.height) });

export const drawDecoration = ({ className, box, text = '', style }: Decoration, index: number): Shape => ({
  id: `${className}-${index}`,
  className: `shape ${className}`,
  style: { ...boxVars(box), ...style },
  text,
});

export const drawFlourish = ({ id, kind, text, point, at }: Flourish): Shape => ({
  id,
  className: `shape ${kind}`,
  style: { ...pointVars(point), '--at': String(at) },
  text,
});

export function drawMarks(
  definition: GameDefinition,
  state: GameState,
  layout: Layout,
  marks: readonly Mark[],
): Shape[] {
  return marks
    .flatMap(({ kind, move }) =>
      definition
        .markMove(state, move, layout)
        .map((part) => ({ ...part, className: `mark ${kind} ${part.className}` })),
    )
    .map(drawDecoration);
}

export function drawActor(cover: GameCover, layout: Layout, actor: Actor, hold?: Hold): Sprite {
  const { piece, entry, hop, exit } = actor;
  const look = cover.look(piece);
  const home = layout.place(piece);
  const point = hold ? (hold.at ?? { x: home.x, y: layout.liftY ?? home.y }) : home;
  return {
    id: String(piece.id),
    piece: exit ? undefined : `${piece.value}:${piece.column}:${piece.row}`,
    text: look.text,
    className: classes(
      'piece',
      look.className,
      entry?.kind,
      hop?.name,
      exit && 'ghost',
      hold && (hold.at ? 'dragged' : 'held'),
    ),
    style: {
      ...pointVars(point),
      '--row': String(piece.row),
      ...(entry && { '--at': String(entry.at) }),
      ...(hop && { '--from-x': unit(hop.from.x), '--from-y': unit(hop.from.y), '--lift': unit(layout.liftY ?? 0) }),
      ...(exit && {
        '--dx': unit(exit.to.x - home.x),
        '--dy': unit(exit.to.y - home.y),
        '--leave': String(exit.leave),
        '--gone': String(exit.gone),
      }),
    },
  };
}

export function drawColumns(
  definition: GameDefinition,
  layout: Layout,
  state: GameState,
  hold: Hold | undefined,
  previous: readonly ColumnTarget[],
): readonly ColumnTarget[] {
  const { game, columns: controls } = definition;
  if (!controls) return previous;
  return layout.columns.map((box, index) => {
    const described = controls.describe(state, index);
    const takes = hold !== undefined && game.play(state, controls.moveTo(hold.piece, index)).ok;
    const className = classes('column', described.className, takes && 'takes', hold?.over === index && 'over');
    const label = hold?.piece.column === index ? `${described.label}. Picked` : described.label;
    const known = previous[index];
    if (known?.className === className && known.label === label) return known;
    return { number: index + 1, className, label, style: boxVars(box) };
  });
}
