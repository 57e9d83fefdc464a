import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Ids become parts of storage keys. */
export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,40}$/));

/** Milliseconds since 1970, within the range of a Date. */
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** Only their shape: the engine checks their meaning. */
export const Options = v.objectWithRest({ seed: v.string() }, v.union([v.string(), v.number()]));
