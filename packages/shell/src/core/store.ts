export type Unsubscribe = () => void;

/** All that a framework needs: `get` returns the same object until the value changes. */
export interface Store<T> {
  get(): T;
  subscribe(listener: () => void): Unsubscribe;
}

export interface WritableStore<T> extends Store<T> {
  set(value: T): void;
}

export interface Emitter<T> {
  emit(event: T): void;
  subscribe(listener: (event: T) => void): Unsubscribe;
}

export function createEmitter<T = void>(): Emitter<T> {
  const listeners = new Set<(event: T) => void>();
  return {
    emit(event) {
      // A copy, so that a listener added by this event does not hear it.
      for (const listener of Array.from(listeners)) if (listeners.has(listener)) listener(event);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function createStore<T>(initial: T): WritableStore<T> {
  const changes = createEmitter();
  let current = initial;
  return {
    get: () => current,
    subscribe: changes.subscribe,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      changes.emit();
    },
  };
}

/** A value worked out from other stores, only when read and only when one of them changed. It needs no disposal. */
export function derive<T>(sources: readonly Store<unknown>[], compute: () => T): Store<T> {
  let cached: { inputs: unknown[]; value: T } | undefined;
  return {
    get() {
      const inputs = sources.map((source) => source.get());
      if (!cached?.inputs.every((input, index) => Object.is(input, inputs[index]))) {
        cached = { inputs, value: compute() };
      }
      return cached.value;
    },
    subscribe: (listener) => together(...sources.map((source) => source.subscribe(() => listener()))),
  };
}

export function together(...stops: readonly Unsubscribe[]): Unsubscribe {
  return () => stops.forEach((stop) => stop());
}
