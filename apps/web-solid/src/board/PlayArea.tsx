import type { BoardInput } from '@tiletrio/board';
import type { ParentProps } from 'solid-js';

/** A screen on which swipes and drags move a board. */
export function PlayArea(props: ParentProps<{ look: string; input: BoardInput }>) {
  return (
    <main
      class={`screen ${props.look}`}
      onPointerDown={(event) => props.input.pointer.down(event)}
      onPointerMove={(event) => props.input.pointer.move(event)}
      onPointerUp={(event) => props.input.pointer.up(event)}
      onPointerCancel={(event) => props.input.pointer.cancel(event)}
      on:click={{ capture: true, handleEvent: (event) => props.input.pointer.click(event) }}
    >
      {props.children}
    </main>
  );
}
