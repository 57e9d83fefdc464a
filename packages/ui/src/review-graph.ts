/** More points or marks than these cannot be told apart on a phone. */
const MOST_POINTS = 300;
export const MOST_MARKS = 40;

/** Where the position after `cursor` moves lies along the graph, from 0 to 100. */
export const along = (cursor: number, length: number): string => ((cursor / Math.max(1, length)) * 100).toFixed(2);

const down = (standing: number): string => (100 - standing * 100).toFixed(2);

/** A mark stands at the position in which its move was chosen. */
export const markStyle = (standings: readonly number[], index: number) => ({
  '--x': along(index, standings.length),
  '--y': down(standings[Math.max(0, index - 1)] ?? 0),
});

/** The line through how the player stood after each move, and the area under it, in a 100 by 100 box. */
export function graphPaths(standings: readonly number[]): { line: string; area: string } {
  const { length } = standings;
  const stride = Math.ceil(length / MOST_POINTS);
  const points = [`0 ${down(standings[0] ?? 0)}`];
  for (let from = 0; from < length; from += stride) {
    // The lowest of each stretch, so that a narrow escape still shows.
    const stretch = standings.slice(from, from + stride);
    points.push(`${along(from + stretch.length, length)} ${down(Math.min(...stretch))}`);
  }
  const trace = points.join('L');
  return { line: `M${trace}`, area: `M0 100L${trace}L100 100z` };
}
