import { createFormat } from '../format.ts';

export const { number, plural, date, day, percent } = createFormat('en-GB');

export const points = (count: number): string => plural(count, { one: '# point', other: '# points' });

export const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });

/** Turns one of the engine's phrases into a sentence. */
export const sentence = (phrase: string): string =>
  phrase.charAt(0).toUpperCase() + phrase.slice(1) + (/[.!?]$/.test(phrase) ? '' : '.');
