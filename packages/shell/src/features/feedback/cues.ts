import type { GameEvent } from '@tiletrio/engine/core';
import type { Tone } from '../../platform/platform.ts';

/** A sound, and how long to vibrate, as on and off times in milliseconds. */
export interface Cue {
  readonly tones: readonly Tone[];
  readonly vibration?: readonly number[];
}

/** A pentatonic scale up from middle C, so that any notes that meet agree. */
function note(step: number): number {
  const semitones = 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5]!;
  return 261.63 * 2 ** (semitones / 12);
}

const chime = (steps: readonly number[], gap: number, volume = 0.07): Tone[] =>
  steps.map((step, index) => ({ pitch: note(step), at: index * gap, length: 0.45, volume }));

const SLIDE: Tone = { pitch: 190, endPitch: 130, at: 0, length: 0.07, volume: 0.05 };

export const REFUSAL: Cue = { tones: [{ pitch: 140, endPitch: 110, at: 0, length: 0.12, volume: 0.05 }] };
export const COLUMN_HOME: Cue = { tones: [SLIDE, ...chime([5, 8], 0.08)], vibration: [18] };
export const MILESTONE: Cue = { tones: chime([8, 10, 12], 0.09, 0.05), vibration: [15, 50, 15] };
export const WIN: Cue = { tones: chime([5, 7, 8, 10, 13, 15], 0.11), vibration: [30, 60, 30, 60, 60] };

/** A merge rises with its tile, and a chain sounds link by link, as it is drawn. `step` is a slide's length in seconds. */
export function moveCue(events: readonly GameEvent[], step: number): Cue {
  const links = new Map<number, number>();
  for (const event of events) {
    if (event.type === 'merged') links.set(event.chain, Math.max(event.value, links.get(event.chain) ?? 0));
  }
  const tones = Array.from(links.values(), (value, index) => ({
    pitch: note(Math.min(Math.log2(value), 17) - 1),
    at: step + index * Math.max(2 * step, 0.08),
    length: 0.25,
    volume: 0.08,
  }));
  return {
    tones: [SLIDE, ...tones],
    vibration: tones.length > 0 ? tones.flatMap(() => [8, 150]).slice(0, -1) : undefined,
  };
}
