import { APPS, VARIANT_NAMES } from '../apps.ts';
import type { Builds, Comparison, Metric } from './results.ts';
import { estimate } from './statistics.ts';

const PARTS = { download: 'total', framework: 'framework', components: 'app', shared: 'shared' } as const;

/** The builds' bytes as comparisons, each of one exact sample. */
export function sizesOf({ apps, boards }: Builds): Comparison[] {
  const side = (app: keyof typeof boards, bytes: number) => ({ app, name: app, ...estimate([bytes]) });
  const pair = (bytesOf: (app: keyof typeof apps) => number) =>
    [side(APPS[0], bytesOf(APPS[0])), side(APPS[1], bytesOf(APPS[1]))] as const;
  return [
    ...Object.entries(PARTS).map(([metric, part]) => ({
      metric: metric as Metric,
      count: 1,
      sides: pair((app) => apps[app][part]),
      others: [],
    })),
    {
      metric: 'boardFramework',
      count: 1,
      sides: pair((app) => boards[app]),
      others: VARIANT_NAMES.map((variant) => side(variant, boards[variant])),
    },
  ];
}
