// Who is ahead, and by how much. Every table, chart and sentence asks here, so a run that failed its checks names no one.
import type { Comparison, Control, Results, Side } from './results.ts';
import { rank, rounded } from './statistics.ts';

export const MEANING_OF_UNCLEAR =
  '“None clear” does not mean equal: neither side was steadily more than 5% ahead, ' +
  'and a real difference could hide in the noise.';

/** Reasons to distrust a run. */
export function warningsOf({ wasHidden, controls }: Results): string[] {
  const failed = (kind: Control['kind']) => controls.some((control) => control.kind === kind && !control.passed);
  return [
    wasHidden && 'The tab was hidden during this run, and browsers slow a hidden tab down.',
    failed('twin') && 'An app did not tie steadily with a copy of itself, so this run’s differences may be chance.',
    failed('slowed') && 'A copy made twice as slow did not measure so: this run was too noisy to be trusted.',
  ].filter((warning) => warning !== false);
}

export const isTrusted = (results: Results): boolean => warningsOf(results).length === 0;

/**
 * By how many percent the second figure is above the first, or 0 if they do not clearly differ. The rounds decide
 * whether they do. The size comes from the two figures as they are shown, so that a reader can check it.
 */
export function changeOf(results: Results, from: Side, to: Side): number {
  const [lower, higher] = (isTrusted(results) && rank([from, to])) || [];
  if (!lower || !higher || lower.median >= higher.median) return 0;
  return Math.round(100 * (rounded(to.median) / rounded(from.median) - 1));
}

/** The app that is clearly lower, if either is. */
export function leadOf(results: Results, { sides: [a, b] }: Comparison) {
  const [ahead, behind] = a.median < b.median ? [a, b] : [b, a];
  const percent = -changeOf(results, behind, ahead);
  return percent > 0 ? { ahead, behind, percent } : undefined;
}

export function describeDifference(results: Results, comparison: Comparison): string {
  if (!isTrusted(results)) return 'Not judged';
  const lead = leadOf(results, comparison);
  if (lead) return `${lead.ahead.name} ${lead.percent}% lower`;
  return comparison.sides[0].samples.length === 1 ? 'The same' : 'None clear';
}
