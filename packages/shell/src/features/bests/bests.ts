import { scoreOf } from '@tiletrio/leaderboard/score';
import * as v from 'valibot';
import { formatQuery } from '../../base/routes.ts';
import type { Unsubscribe } from '../../base/store.ts';
import { beats, counts, type GameSummary } from '../../play/definition.ts';
import type { Match } from '../../play/match.ts';
import { starsFor, type Mode } from '../../play/modes.ts';
import { recordKind, type Records } from '../../storage/records.ts';
import { Count } from '../../storage/schemas.ts';

const BestSchema = v.object({ any: Count, unassisted: v.optional(Count), stars: v.optional(Count) });

export type Best = v.InferOutput<typeof BestSchema>;

/** By game. */
export const BESTS = recordKind('bests', 1, v.object({ bests: v.record(v.string(), BestSchema) }));

/** The best score in each mode, and each level's stars. A derived store can read them. */
export interface Bests {
  /** By `bestKey`. */
  of(game: string): Readonly<Record<string, Best>>;
  /** From 0 to 3. */
  stars(game: string, level: Pick<Mode, 'id' | 'par'>): number;
  /** Keeps the better of each figure. */
  raise(game: GameSummary, key: string, best: Best): void;
  follow(match: Match): Unsubscribe;
}

/** Games share a best when their scores can be compared. All dailies share one, beside each day's own. */
export function bestKey(mode: Mode, options: object): string {
  if (mode.kind === 'daily') return mode.kind;
  const splits = (name: string) =>
    mode.deal === 'given' ? name !== 'seed' : mode.setup?.some((field) => field.name === name && field.splitsBest);
  const variant = formatQuery(Object.fromEntries(Object.entries(options).filter(([name]) => splits(name))));
  return variant ? `${mode.id}?${variant}` : mode.id;
}

/** Whether a match has passed the best that stood when it began. */
export function hasNewBest({ definition: { scoring }, facts, state }: Match): boolean {
  const { bestBefore, autoPlayed } = facts.get();
  return (
    bestBefore !== undefined &&
    !autoPlayed &&
    counts(scoring, state.get()) &&
    beats(scoring, scoreOf(state.get()), bestBefore)
  );
}

export function starsOf(best: Best | undefined, { par = 0 }: Pick<Mode, 'par'>): number {
  if (!best) return 0;
  // A best stored without its stars keeps those that it was shown with, by a rule that rounded up.
  return best.stars ?? (best.any <= par ? 3 : best.any <= Math.ceil(par * 1.25) ? 2 : 1);
}

export function createBests(records: Records): Bests {
  const of = (game: string) => records.read(BESTS, game)?.bests ?? {};

  const stars: Bests['stars'] = (game, level) => starsOf(of(game)[level.id], level);

  function raise({ id, scoring }: GameSummary, key: string, offered: Best): void {
    const bests = of(id);
    const known = bests[key];
    const better = (score?: number, other?: number) =>
      score !== undefined && beats(scoring, score, other) ? score : other;
    const best = {
      any: better(offered.any, known?.any)!,
      unassisted: better(offered.unassisted, known?.unassisted),
      stars: Math.max(offered.stars ?? 0, known?.stars ?? 0) || undefined,
    };
    if (best.any === known?.any && best.unassisted === known.unassisted && best.stars === known.stars) return;
    records.write(BESTS, { bests: { ...bests, [key]: best } }, id);
  }

  return {
    of,
    stars,
    raise,
    follow(match) {
      const { definition, mode, session } = match;
      const { id, scoring } = definition;
      const key = bestKey(mode, session.options);
      // Noted afresh until the first move, since another game may have raised it.
      const bestBefore = of(id)[key]?.any;
      if (session.length === 0 && bestBefore !== match.facts.get().bestBefore) match.note({ bestBefore });
      return match.onChange((change) => {
        const { assisted, hinted, autoPlayed, par } = match.facts.get();
        const score = scoreOf(session.state);
        // An endless level's par may be found only after the win.
        if (
          (change !== 'play' && (change !== 'facts' || mode.kind !== 'level')) ||
          autoPlayed ||
          !counts(scoring, session.state)
        )
          return;
        const earned =
          mode.kind === 'level' ? Math.max(starsFor(score, mode.par ?? par?.moves ?? 0, hinted), stars(id, mode)) : 0;
        raise(definition, key, { any: score, unassisted: assisted ? undefined : score, stars: earned });
      });
    },
  };
}
