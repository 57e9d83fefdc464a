import type { Game } from '@tiletrio/engine/core';
import type { GameDefinition } from './definition.ts';

/** A move that the solvers wrote, which always parses. */
export function moveOf(game: Game, text: string): unknown {
  const parsed = game.parseMove(text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.move;
}

/** Such a move as a phrase: "slide left". */
export const nameOf = ({ game, view }: GameDefinition, text: string): string => view.nameMove(moveOf(game, text));
