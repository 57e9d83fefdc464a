// Plain checks in place of Valibot's pipes and unions, which would add 1 kB to the first load.
import * as v from 'valibot';

const numberUpTo = (most: number, isAllowed: (value: unknown) => boolean = Number.isFinite) =>
  v.custom<number>((value) => isAllowed(value) && (value as number) >= 0 && (value as number) <= most);

export const countUpTo = (most: number) => numberUpTo(most, Number.isInteger);

export const Count = countUpTo(Infinity);

/** Milliseconds, within the range of a Date: a length of time, or a moment counted from 1970. */
export const Time = numberUpTo(8.64e15);

export const textLike = (pattern: RegExp) =>
  v.custom<string>((value) => typeof value === 'string' && pattern.test(value));

/** Ids become parts of storage keys. */
export const Id = textLike(/^[a-z0-9]{1,40}$/);

/** Only their shape: the engine checks their meaning. */
export const Options = v.custom<{ seed: string } & Record<string, string | number>>(
  (value) =>
    typeof (value as { seed?: unknown } | null)?.seed === 'string' &&
    Object.values(value as object).every((option) => typeof option === 'string' || typeof option === 'number'),
);
