import type { Move2048, State2048 } from '@tiletrio/engine/2048';
import type { Piece } from '@tiletrio/engine/core';
import { numberLook } from '../../numbers.ts';
import type { Decoration, Layout, Look, Sample } from '../../view.ts';

const GAP = 0.11;

export function layout({ size }: Pick<State2048, 'size'>): Layout {
  const side = size * (1 + GAP) + GAP;
  const place: Layout['place'] = ({ column, row }) => ({ x: GAP + column * (1 + GAP), y: GAP + row * (1 + GAP) });
  const cells = Array.from({ length: size * size }, (_, index) => ({
    className: 'cell',
    box: { ...place({ column: index % size, row: Math.floor(index / size) }), width: 1, height: 1 },
  }));
  const tray = { className: 'tray', box: { x: 0, y: 0, width: side, height: side } };
  return { width: side, height: side, pieceHeight: 1, backdrop: [tray, ...cells], columns: [], place };
}

/** An arrow at the wall that the tiles slide to. */
export function markMove(_state: State2048, move: Move2048, { width }: Layout): Decoration[] {
  const size = width * 0.13;
  const [near, middle, far] = [0, (width - size) / 2, width - size];
  const x = move === 'left' ? near : move === 'right' ? far : middle;
  const y = move === 'up' ? near : move === 'down' ? far : middle;
  return [{ className: `arrow ${move}`, box: { x, y, width: size, height: size } }];
}

export const look = ({ value }: Piece): Look => numberLook(value, 'tile');

export const sample = (): Sample => ({
  layout: layout({ size: 4 }),
  look,
  columns: [
    [null, 4, 8, 2048],
    [null, null, 16, 512],
    [2, null, 32, 128],
    [null, 2, 4, 64],
  ],
});
