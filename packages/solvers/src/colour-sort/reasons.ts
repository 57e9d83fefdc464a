import type { ColourSortMove, ColourSortState } from '@tiletrio/engine';
import type { Fault, Merit, Reasons } from '../reason.ts';

type Board = Pick<ColourSortState, 'homes' | 'columns'>;

/** Whether a column is a home that holds no other colour. */
const isClean = ({ homes, columns }: Board, column: number) =>
  column < homes.length && columns[column]!.every((colour) => colour === homes[column]);

const movedColour = ({ columns }: Board, { from }: ColourSortMove) => columns[from]!.at(-1)!;

const goesHome = (board: Board, move: ColourSortMove) =>
  board.homes[move.to] === movedColour(board, move) && isClean(board, move.to);

function fault(state: ColourSortState, played: ColourSortMove, best: ColourSortMove): Fault | undefined {
  const colour = movedColour(state, played);
  if (goesHome(state, played)) return undefined;
  if (isClean(state, played.from) && !isClean(state, best.from)) return { code: 'leaves-home', colour };
  const blocksHome = (move: ColourSortMove) => isClean(state, move.to) && !goesHome(state, move);
  if (blocksHome(played) && !blocksHome(best)) return { code: 'blocks-home', colour: state.homes[played.to]! };
  if (goesHome(state, best)) return { code: 'misses-home', colour: movedColour(state, best) };
  const isEarly = (move: ColourSortMove) => state.homes[move.to] === movedColour(state, move);
  return isEarly(played) && !isEarly(best) ? { code: 'home-too-soon', colour } : undefined;
}

function merit(state: ColourSortState, move: ColourSortMove): Merit | undefined {
  const { homes } = state;
  const { from, to } = move;
  const colour = movedColour(state, move);
  if (goesHome(state, move)) return { code: 'goes-home', colour };
  if (isClean(state, from)) return undefined;

  const columns = state.columns.with(from, state.columns[from]!.slice(0, -1)).with(to, [...state.columns[to]!, colour]);
  if (isClean({ homes, columns }, from)) return { code: 'clears-home', colour: homes[from]! };
  const uncovered = columns[from]!.at(-1);
  const canGoHome = uncovered !== undefined && isClean({ homes, columns }, homes.indexOf(uncovered));
  return canGoHome ? { code: 'uncovers', colour: uncovered } : undefined;
}

export const colourSortReasons: Reasons<ColourSortState, ColourSortMove> = { fault, merit };
