import { pictureOf, type GameView, type Layout, type Scene } from '@tiletrio/board';
import type { GameState } from '@tiletrio/engine/core';
import { createStore, derive, type Store, type WritableStore } from '../../base/store.ts';
import type { Options } from '../../play/modes.ts';
import type { Brush, Editor, Field, FieldName, Gap, Spot } from '../../play/editor.ts';

/** A position that is being set up. */
export interface Draft {
  readonly scene: Scene;
  readonly layout: Layout;
  /** Each with the values that lie on it. */
  readonly spots: readonly (Spot & { readonly values: readonly number[] })[];
  readonly brushes: readonly Brush[];
  readonly fields: readonly Field[];
  /** What keeps it from being a position, if anything. */
  readonly gap: Gap | undefined;
  readonly options: Options;
}

export interface Setup {
  readonly draft: Store<Draft>;
  /** What a tap lays down. Undefined takes away. */
  readonly brush: WritableStore<number | undefined>;
  tap(spot: Spot): void;
  clear(): void;
  change(field: FieldName, value: number): void;
  replace(state: GameState): void;
}

export function createSetup(view: GameView, editor: Editor, from: GameState): Setup {
  const { game } = view;
  const state = createStore(from);
  const firstBrush = () => editor.brushes(state.get()).find(({ left }) => left !== 0)?.value;
  const brush = createStore(firstBrush());

  function replace(next: GameState): void {
    state.set(next);
    if (!editor.brushes(next).some(({ value, left }) => value === brush.get() && left !== 0)) brush.set(firstBrush());
  }

  const draft = derive((): Draft => {
    const now = state.get();
    const layout = view.layout(now);
    const pieces = editor.pieces(now).map((piece, id) => ({ ...piece, id }));
    const valuesOn = ({ column, row }: Spot) =>
      pieces.filter((piece) => piece.column === column && piece.row === (row ?? piece.row)).map(({ value }) => value);
    return {
      scene: pictureOf({ ...view, game: { ...game, pieces: () => pieces } }, now),
      layout,
      spots: editor.spots(now, layout).map((spot) => ({ ...spot, values: valuesOn(spot) })),
      brushes: editor.brushes(now),
      fields: editor.fields(now),
      gap: editor.gap(now),
      options: editor.optionsOf(now),
    };
  });

  return {
    draft,
    brush,
    replace,
    tap: (spot) => state.set(editor.paint(state.get(), spot, brush.get())),
    clear: () => replace(editor.clear(state.get())),
    change(field, value) {
      const { fields, options } = draft.get();
      const shape = { ...Object.fromEntries(fields.map((other) => [other.name, other.value])), [field]: value };
      // The position stays if it fits the new shape.
      const kept = game.parseOptions({ ...options, ...shape, seed: 'setup' });
      replace(kept.ok ? game.start(kept.options) : editor.clear(game.start({ ...shape, seed: 'setup' })));
    },
  };
}
