import type { GameEvent } from '@tiletrio/engine/core';
import type { Look } from './definition.ts';

const LAST_SHADE = 17;

/** Tiles and cards share one ramp of colours, and shrink their digits to fit. */
export function numberLook(value: number, kind: string): Look {
  const text = String(value);
  return {
    text,
    className: `${kind} shade-${Math.min(Math.log2(value), LAST_SHADE)} digits-${Math.min(text.length, 10)}`,
  };
}

/** "Made 8 and 16. ", or nothing. */
export function narrateMerges(events: readonly GameEvent[], joiner: string): string {
  const made = events.flatMap((event) => (event.type === 'merged' ? [event.value] : []));
  return made.length > 0 ? `Made ${made.join(joiner)}. ` : '';
}
