import * as v from 'valibot';
import type { GameDefinition } from '../../core/definition.ts';
import { BestsSchema, KeptReplaySchema, ResultSchema, type Stats } from './stats.ts';

export const exportedStatsFields = {
  results: v.array(v.object({ ...ResultSchema.entries, replay: v.optional(KeptReplaySchema) })),
  bests: v.record(v.string(), BestsSchema),
};

type ExportedStats = v.InferOutput<v.ObjectSchema<typeof exportedStatsFields, undefined>>;

export const exportStats = (stats: Stats, definitions: readonly GameDefinition[]): ExportedStats => ({
  results: stats.results.get().map((result) => ({ ...result, replay: stats.replay(result.id) })),
  bests: Object.fromEntries(definitions.map(({ game }) => [game.id, stats.bests(game.id).get()])),
});

/** Merges: a result or a best is only ever replaced by a better one. Returns how many results were new or better. */
export function importStats(stats: Stats, definitions: readonly GameDefinition[], exported: ExportedStats): number {
  let added = 0;
  for (const definition of definitions) {
    for (const { replay, ...result } of exported.results) {
      if (result.game === definition.game.id && stats.record(definition, result, replay)) added++;
    }
    for (const [key, { any, unassisted }] of Object.entries(exported.bests[definition.game.id] ?? {})) {
      stats.raiseBest(definition, key, any, false);
      if (unassisted !== undefined) stats.raiseBest(definition, key, unassisted, true);
    }
  }
  return added;
}
