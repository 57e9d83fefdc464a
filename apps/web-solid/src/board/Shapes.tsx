import type { Shape } from '@tiletrio/shell/core/scene';
import { createMemo, For, type Accessor, type JSX } from 'solid-js';

/** `<For>` keys by reference, and a changed item is a new object. This keys by id, so that its node stays and slides. */
export function ById<Item extends { readonly id: string }>(props: {
  each: readonly Item[];
  children: (item: Accessor<Item>) => JSX.Element;
}) {
  const items = createMemo(() => new Map(props.each.map((item) => [item.id, item])));
  return (
    <For each={[...items().keys()]}>
      {(id) => {
        // An item that is on its way out keeps its last value.
        const item = createMemo<Item>((last) => items().get(id) ?? last!);
        // oxlint-disable-next-line solid/reactivity -- the child reads the accessor in its JSX
        return props.children(item);
      }}
    </For>
  );
}

export function Shapes(props: { shapes: readonly Shape[] }) {
  const shapes = createMemo(() => props.shapes);
  return (
    <div aria-hidden="true">
      <ById each={shapes()}>
        {(shape) => (
          <div class={shape().className} style={shape().style}>
            {shape().text}
          </div>
        )}
      </ById>
    </div>
  );
}
