import type { GameState } from '@tiletrio/engine/core';
import type { GameDefinition, Mode } from './definition.ts';
import { boardVars, drawActor, drawDecoration, drawMarks, type Scene } from './scene.ts';

/** A still scene that is only looked at: it has no columns to press and no live pieces. */
export function pictureOf(definition: GameDefinition, state: GameState, move?: unknown): Scene {
  const layout = definition.layout(state);
  return {
    className: `board game-${definition.game.id}`,
    style: boardVars(layout),
    position: definition.game.formatPosition(state),
    backdrop: layout.backdrop.map(drawDecoration),
    columns: [],
    sprites: definition.game
      .pieces(state)
      .map((piece) => ({ ...drawActor(definition, layout, { piece }), piece: undefined })),
    overlay: drawMarks(definition, state, layout, move === undefined ? [] : [{ kind: 'best', move }]),
  };
}

export const sampleState = ({ game }: GameDefinition, options: Mode['options']): GameState =>
  game.start({ seed: 'picture', ...options });
