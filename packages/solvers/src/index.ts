export { createAdvisor } from './advisor.ts';
export { solveColourSort, type SolveResult } from './colour-sort/solve.ts';
export { reviewGame, type Grade, type Review, type ReviewedMove, type ReviewOptions } from './review.ts';
export type { Advisor, Advisors, RankedMove } from './types.ts';
