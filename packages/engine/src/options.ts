import { describe, EngineError, type Refusal } from './errors.ts';

const MAX_SEED_LENGTH = 200;
/** The largest power of two that is a safe integer. */
const MAX_POWER = 2 ** 52;

type Fields = Readonly<Record<string, unknown>>;

/** Whether a value is an object, and not a list or null. */
export function isRecord(input: unknown): input is Fields {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

function refuse(message: string, option?: Refusal['option']): never {
  throw new EngineError('bad-option', message, option);
}

/** Throws an `EngineError` unless the input is an object with no options but `seed`, `position` and `names`. */
export function readFields(input: unknown, names: readonly string[]): Fields {
  if (!isRecord(input)) refuse(`options must be an object with a seed, not ${describe(input)}`);
  const known = ['seed', ...names, 'position'];
  const unknown = Object.keys(input).find((name) => !known.includes(name));
  if (unknown !== undefined)
    refuse(`there is no option ${describe(unknown)}; the options are ${known.join(', ')}`, { name: unknown });
  return input;
}

/** The seed as text. Throws an `EngineError` if it is missing, of the wrong kind or too long. */
export function readSeed({ seed }: Fields): string {
  if (typeof seed === 'number' && Number.isFinite(seed)) return String(seed);
  if (seed === undefined) refuse('seed is missing', { name: 'seed' });
  if (typeof seed !== 'string') refuse(`seed must be text or a finite number, not ${describe(seed)}`, { name: 'seed' });
  // A character takes one or two code units, so only the lengths in between need counting.
  if (seed.length > 2 * MAX_SEED_LENGTH || Array.from(seed).length > MAX_SEED_LENGTH) {
    refuse(`seed must be at most ${MAX_SEED_LENGTH} characters`, { name: 'seed' });
  }
  return seed;
}

/** A whole number, or one written in digits; NaN for anything else. */
export function toWholeNumber(value: unknown): number {
  const number = typeof value === 'string' && /^\d{1,16}$/.test(value.trim()) ? Number(value) : value;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return typeof number === 'number' && Number.isSafeInteger(number) ? number + 0 : NaN;
}

export function isPowerOfTwo(value: number, least: number): boolean {
  let power = least;
  while (power < value && power < MAX_POWER) power *= 2;
  return power === value;
}

/** An option given as a number or in digits; undefined if it is left out. Throws an `EngineError` if out of range. */
export function readWholeNumber(fields: Fields, name: string, least: number, most = Infinity): number | undefined {
  if (fields[name] === undefined) return undefined;
  const value = toWholeNumber(fields[name]);
  if (value >= least && value <= most) return value;
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  const option = most === Infinity ? { name, least } : { name, least, most };
  return refuse(`${name} must be a whole number${range}, not ${describe(fields[name])}`, option);
}

export function readTarget({ target }: Fields, least: number): number | undefined {
  if (target === undefined) return undefined;
  const value = toWholeNumber(target);
  if (isPowerOfTwo(value, least)) return value;
  return refuse(`target must be a power of two, ${least} or more (up to 2^52), not ${describe(target)}`, {
    name: 'target',
    least,
  });
}

/** For an option that a position also sets: the two have to agree. */
export function agreed(name: string, given: number | undefined, inPosition: number | undefined): number | undefined {
  if (given !== undefined && inPosition !== undefined && given !== inPosition) {
    refuse(`${name} is ${given}, but the position has ${name} ${inPosition}`, { name });
  }
  return given ?? inPosition;
}
