import { derive } from '../../core/store.ts';
import { choice } from '../../core/view.ts';
import type { Preferences } from '../../features/settings/settings.ts';
import type { Context } from '../context.ts';
import type { Content } from './host.ts';
import type { DialogView, Section } from './views.ts';

export function create({ settings, platform }: Context): Content {
  function section<Name extends keyof Preferences>(
    name: Name,
    label: string,
    options: readonly (readonly [Preferences[Name], string])[],
    note?: string,
  ): Section {
    const group = choice(label, options, settings.get()[name], (value) => settings.change({ [name]: value }));
    return { ...group, heading: label, className: 'segments', note };
  }

  const view = derive([settings, platform.prefersStillness], (): DialogView => ({
    kind: 'choices',
    sections: [
      section('theme', 'Theme', [
        ['system', 'System'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ]),
      section(
        'motion',
        'Animation',
        [
          ['off', 'Off'],
          ['fast', 'Fast'],
          ['normal', 'Normal'],
          ['slow', 'Slow'],
        ],
        platform.prefersStillness.get() ? 'Your device asks for reduced motion, so animation is off.' : undefined,
      ),
      section('showsPad', 'On-screen arrow keys', [
        [false, 'Hidden'],
        [true, 'Shown'],
      ]),
      section(
        'allowsAssists',
        'Assists',
        [
          [true, 'Allowed'],
          [false, 'No assists'],
        ],
        '“No assists” hides undo, hints and auto-play.',
      ),
    ],
  }));
  return { title: 'Settings', view };
}
