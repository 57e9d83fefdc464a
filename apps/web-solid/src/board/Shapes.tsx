import type { Shape } from '@tiletrio/board';
import { For } from 'solid-js';

/** Shapes that stay as they are. Their fields are read once, so they need no effect. */
export function Shapes(props: { shapes: readonly Shape[] }) {
  return (
    <div aria-hidden="true">
      <For each={props.shapes}>
        {({ className, style, text }) => (
          <div class={className} style={style}>
            {text}
          </div>
        )}
      </For>
    </div>
  );
}
