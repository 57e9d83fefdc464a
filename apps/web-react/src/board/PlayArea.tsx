import type { BoardInput } from '@tiletrio/board';
import type { PropsWithChildren } from 'react';

/** A screen on which swipes and drags move a board. */
export function PlayArea({
  look,
  input: { pointer },
  children,
}: PropsWithChildren<{ look: string; input: BoardInput }>) {
  return (
    <main
      className={`screen ${look}`}
      onPointerDown={pointer.down}
      onPointerMove={pointer.move}
      onPointerUp={pointer.up}
      onPointerCancel={pointer.cancel}
      onClickCapture={pointer.click}
    >
      {children}
    </main>
  );
}
