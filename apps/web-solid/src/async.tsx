// In place of Solid's `createResource` and `lazy`, whose support for server rendering would cost the first load 1 kB.
import { createComputed, createSignal, onCleanup, Show, type Accessor, type Component } from 'solid-js';

/** What `start` resolves to; undefined until then. It starts again when a signal that it read changes. */
export function usePromise<T>(start: () => Promise<T> | undefined): Accessor<T | undefined> {
  const [outcome, setOutcome] = createSignal<{ value: T } | { error: unknown }>();
  createComputed(() => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    start()?.then(
      (value) => isCurrent && setOutcome({ value }),
      (error: unknown) => isCurrent && setOutcome({ error }),
    );
  });
  function read(): T | undefined {
    const settled = outcome();
    // Thrown where the value is read, a failure reaches that part's boundary.
    if (settled && 'error' in settled) throw settled.error;
    return settled?.value;
  }
  return read;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<{ default: Component<Props> }>): Component<Props> {
  let loaded: Component<Props> | undefined;
  return (props) => {
    const fetched = usePromise(() => (loaded ? undefined : load().then((module) => (loaded = module.default))));
    return (
      <Show when={fetched() ?? loaded} keyed>
        {(Loaded) => <Loaded {...props} />}
      </Show>
    );
  };
}
