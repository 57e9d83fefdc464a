export interface Sample {
  /** The seeds to play, given how many the full benchmark takes. */
  seeds(full: number): string[];
}

/** The result of some work, and the milliseconds of CPU that it took. */
export function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const whole = (value: number) => Math.round(value).toLocaleString('en-GB');

const Z = 1.96;

/** A share with its 95% Wilson interval. */
export function share(hits: number, tries: number): string {
  const centre = (hits + (Z * Z) / 2) / (tries + Z * Z);
  const radius = (Z * Math.sqrt((hits * (tries - hits)) / tries + (Z * Z) / 4)) / (tries + Z * Z);
  const percent = (value: number) => (100 * Math.max(0, value)).toFixed(1);
  return `${percent(hits / tries)}% (${percent(centre - radius)} to ${percent(centre + radius)})`;
}
