const grouped = new Intl.NumberFormat('en');

export const formatNumber = (value: number): string => grouped.format(value);

export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns one of the engine's phrases into a sentence. */
export const sentence = (phrase: string): string => capitalise(phrase) + (/[.!?]$/.test(phrase) ? '' : '.');

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

export const formatDay = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
