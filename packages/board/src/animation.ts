import type { GameEvent, MergedEvent, Piece } from '@tiletrio/engine/core';
import type { Layout, Point } from './view.ts';

/** A piece and what it is doing. Times are in steps, a step being the length of one slide. */
export interface AnimatedPiece {
  readonly piece: Piece;
  readonly entry?: { readonly kind: 'grow' | 'pop'; readonly at: number; readonly turn: number };
  readonly isSliding?: boolean;
  /** Up, across and down from this point. A CSS animation restarts only under a new name, hence the two. */
  readonly hop?: { readonly from: Point; readonly name: 'hop-a' | 'hop-b' };
  /** Makes it a ghost: gone from the game in this turn, but still drawn. */
  readonly exit?: Exit & { readonly turn: number };
}

/** A ghost stays beneath the piece that it merged into, or slides to a point and disappears there. */
type Exit = { readonly under: number } | { readonly to: Point; readonly at: number };

/** A move's points or a chain's multiplier, floating over a merge. */
export interface ScorePopup {
  readonly id: string;
  readonly kind: 'points' | 'bonus';
  readonly value: number;
  readonly point: Point;
  readonly at: number;
}

/** A piece is replaced only when it changes, so a renderer can skip the rest by identity. */
export interface Animation {
  readonly pieces: ReadonlyMap<number, AnimatedPiece>;
  readonly popups: readonly ScorePopup[];
  /** How many steps the last move takes to play out. */
  readonly steps: number;
  readonly turn: number;
}

export const NO_ANIMATION: Animation = { pieces: new Map(), popups: [], steps: 0, turn: 0 };

/** Where a piece was when the player let go of it: lifted to a point, or under the pointer. */
export type Release = Point | 'dragged' | undefined;

function travel(before: AnimatedPiece, piece: Piece, layout: Layout, release?: Release): AnimatedPiece {
  if (layout.liftY === undefined || release === 'dragged') return { piece, entry: before.entry, isSliding: true };
  const name = before.hop?.name === 'hop-a' ? 'hop-b' : 'hop-a';
  return { piece, hop: { from: release ?? layout.place(before.piece), name } };
}

const sameCell = (a: Piece, b: Piece): boolean => a.column === b.column && a.row === b.row;

/** Shows these pieces and no ghosts: for a start, an undo or a jump, which have no events. */
export function showPieces(animation: Animation, shown: readonly Piece[], layout: Layout): Animation {
  const pieces = new Map<number, AnimatedPiece>();
  for (const piece of shown.toSorted((a, b) => a.id - b.id)) {
    const known = animation.pieces.get(piece.id);
    if (!known) pieces.set(piece.id, { piece });
    else if (known.exit || known.piece.value !== piece.value) pieces.set(piece.id, { piece, isSliding: true });
    else pieces.set(piece.id, sameCell(known.piece, piece) ? known : travel(known, piece, layout));
  }
  return { pieces, popups: [], steps: 1, turn: animation.turn + 1 };
}

/** Drops the ghosts and the popups, and ends every slide, and the entries that began by `lastTurn`. */
export function settle(animation: Animation, lastTurn = animation.turn): Animation {
  const pieces = new Map<number, AnimatedPiece>();
  for (const [id, known] of animation.pieces) {
    if (known.exit) continue;
    const entry = known.entry && known.entry.turn > lastTurn ? known.entry : undefined;
    pieces.set(id, known.isSliding || entry !== known.entry ? { ...known, entry, isSliding: false } : known);
  }
  return { ...animation, pieces, popups: [], steps: 0 };
}

/** A piece about to be picked up forgets its last hop, which would play again when it is put back. */
export function forgetHop(animation: Animation, { id }: Piece): Animation {
  const known = animation.pieces.get(id);
  if (!known?.hop) return animation;
  return { ...animation, pieces: new Map(animation.pieces).set(id, { piece: known.piece }) };
}

