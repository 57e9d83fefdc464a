import { dayOfDaily } from './daily.ts';
import type { GameCover, GameDefinition, Mode } from './definition.ts';
import { formatDay, plural } from './format.ts';

export const CLASSIC = 'classic';

/** Games from a link, and games played on from a replay, belong to no mode of their game. */
export const LINK = 'link';
export const PRACTICE = 'practice';

export function findMode(definition: GameDefinition, id: string): Mode | undefined {
  const day = dayOfDaily(id);
  if (day === undefined) return definition.modes.find((mode) => mode.id === id);
  return {
    id,
    label: `Daily, ${formatDay(day)}`,
    detail: 'One deal a day, the same for everyone',
    options: { seed: id },
  };
}

export const modeLabel = (definition: GameDefinition, id: string): string =>
  findMode(definition, id)?.label ?? (id === LINK ? 'From a link' : 'Practice');

export const describeScore = ({ isPuzzle }: GameCover, score: number): string =>
  plural(score, isPuzzle ? 'move' : 'point');

/** Three for par, two for within a quarter of it, one for any solution. */
export const starsFor = (moves: number, par: number): number =>
  moves <= par ? 3 : moves <= Math.ceil(par * 1.25) ? 2 : 1;

export const drawStars = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);
