import type { Layout } from '@tiletrio/board';

type Box = Layout['columns'][number];

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Gives an element with the class `board` the size of the board that it lies over. */
export const overlayStyle = ({ width, height }: Layout) => ({ '--across': String(width), '--down': String(height) });

/** Places a button on such an element. */
export const spotStyle = (box: Box, { width, height }: Layout) => ({
  left: percent(box.x / width),
  top: percent(box.y / height),
  width: percent(box.width / width),
  height: percent(box.height / height),
});
