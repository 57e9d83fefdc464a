import type { Board } from '../core/board.ts';
import { derive } from '../core/store.ts';
import type { BoardView } from './screens.ts';

export const boardView = (key: string, board: Board): BoardView => ({
  key,
  board,
  reading: derive([board.state], () => ({
    caption: `${board.definition.title} board`,
    rows: board.definition.read(board.state.get()),
  })),
});
