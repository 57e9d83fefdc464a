import { modeSlot } from '../../base/routes.ts';
import type { Mode, SetupField } from '../../play/modes.ts';
import type { Settings } from '../settings/settings.ts';

/** What the player chose for a mode's next deal. A derived store can read it. */
export interface Setups {
  /** By field. */
  of(game: string, mode: Mode): Partial<Record<SetupField['name'], number>>;
  choose(game: string, mode: Mode, name: SetupField['name'], value: number): void;
}

/** Each mode has its own, so that limits chosen for a random board do not follow the player to a fixed one. */
const keyOf = (game: string, mode: Mode) => (mode.deal === 'fresh' ? game : modeSlot(game, mode.id));

export function createSetups(settings: Settings): Setups {
  return {
    of(game, mode) {
      const stored = settings.get().setups[keyOf(game, mode)];
      const chosen = ({ name, values }: SetupField) => values.find((value) => value === stored?.[name]);
      return Object.fromEntries((mode.setup ?? []).map((field) => [field.name, chosen(field) ?? field.initial]));
    },
    choose(game, mode, name, value) {
      const { setups } = settings.get();
      const key = keyOf(game, mode);
      settings.change({ setups: { ...setups, [key]: { ...setups[key], [name]: value } } });
    },
  };
}
