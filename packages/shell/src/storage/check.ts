import * as v from 'valibot';
import { SCHEMAS, type Fact } from './fact-schemas.ts';
import { joinRuns } from './merge.ts';

/** A fact of a kind that has changed since this version carries the number of its format. */
const Outline = v.object({ kind: v.string(), id: v.string(), format: v.optional(v.number(), 1) });

type Fault = { readonly kind: 'newer' } | { readonly kind: 'damaged'; readonly place: string };

/** A value from outside as a fact, or why it is none. */
export function checkFact(value: unknown): Fact | Fault {
  const outline = v.safeParse(Outline, value);
  if (!outline.success) return { kind: 'damaged', place: 'kind' };
  const { kind, format } = outline.output;
  if (format > 1 || !Object.hasOwn(SCHEMAS, kind)) return { kind: 'newer' };
  const checked = v.safeParse(SCHEMAS[kind as keyof typeof SCHEMAS], value, { abortEarly: true });
  if (!checked.success) return { kind: 'damaged', place: (v.getDotPath(checked.issues[0]) ?? '').slice(0, 80) };
  const fact = checked.output;
  return fact.kind === 'streak' ? { ...fact, runs: joinRuns(fact.runs) } : fact;
}
