import * as v from 'valibot';
import type { Records } from '../../core/records.ts';
import { derive, type Store } from '../../core/store.ts';
import type { Platform } from '../../platform/platform.ts';

export const PreferencesSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  motion: v.picklist(['off', 'fast', 'normal', 'slow']),
  showsPad: v.boolean(),
  allowsAssists: v.boolean(),
  toldOfAssists: v.boolean(),
  /** By game: the mode to resume. */
  lastModes: v.record(v.string(), v.string()),
  /** By game and field: what was chosen before a deal. */
  setups: v.record(v.string(), v.record(v.string(), v.number())),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export interface Settings extends Store<Preferences> {
  change(change: Partial<Preferences>): void;
  /** How long a slide takes, in milliseconds. */
  stepLength(): number;
}

const KEY = 'settings';

const DEFAULTS: Preferences = {
  theme: 'system',
  motion: 'normal',
  showsPad: false,
  allowsAssists: true,
  toldOfAssists: false,
  lastModes: {},
  setups: {},
};

const STEP_LENGTHS = { off: 0, fast: 60, normal: 100, slow: 180 };

export function createSettings(records: Records, platform: Platform): Settings {
  const preferences = derive([records.watch(KEY)], () => records.read(KEY, PreferencesSchema) ?? DEFAULTS);
  const stepLength = () => (platform.prefersStillness.get() ? 0 : STEP_LENGTHS[preferences.get().motion]);
  const apply = () => platform.setAppearance(preferences.get().theme, stepLength());

  preferences.subscribe(apply);
  platform.prefersStillness.subscribe(apply);
  apply();

  return { ...preferences, stepLength, change: (change) => records.write(KEY, { ...preferences.get(), ...change }) };
}
