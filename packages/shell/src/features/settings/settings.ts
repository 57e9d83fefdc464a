import * as v from 'valibot';
import { derive, watch, type Store } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import { recordKind, type Records } from '../../storage/records.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const MOTIONS = ['off', 'fast', 'normal', 'slow'] as const;
export const SWITCHES = [
  'playsSound',
  'vibrates',
  'showsPad',
  'showsClock',
  'allowsAssists',
  'asksBeforeAssists',
] as const;

const PreferencesSchema = v.object({
  theme: v.optional(v.picklist(THEMES), 'system'),
  motion: v.optional(v.picklist(MOTIONS), 'normal'),
  showsPad: v.optional(v.boolean(), false),
  showsClock: v.optional(v.boolean(), true),
  playsSound: v.optional(v.boolean(), false),
  vibrates: v.optional(v.boolean(), true),
  allowsAssists: v.optional(v.boolean(), true),
  /** Whether to ask before an assist makes a game unranked. */
  asksBeforeAssists: v.optional(v.boolean(), true),
  /** Unused, but without it an open tab of the first release would take this record for a damaged one. */
  toldOfAssists: v.optional(v.boolean(), false),
  /** A language's tag, or empty to follow the browser. */
  language: v.optional(v.string(), ''),
  /** By game: the mode to resume. */
  lastModes: v.optional(v.record(v.string(), v.string()), {}),
  /** By mode and field: what was chosen before a deal. */
  setups: v.optional(v.record(v.string(), v.record(v.string(), v.number())), {}),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export const DEFAULTS = v.safeParse(PreferencesSchema, {}).output as Preferences;

export const SETTINGS = recordKind('settings', 1, PreferencesSchema);

export interface Settings extends Store<Preferences> {
  /** Whether the device asks for reduced motion, which overrides the setting. */
  readonly isMotionReduced: Store<boolean>;
  change(change: Partial<Preferences>): void;
  /** How long a slide takes, in milliseconds. */
  stepLength(): number;
}

const STEP_LENGTHS = { off: 0, fast: 60, normal: 100, slow: 180 };

type Needs = { records: Records } & Pick<Platform, 'prefersReducedMotion' | 'setAppearance'>;

export function createSettings({ records, prefersReducedMotion, setAppearance }: Needs): Settings {
  const preferences = derive(() => records.read(SETTINGS) ?? DEFAULTS);
  const stepLength = () => (prefersReducedMotion.get() ? 0 : STEP_LENGTHS[preferences.get().motion]);
  watch(() => setAppearance(preferences.get().theme, stepLength()));

  return {
    ...preferences,
    isMotionReduced: prefersReducedMotion,
    stepLength,
    change: (change) => records.write(SETTINGS, { ...preferences.get(), ...change }),
  };
}
