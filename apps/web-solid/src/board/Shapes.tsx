import { Key } from '@solid-primitives/keyed';
import type { Shape } from '@tiletrio/shell/core/scene';
import { createMemo } from 'solid-js';

export function Shapes(props: { shapes: readonly Shape[] }) {
  const shapes = createMemo(() => props.shapes);
  return (
    <div aria-hidden="true">
      <Key each={shapes()} by="id">
        {(shape) => (
          <div class={shape().className} style={shape().style}>
            {shape().text}
          </div>
        )}
      </Key>
    </div>
  );
}
