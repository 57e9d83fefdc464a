import { sentence } from '../core/format.ts';
import { HOME } from '../core/routes.ts';
import type { Action } from '../core/view.ts';
import type { ProblemScreen } from './screens.ts';

export const problemScreen = (heading: string, cause: string, ...remedies: Action[]): ProblemScreen => ({
  kind: 'problem',
  title: 'Tiletrio',
  heading,
  cause: `${sentence(cause)} Your saved games are untouched.`,
  actions: [...remedies, { label: 'All games', href: HOME, className: remedies.length > 0 ? '' : 'primary' }],
});

export const badLink = (cause: string): ProblemScreen => problemScreen('This link does not work', cause);
