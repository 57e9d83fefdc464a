// Names in every language for which Unicode's CLDR lists exemplar letters.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseName } from './names.ts';

const LOCALES = join(createRequire(import.meta.url).resolve('cldr-misc-full/package.json'), '../main');

/** An exemplar set is written as `[a b {ch} \u0301]`. */
function exemplarsOf(locale) {
  const { main } = JSON.parse(readFileSync(join(LOCALES, locale, 'characters.json'), 'utf8'));
  const set = main[locale].characters.exemplarCharacters
    .slice(1, -1)
    .replace(/\\u([\da-f]{4})|\\U([\da-f]{8})/gi, (_, short, long) =>
      String.fromCodePoint(parseInt(short ?? long, 16)),
    );
  return (set.match(/\{.*?\}|[^\s\\]/gu) ?? []).map((unit) => unit.replace(/[{}]/g, ''));
}

const locales = readdirSync(LOCALES);
const refusedOf = (names) => [...new Set(names)].filter((name) => !parseName(name).ok);

test('every exemplar letter is a name, and every mark can follow a letter of its language', () => {
  const names = locales.flatMap((locale) => {
    const units = exemplarsOf(locale);
    const letter = units.find((unit) => /^\p{L}/u.test(unit));
    return units.map((unit) => (/^\p{L}/u.test(unit) ? unit : letter + unit));
  });
  expect(new Set(names).size).toBeGreaterThan(15_000);
  expect(refusedOf(names)).toEqual([]);
});

test("each language's own words for a dozen countries are names", () => {
  const countries = 'MM TH KH LA IN LK NP BT IR ET GE KR'.split(' ');
  const words = Intl.DisplayNames.supportedLocalesOf(locales).flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'region' });
    return countries.flatMap((country) => names.of(country).split(' '));
  });
  expect(words).toContain('မြန်မာ');
  expect(refusedOf(words)).toEqual([]);
});
