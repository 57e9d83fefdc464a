import type { Shape } from '@tiletrio/board';
import { createMemo, createSignal, For, type Accessor, type JSX, type Signal } from 'solid-js';

/**
 * `<For>` keys by reference, and a changed item is a new object. This gives each id a signal of its own, so that its
 * node stays and slides, and nothing runs for an item that did not change.
 */
export function ById<Item extends { readonly id: string }>(props: {
  each: readonly Item[];
  children: (item: Accessor<Item>) => JSX.Element;
}) {
  const signals = createMemo((known?: Map<string, Signal<Item>>) => {
    const next = new Map<string, Signal<Item>>();
    for (const item of props.each) {
      // oxlint-disable-next-line solid/reactivity -- the pair stays whole, as the key for <For>
      const signal = known?.get(item.id) ?? createSignal(item);
      const [, setItem] = signal;
      setItem(() => item);
      next.set(item.id, signal);
    }
    return next;
  });
  return <For each={[...signals().values()]}>{([item]) => props.children(item)}</For>;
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
