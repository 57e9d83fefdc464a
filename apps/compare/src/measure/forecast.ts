/** A stage's expected length in milliseconds: what takes as long on any machine, and what grows on a slow one. */
export interface Cost {
  readonly fixed: number;
  readonly work: number;
}

/** Until this much work has been timed, the machine is taken to be partly like the one that the costs came from. */
const PRIOR = 300;

/**
 * The milliseconds that are left, at the pace that this machine has shown so far.
 * `done` counts stages: 2.5 is half-way through the third.
 */
export function timeLeft(costs: readonly Cost[], done: number, elapsed: number): number {
  const sum = (part: keyof Cost, upTo: number) =>
    costs.reduce((total, cost, index) => total + cost[part] * Math.max(0, Math.min(1, upTo - index)), 0);
  const left = (part: keyof Cost) => sum(part, costs.length) - sum(part, done);
  const pace = (Math.max(0, elapsed - sum('fixed', done)) + PRIOR) / (sum('work', done) + PRIOR);
  return left('fixed') + pace * left('work');
}
