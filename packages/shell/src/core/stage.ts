import type { GameEvent, MergedEvent, Piece } from '@tiletrio/engine/core';
import type { Layout, Point } from './definition.ts';

/** A piece and what it is doing. Times are in steps, a step being one slide; the stylesheet gives it a length. */
export interface Actor {
  readonly piece: Piece;
  readonly entry?: { readonly kind: 'grow' | 'pop'; readonly at: number };
  /** Up, across and down from this point. A CSS animation restarts only under a new name, hence the two. */
  readonly hop?: { readonly from: Point; readonly name: 'hop-a' | 'hop-b' };
  /** Makes it a ghost: gone from the game, but still on its way out. */
  readonly exit?: { readonly to: Point; readonly leave: number; readonly gone: number; readonly turn: number };
}

export interface Flourish {
  readonly id: string;
  readonly kind: 'points' | 'bonus';
  readonly text: string;
  readonly point: Point;
  readonly at: number;
}

/** An actor is replaced only when it changes, so a renderer can skip the rest by identity. */
export interface Stage {
  readonly actors: ReadonlyMap<number, Actor>;
  readonly flourishes: readonly Flourish[];
  /** How many steps the last move takes to play out. */
  readonly steps: number;
  readonly turn: number;
}

export const EMPTY_STAGE: Stage = { actors: new Map(), flourishes: [], steps: 0, turn: 0 };

/** Where a piece was drawn when it was let go: lifted above its column, or under the pointer. */
export type Release = 'lifted' | 'dragged' | undefined;

function travel(actor: Actor, piece: Piece, layout: Layout, release?: Release): Actor {
  if (layout.liftY === undefined || release === 'dragged') return { piece, entry: actor.entry };
  const { x, y } = layout.place(actor.piece);
  const from = { x, y: release === 'lifted' ? layout.liftY : y };
  return { piece, hop: { from, name: actor.hop?.name === 'hop-a' ? 'hop-b' : 'hop-a' } };
}

const sameCell = (a: Piece, b: Piece): boolean => a.column === b.column && a.row === b.row;

/** Shows these pieces and no ghosts: for a start, an undo or a jump, which have no events. */
export function showPieces(stage: Stage, pieces: readonly Piece[], layout: Layout): Stage {
  const actors = new Map<number, Actor>();
  for (const piece of pieces.toSorted((a, b) => a.id - b.id)) {
    const known = stage.actors.get(piece.id);
    if (!known || known.exit || known.piece.value !== piece.value) actors.set(piece.id, { piece });
    else actors.set(piece.id, sameCell(known.piece, piece) ? known : travel(known, piece, layout));
  }
  return { actors, flourishes: [], steps: 0, turn: stage.turn + 1 };
}

/** Drops what was there only to be watched. */
export function settle(stage: Stage): Stage {
  const actors = new Map([...stage.actors].filter(([, actor]) => !actor.exit));
  return { ...stage, actors, flourishes: [], steps: 0 };
}

/** A piece about to be picked up forgets its last hop, which would play again when it is put back. */
export function still(stage: Stage, id: number): Stage {
  const actor = stage.actors.get(id);
  return actor?.hop ? { ...stage, actors: new Map(stage.actors).set(id, { piece: actor.piece }) } : stage;
}

/** What the next move starts from. A slide may finish beside it; a chain, which takes longer, skips to its end. */
function carriedOver(stage: Stage): Map<number, Actor> {
  const actors = new Map<number, Actor>();
  for (const [id, actor] of stage.actors) {
    const { piece, entry, exit } = actor;
    if (exit && (exit.turn !== stage.turn || stage.steps > 1)) continue;
    actors.set(id, stage.steps > 1 && entry?.kind === 'pop' && entry.at === stage.steps ? { piece } : actor);
  }
  return actors;
}

export function playEvents(stage: Stage, events: readonly GameEvent[], layout: Layout, release?: Release): Stage {
  const turn = stage.turn + 1;
  const actors = carriedOver(stage);
  const merges: { event: MergedEvent; at: number }[] = [];
  const readyAt = (id: number) => merges.find(({ event }) => event.id === id)?.at ?? 1;

  for (const event of events) {
    if (event.type === 'appeared') {
      actors.set(event.id, { piece: pieceOf(event), entry: { kind: 'grow', at: 1 } });
    } else if (event.type === 'merged') {
      const parents = event.from.flatMap((id) => actors.get(id) ?? []);
      const ready = Math.max(...event.from.map(readyAt));
      const together = parents.every((parent) => sameCell(parent.piece, event));
      // A link of a chain rests for a moment before it joins the next, so that each can be followed.
      const leave = together || event.chain === 1 ? ready : ready + 1;
      const at = together ? ready : leave + 1;
      const exit = { to: layout.place(event), leave, gone: at, turn };
      for (const parent of parents) actors.set(parent.piece.id, { ...parent, exit });
      actors.set(event.id, { piece: pieceOf(event), entry: { kind: 'pop', at } });
      merges.push({ event, at });
    } else {
      const actor = actors.get(event.id);
      if (!actor) continue;
      if (event.type === 'moved') {
        actors.set(event.id, travel(actor, { ...actor.piece, column: event.column, row: event.row }, layout, release));
      } else {
        const { x, y } = layout.place(actor.piece);
        actors.set(event.id, { ...actor, exit: { to: { x: x + 1.5, y }, leave: 0, gone: 1, turn } });
      }
    }
  }
  const steps = Math.max(1, ...merges.map(({ at }) => at));
  return { actors, flourishes: celebrate(merges, layout, turn), steps, turn };
}

const pieceOf = ({ id, value, column, row }: Piece): Piece => ({ id, value, column, row });

/** One figure for the move's points, over its largest merge, and a bonus for each link of a chain. */
function celebrate(merges: readonly { event: MergedEvent; at: number }[], layout: Layout, turn: number): Flourish[] {
  const largest = merges.toSorted((a, b) => b.event.value - a.event.value)[0];
  if (!largest) return [];
  const points = merges.reduce((sum, { event }) => sum + event.points, 0);
  const bonuses = merges
    .filter(({ event }) => event.chain > 1)
    .map(({ event, at }): Flourish => {
      return { id: `${turn}-${event.chain}`, kind: 'bonus', text: `${event.chain}x`, point: layout.place(event), at };
    });
  return [
    ...bonuses,
    { id: `${turn}`, kind: 'points', text: `+${points}`, point: layout.place(largest.event), at: largest.at },
  ];
}
