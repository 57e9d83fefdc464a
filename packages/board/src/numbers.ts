import type { GameEvent } from '@tiletrio/engine/core';
import type { Look } from './view.ts';

const LAST_SHADE = 17;

/** Tiles and cards share one ramp of colours, and shrink their digits to fit. */
export function numberLook(value: number, kind: string): Look {
  const text = String(value);
  return {
    text,
    className: `${kind} shade-${Math.min(Math.log2(value), LAST_SHADE)} digits-${Math.min(text.length, 10)}`,
  };
}

export const mergedValues = (events: readonly GameEvent[]): number[] =>
  events.flatMap((event) => (event.type === 'merged' ? [event.value] : []));

/** What `make` gives for each index from 0 to below `length`. */
export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
