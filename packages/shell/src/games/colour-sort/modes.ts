import { CLASSIC_POSITION } from '@tiletrio/engine/colour-sort';
import type { GameDefinition, SetupField } from '../../core/definition.ts';
import levels from './levels.json';

const LIMITS = ['moveLimit', 'timeLimit'];

export const modes: GameDefinition['modes'] = [
  {
    id: 'classic',
    label: 'Classic',
    detail: 'The original board',
    options: { seed: 'classic', position: CLASSIC_POSITION },
    par: 28,
    tunable: LIMITS,
    setupLabel: 'Classic board with these limits',
  },
  {
    id: 'random',
    label: 'Random',
    detail: 'A new board, your size',
    options: {},
    tunable: ['colours', 'height', 'helpers', ...LIMITS],
    setupLabel: 'Deal a random board',
  },
  ...levels.map(({ position, par }, index) => ({
    id: `level-${index + 1}`,
    label: `Level ${index + 1}`,
    detail: `Par ${par}`,
    options: { seed: 'level', position },
    par,
    isLevel: true,
  })),
];

const counts = (...values: number[]) => values.map((value) => [value, String(value)] as const);

export const setup: readonly SetupField[] = [
  { name: 'colours', label: 'Colours', initial: 5, options: counts(3, 4, 5, 6, 7), splitsBest: true },
  { name: 'height', label: 'Height', initial: 4, options: counts(3, 4, 5, 6), splitsBest: true },
  { name: 'helpers', label: 'Helpers', initial: 2, options: counts(1, 2), splitsBest: true },
  { name: 'moveLimit', label: 'Move limit', initial: 0, options: [[0, 'None'], ...counts(20, 35, 50, 80, 120)] },
  {
    name: 'timeLimit',
    label: 'Time limit',
    initial: 0,
    options: [[0, 'None'], ...[1, 2, 5, 10].map((minutes) => [minutes * 60, `${minutes} min`] as const)],
  },
];