/** What the next move starts from. A slide may finish beside it; a chain, which takes longer, skips to its end. */
function carriedOver({ pieces, steps, turn }: Animation): Map<number, AnimatedPiece> {
  const kept = new Map<number, AnimatedPiece>();
  for (const [id, known] of pieces) {
    const { piece, entry, exit } = known;
    if (exit && (exit.turn !== turn || steps > 1)) continue;
    kept.set(id, steps > 1 && entry?.kind === 'pop' && entry.at === steps ? { piece } : known);
  }
  return kept;
}

interface Merge {
  readonly event: MergedEvent;
  readonly at: number;
}

export function playEvents(
  animation: Animation,
  events: readonly GameEvent[],
  layout: Layout,
  release?: Release,
): Animation {
  const turn = animation.turn + 1;
  const pieces = carriedOver(animation);
  const merges: Merge[] = [];
  const readyAt = (id: number) => merges.find(({ event }) => event.id === id)?.at ?? 1;

  for (const event of events) {
    if (event.type === 'appeared') {
      pieces.set(event.id, { piece: pieceOf(event), entry: { kind: 'grow', at: 1, turn } });
    } else if (event.type === 'merged') {
      const parents = event.from.flatMap((id) => pieces.get(id) ?? []);
      const ready = Math.max(...event.from.map(readyAt));
      const together = parents.every((parent) => sameCell(parent.piece, event));
      // A link of a chain rests for a moment before it joins the next, so that each can be followed.
      const leave = event.chain === 1 ? ready : ready + 1;
      const exit = together ? { under: event.id, turn } : { to: layout.place(event), at: leave, turn };
      const at = together ? ready : leave + 1;
      for (const parent of parents) pieces.set(parent.piece.id, { ...parent, exit });
      pieces.set(event.id, { piece: pieceOf(event), entry: { kind: 'pop', at, turn } });
      merges.push({ event, at });
    } else {
      const known = pieces.get(event.id);
      if (!known) continue;
      if (event.type === 'moved') {
        pieces.set(event.id, travel(known, { ...known.piece, column: event.column, row: event.row }, layout, release));
      } else {
        const { x, y } = layout.place(known.piece);
        pieces.set(event.id, { ...known, exit: { to: { x: x + 1.5, y }, at: 0, turn } });
      }
    }
  }
  keepGhostsCovered(pieces);
  const steps = Math.max(1, ...merges.map(({ at }) => at));
  return { pieces, popups: popupsOf(merges, layout, turn), steps, turn };
}

const pieceOf = ({ id, value, column, row }: Piece): Piece => ({ id, value, column, row });

/** A ghost follows the piece that covers it, and so needs no animation to hide it. */
function keepGhostsCovered(pieces: Map<number, AnimatedPiece>): void {
  for (const [id, ghost] of pieces) {
    const cover = ghost.exit && 'under' in ghost.exit && pieces.get(ghost.exit.under)?.piece;
    if (cover && !sameCell(cover, ghost.piece)) {
      pieces.set(id, { ...ghost, piece: { ...ghost.piece, column: cover.column, row: cover.row }, isSliding: true });
    }
  }
}

/** One figure for the move's points, over its largest merge, and a multiplier for each link of a chain. */
function popupsOf(merges: readonly Merge[], layout: Layout, turn: number): ScorePopup[] {
  const largest = merges.toSorted((a, b) => b.event.value - a.event.value)[0];
  if (!largest) return [];
  const over = ({ event, at }: Merge) => ({ point: layout.place(event), at });
  const points = merges.reduce((sum, { event }) => sum + event.points, 0);
  const bonuses = merges
    .filter(({ event }) => event.chain > 1)
    .map((merge): ScorePopup => {
      const { chain } = merge.event;
      return { id: `${turn}-${chain}`, kind: 'bonus', value: chain, ...over(merge) };
    });
  return [...bonuses, { id: `${turn}`, kind: 'points', value: points, ...over(largest) }];
}
