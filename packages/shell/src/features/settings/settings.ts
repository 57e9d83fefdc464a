import { isSame } from '../../base/compare.ts';
import { parseJson } from '../../base/json.ts';
import { derive, watch, type Store } from '../../base/store.ts';
import type { KeyValueStorage, Platform } from '../../platform/platform.ts';
import type { FactOf } from '../../storage/fact-schemas.ts';
import type { Facts } from '../../storage/facts.ts';
import { PREFIX } from '../../storage/journal.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const TILE_SETS = ['glaze', 'garden', 'paper', 'neon'] as const;
export const MOTIONS = ['off', 'fast', 'normal', 'slow'] as const;
export const SWITCHES = [
  'playsSound',
  'vibrates',
  'showsPad',
  'showsClock',
  'showsMoves',
  'allowsAssists',
  'asksBeforeAssists',
] as const;

export const DEFAULTS = {
  theme: 'system' as (typeof THEMES)[number],
  tiles: 'glaze' as (typeof TILE_SETS)[number],
  motion: 'normal' as (typeof MOTIONS)[number],
  showsPad: false,
  showsClock: true,
  showsMoves: false,
  playsSound: false,
  vibrates: true,
  allowsAssists: true,
  /** Whether to ask before an assist makes a game unranked. */
  asksBeforeAssists: true,
  /** A language's tag, or empty to follow the browser. */
  language: '',
  /** The name last given to a result. */
  name: '',
  /** The name that friends see. Unlike `name`, it enters no leaderboard. */
  nickname: '',
  /** By game: the mode to resume. */
  lastModes: {} as Readonly<Record<string, string>>,
  /** By mode and field: what was chosen before a deal. */
  setups: {} as Readonly<Record<string, Readonly<Record<string, number>>>>,
  /** By id: the coach's lessons that are finished. */
  lessons: {} as Readonly<Record<string, boolean>>,
};

export type Preferences = Readonly<typeof DEFAULTS>;

/** The settings that take only some values. Any other takes those of its default's type. */
const LISTS: Partial<Record<string, readonly unknown[]>> = { theme: THEMES, tiles: TILE_SETS, motion: MOTIONS };

/** The settings that are one choice for each entry, as `lastModes.2048` is, with the type of an entry. */
const TABLES: Partial<Record<string, string>> = { lastModes: 'string', setups: 'object', lessons: 'boolean' };

export type Choice = readonly [id: string, value: FactOf<'choice'>['value']];

export const choicesIn = (settings: object): Choice[] =>
  Object.entries(settings).flatMap(([name, value]): Choice[] =>
    TABLES[name] ? Object.entries(value as object).map(([key, entry]) => [`${name}.${key}`, entry]) : [[name, value]],
  );

/** A choice that this version does not offer is passed over. */
function preferencesOf(choices: readonly Choice[]): Preferences {
  const chosen: Record<string, unknown> = { ...DEFAULTS };
  for (const [id, value] of choices) {
    const [name = '', key] = id.split('.');
    if (key === undefined) {
      if (!TABLES[name] && (LISTS[name]?.includes(value) ?? typeof value === typeof chosen[name])) chosen[name] = value;
    } else if (typeof value === TABLES[name]) chosen[name] = { ...(chosen[name] as object), [key]: value };
  }
  return chosen as Preferences;
}

/** A copy of the choices that the first paint needs, which comes before the database has answered. */
export const APPEARANCE = `${PREFIX}appearance`;

export const storedAppearance = (storage: KeyValueStorage): Preferences =>
  preferencesOf(Object.entries(parseJson(storage.get(APPEARANCE)) ?? {}));

export interface Settings extends Store<Preferences> {
  /** Whether the device asks for reduced motion, which overrides the setting. */
  readonly isMotionReduced: Store<boolean>;
  change(change: Partial<Preferences>): void;
  /** How long a slide takes, in milliseconds. */
  stepLength(): number;
}

const STEP_LENGTHS = { off: 0, fast: 60, normal: 100, slow: 180 };

type Needs = { facts: Facts } & Pick<Platform, 'storage' | 'prefersReducedMotion' | 'setAppearance'>;

export function createSettings({ facts, storage, prefersReducedMotion, setAppearance }: Needs): Settings {
  const before = choicesIn(storedAppearance(storage));
  const preferences = derive(() =>
    preferencesOf([...before, ...facts.all('choice').map(({ id, value }): Choice => [id, value])]),
  );
  const stepLength = () => (prefersReducedMotion.get() ? 0 : STEP_LENGTHS[preferences.get().motion]);
  watch(() => {
    const { theme, tiles, motion } = preferences.get();
    setAppearance(theme, stepLength(), tiles);
    storage.set(APPEARANCE, JSON.stringify({ theme, tiles, motion }));
  });

  return {
    ...preferences,
    isMotionReduced: prefersReducedMotion,
    stepLength,
    change: (change) =>
      facts.save(
        ...choicesIn(change).flatMap(([id, value]) => {
          const earlier = facts.get('choice', id);
          return isSame(value, earlier?.value)
            ? []
            : { kind: 'choice' as const, id, value, at: facts.timeAfter(earlier) };
        }),
      ),
  };
}
