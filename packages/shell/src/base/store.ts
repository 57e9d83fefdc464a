import { batch, computed, effect, signal, untracked } from '@preact/signals-core';

export type Unsubscribe = () => void;

/** All that a framework needs: `get` returns the same object until the value changes. */
export interface Store<T> {
  get(): T;
  subscribe(listener: () => void): Unsubscribe;
}

export interface WritableStore<T> extends Store<T> {
  set(value: T): void;
}

function storeOf<T>(source: { readonly value: T }): Store<T> {
  const get = () => source.value;
  return {
    get,
    subscribe(listener) {
      let isFirstRun = true;
      return effect(() => {
        get();
        if (!isFirstRun) untracked(listener);
        isFirstRun = false;
      });
    },
  };
}

export function createStore<T>(initial: T): WritableStore<T> {
  const source = signal(initial);
  return { ...storeOf(source), set: (value) => void (source.value = value) };
}

/** A value worked out from whatever stores `compute` reads. It has no effects, and needs no disposal. */
export const derive = <T>(compute: () => T): Store<T> => storeOf(computed(compute));

/** As `derive`, but keeps the last object while its fields are the same, so that nothing renders again. */
export function deriveFields<T extends object>(compute: () => T): Store<T> {
  let last: T | undefined;
  return derive(() => {
    const next = compute();
    const isSame = last && (Object.keys(next) as (keyof T)[]).every((name) => last?.[name] === next[name]);
    return last && isSame ? last : (last = next);
  });
}

/** Runs `task` now, and again whenever a store that it read changes. */
export const watch: (task: () => void) => Unsubscribe = effect;

/** Tells listeners once, after all of `work`'s changes. */
export const inOneStep: <T>(work: () => T) => T = batch;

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

export function together(...stops: readonly Unsubscribe[]): Unsubscribe {
  return () => stops.forEach((stop) => stop());
}
