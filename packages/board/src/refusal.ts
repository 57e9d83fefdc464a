import type { Refusal } from '@tiletrio/engine/core';
import type { BoardMessages } from './messages.ts';

/** Why the board did not do what the player asked. */
export interface BoardRefusal {
  /** An engine error's code, or the one that a veto gave. */
  readonly code: string;
  /** A sentence for the player. */
  readonly message: string;
}

export function wordRefusal({ code, message, column = 0 }: Refusal, { refusals }: BoardMessages): BoardRefusal {
  const sentences: Partial<Record<string, string>> = {
    'game-over': refusals.gameOver,
    'no-change': refusals.noChange,
    'same-column': refusals.sameColumn,
    'column-empty': refusals.columnEmpty(column + 1),
    'column-full': refusals.columnFull(column + 1),
    'helper-colour': refusals.helperColour(column + 1),
    'no-discards': refusals.noDiscards,
    'too-long': refusals.tooLong,
    'bad-move': refusals.badMove,
  };
  // A game from elsewhere may have codes of its own.
  return { code, message: sentences[code] ?? message };
}
