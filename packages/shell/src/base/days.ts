/** A date of the player's own calendar, as YYYY-MM-DD. Days sort as text. */
export type Day = string;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Counts in calendar days, which are not all 24 hours long. */
export function midnight(time: number, daysLater: number): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

export function dayAt(time: number, daysLater = 0): Day {
  const date = new Date(midnight(time, daysLater));
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export const noonOf = (day: Day): number => new Date(`${day}T12:00`).getTime();

export const addDays = (day: Day, days: number): Day => dayAt(noonOf(day), days);

export const daysFrom = (first: Day, last: Day): number => (Date.parse(last) - Date.parse(first)) / 86_400_000;

/** From 0, for Monday, to 6. */
export const weekday = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

/** A daily's seed, which is also its mode's id. */
export const dailyId = (day: Day): string => `daily-${day}`;

/** Undefined when the id is not that of a real day's daily. */
export function dayOfDaily(id: string): Day | undefined {
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(id)?.[1];
  return day !== undefined && addDays(day, 0) === day ? day : undefined;
}
