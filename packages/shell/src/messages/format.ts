import { noonOf, type Day } from '../base/days.ts';

/** A phrase for each plural form of a language. `#` stands for the count. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** What a catalogue writes its numbers, plurals and dates with. */
export function createFormat(locale: string) {
  const grouped = new Intl.NumberFormat(locale);
  const plurals = new Intl.PluralRules(locale);
  const number = (value: number): string => grouped.format(value);
  const date = (time: number, options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' }): string =>
    new Date(time).toLocaleDateString(locale, options);
  return {
    number,
    date,
    day: (day: Day, options?: Intl.DateTimeFormatOptions): string => date(noonOf(day), options),
    plural: (count: number, forms: Forms): string =>
      (forms[plurals.select(count)] ?? forms.other).replace('#', number(count)),
    percent: (share: number): string => share.toLocaleString(locale, { style: 'percent' }),
  };
}

/** As a stopwatch shows it, in any language. */
export function clockTime(seconds: number): string {
  const twoDigits = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}
