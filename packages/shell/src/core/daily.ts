import { twoDigits } from './format.ts';

const DAILY = /^daily-(\d{4})-(\d\d)-(\d\d)$/;

/** The seed, and the mode's id, of the daily for the player's own calendar day. */
export function dailyId(time: number, daysLater = 0): string {
  const day = new Date(midnight(time, daysLater));
  return `daily-${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
}

/** Counts in calendar days, which are not all 24 hours long. */
export function midnight(time: number, daysLater: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater).getTime();
}

/** Noon on a daily's day, or undefined when the id is not a daily's. */
export function dayOfDaily(id: string): number | undefined {
  const [, year, month, day] = DAILY.exec(id) ?? [];
  return year === undefined ? undefined : new Date(Number(year), Number(month) - 1, Number(day), 12).getTime();
}

export const isDaily = (id: string): boolean => DAILY.test(id);
