import type { Grade, Review, ReviewedMove } from '@tiletrio/solvers';

export type { Review };

/** The grades that are worth a mark, mildest first. */
export const SLIPS = ['inaccuracy', 'mistake', 'blunder'] as const;

export type Slip = (typeof SLIPS)[number];

export const isSlip = (grade: Grade): grade is Slip => SLIPS.some((slip) => slip === grade);

export const countOf = ({ moves }: Review, slip: Slip): number => moves.filter(({ grade }) => grade === slip).length;

/** The first of this grade after a move, going round at the end. */
export function nextSlip({ moves }: Review, slip: Slip, after: number): ReviewedMove | undefined {
  const found = moves.filter(({ grade }) => grade === slip);
  return found.find(({ index }) => index > after) ?? found[0];
}

/** The costliest slips, in the order in which they were played. */
export const worstSlips = ({ moves }: Review, most: number): ReviewedMove[] =>
  moves
    .filter(({ grade }) => isSlip(grade))
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, most)
    .toSorted((a, b) => a.index - b.index);
