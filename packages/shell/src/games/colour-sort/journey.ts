import type { Journey } from '../../play/definition.ts';
import chapters from './chapters.json';

/** The first thirty levels' pars, for bests that were stored without their stars. They load with no board. */
const FIRST_PARS = [
  3, 6, 8, 10, 12, 14, 16, 18, 20, 21, 22, 24, 26, 28, 30, 31, 33, 35, 36, 37, 39, 41, 42, 43, 44, 46, 48, 51, 57, 62,
];

export const journey: Journey = { chapters, firstPars: FIRST_PARS };
