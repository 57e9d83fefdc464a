/** Where a trend's points and the marks of its value axis lie, in percent from the top left of the plot. */
export interface TrendLayout {
  readonly points: readonly { readonly x: number; readonly y: number }[];
  readonly ticks: readonly { readonly value: number; readonly y: number }[];
  /** The points, as a polyline takes them. */
  readonly line: string;
}

const MOST_STEPS = 4;

/** The smallest whole step of 1, 2, 2.5 or 5 times a power of ten that reaches `highest` in a few steps. */
function stepFor(highest: number): number {
  const least = Math.max(1, highest / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 2.5, 5, 10].map((factor) => factor * power).find((step) => step >= least && Number.isInteger(step))!;
}

const percent = (share: number) => Math.round(share * 10_000) / 100;

/** The axis runs from 0 to `top`, or to a round number that holds every value. */
export function layOutTrend(values: readonly number[], top = Math.max(2, ...values)): TrendLayout {
  const step = stepFor(top);
  const steps = Math.ceil(top / step);
  const yOf = (value: number) => percent(1 - value / (step * steps));
  const points = values.map((value, index) => ({ x: percent((index + 0.5) / values.length), y: yOf(value) }));
  return {
    points,
    ticks: Array.from({ length: steps + 1 }, (_, index) => ({ value: index * step, y: yOf(index * step) })),
    line: points.map(({ x, y }) => `${x},${y}`).join(' '),
  };
}

/** The point under the pointer, of those that share an element's width equally. */
export function pointAt(clientX: number, plot: Element, count: number): number {
  const { left, width } = plot.getBoundingClientRect();
  return Math.min(count - 1, Math.max(0, Math.floor(((clientX - left) / width) * count)));
}
