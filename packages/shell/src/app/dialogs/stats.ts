import type { GameDefinition } from '../../core/definition.ts';
import { formatNumber, plural } from '../../core/format.ts';
import { describeScore, findMode } from '../../core/modes.ts';
import { derive } from '../../core/store.ts';
import type { Bests, GameResult } from '../../features/stats/stats.ts';
import type { Context } from '../context.ts';
import { createGameTabs } from './game-tabs.ts';
import type { Content, Opening } from './host.ts';
import type { Chart, DialogView, Row } from './views.ts';

const CHARTED = 20;

const orNone = (score: number | undefined) => (score === undefined ? '–' : formatNumber(score));

function chartOf(definition: GameDefinition, results: readonly GameResult[]): Chart | undefined {
  const recent = results.slice(0, CHARTED).toReversed();
  if (recent.length === 0) return undefined;
  const tallest = Math.max(1, ...recent.map(({ score }) => score));
  const bars = recent.map(({ score, won }) => ({
    className: won ? 'bar won' : 'bar',
    style: { '--share': (score / tallest).toFixed(3) },
    label: `${won ? 'Won' : 'Lost'}, ${describeScore(definition, score)}`,
  }));
  return {
    heading: `Last ${recent.length === 1 ? 'game' : plural(recent.length, 'game')}, up to ${describeScore(definition, tallest)}. Solid bars are wins.`,
    description: bars.map(({ label }) => label).join('; '),
    bars,
  };
}

function bestRows(definition: GameDefinition, bests: Bests): Row[] {
  return Object.entries(bests).flatMap(([key, { any, unassisted }]) => {
    const [id = '', query] = key.split('?');
    const mode = id === 'daily' ? { label: 'Daily', isLevel: false } : findMode(definition, id);
    if (!mode || mode.isLevel) return [];
    const variant = Array.from(new URLSearchParams(query), ([name, value]) => `${name} ${value}`);
    return [
      {
        title: [mode.label, ...variant].join(', '),
        detail: `Without assists: ${orNone(unassisted)}`,
        value: formatNumber(any),
      },
    ];
  });
}

export async function create({ stats }: Context, opening: Opening): Promise<Content> {
  const { shown, tabs } = await createGameTabs(opening);
  const view = derive([shown, stats.results], (): DialogView => {
    const definition = shown.get();
    const { id } = definition.game;
    const results = stats.results.get().filter((result) => result.game === id);
    const bests = stats.bests(id).get();
    const best = bests[definition.modes[0].id];
    const rows = bestRows(definition, bests);
    return {
      kind: 'lists',
      tabs: [tabs()],
      figures: [
        { label: 'Played', value: formatNumber(results.length) },
        { label: 'Won', value: formatNumber(results.filter(({ won }) => won).length) },
        { label: 'Daily streak', value: formatNumber(stats.streak(id)) },
        { label: `Best, ${definition.modes[0].label}`, value: orNone(best?.any) },
        { label: 'Without assists', value: orNone(best?.unassisted) },
      ],
      chart: chartOf(definition, results),
      lists: [{ heading: 'Best in each mode', rows, note: rows.length > 0 ? '' : 'Your bests will be listed here.' }],
    };
  });
  return { title: 'Statistics', view };
}
