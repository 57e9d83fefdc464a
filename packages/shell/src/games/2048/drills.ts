import type { Options } from '../../play/modes.ts';

/** A game that starts at the hard part. */
interface Drill {
  readonly options: Options & { readonly position: string; readonly target: number };
  /** About how many moves it takes. */
  readonly moves: number;
}

export const DRILLS: readonly Drill[] = [
  { options: { position: '. . . ./. . . ./. . . 2/1024 512 256 128', target: 2048 }, moves: 70 },
  { options: { position: '. . . ./. . . ./. . . 2/2048 1024 512 256', target: 4096 }, moves: 130 },
  { options: { position: '. . . ./. . . ./. 2 128 256/4096 2048 1024 512', target: 8192 }, moves: 70 },
  { options: { position: '. . . ./. . . ./. . . 2/4096 2048 1024 512', target: 8192 }, moves: 250 },
];

export const drillOf = ({ position, target }: Partial<Options>): Drill | undefined =>
  DRILLS.find(({ options }) => options.position === position && options.target === target);
