import type { GameState, Piece } from '@tiletrio/engine/core';
import type { GameCover, GameDefinition, Layout, Mode } from './definition.ts';
import { boardVars, drawActor, drawDecoration, drawMarks, type Scene, type Shape } from './scene.ts';

/** A still scene that is only looked at: it has no columns to press and no live pieces. */
function picture(cover: GameCover, layout: Layout, pieces: readonly Piece[], overlay: readonly Shape[]): Scene {
  return {
    className: `board game-${cover.id}`,
    style: boardVars(layout),
    position: '',
    backdrop: layout.backdrop.map(drawDecoration),
    columns: [],
    sprites: pieces.map((piece) => ({ ...drawActor(cover, layout, { piece }), piece: undefined })),
    overlay,
  };
}

export function coverPicture(cover: GameCover): Scene {
  const pieces = Object.entries(cover.sample.columns).flatMap(([column, values]) =>
    values.flatMap((value, row) => (value === null ? [] : [{ value, column: Number(column), row }])),
  );
  return picture(
    cover,
    cover.sample.layout,
    pieces.map((piece, id) => ({ ...piece, id })),
    [],
  );
}

export function pictureOf(definition: GameDefinition, state: GameState, move?: unknown): Scene {
  const layout = definition.layout(state);
  const marks = drawMarks(definition, state, layout, move === undefined ? [] : [{ kind: 'best', move }]);
  return picture(definition, layout, definition.game.pieces(state), marks);
}

export const sampleState = ({ game }: GameDefinition, options: Mode['options']): GameState =>
  game.start({ seed: 'picture', ...options });
