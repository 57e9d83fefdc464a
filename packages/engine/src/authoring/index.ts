export { attempt, fail, gameOver, orThrow } from '../errors.ts';
export { moveText, notAMove, positionText, readValues } from '../notation.ts';
export { isRecord, readFields, readSeed, readWholeNumber } from '../options.ts';
export { checkGame, type CheckOptions } from './check.ts';
