import { formatDay, plural } from '../../core/format.ts';
import { describeScore, modeLabel } from '../../core/modes.ts';
import { linkRoute, routeOf } from '../../core/routes.ts';
import { derive } from '../../core/store.ts';
import { present, type Action } from '../../core/view.ts';
import { isInProgress } from '../../features/saves/saves.ts';
import type { Save } from '../../features/saves/schema.ts';
import { REPLAYS_KEPT, type GameResult } from '../../features/stats/stats.ts';
import { loadGames } from '../../games/list.ts';
import type { Context } from '../context.ts';
import { bringBack } from '../play/deal.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView, List, Row } from './views.ts';

export async function create(context: Context, opening: Opening): Promise<Content> {
  const { saves, stats } = context;
  const definitions = new Map((await loadGames()).map((definition) => [definition.game.id, definition]));

  function row(game: string, mode: string, score: number, facts: string[], action: Action | undefined): Row[] {
    const definition = definitions.get(game);
    if (!definition) return [];
    return [
      {
        title: `${definition.title} · ${modeLabel(definition, mode)}`,
        detail: [describeScore(definition, score), ...facts].join(' · '),
        action,
      },
    ];
  }

  const saveRow = (save: Save, action: Action) =>
    row(save.game, save.facts.mode, save.score, [formatDay(save.savedAt)], action);

  function resultRow({ id, game, mode, score, won, assisted, autoPlayed, finishedAt }: GameResult): Row[] {
    const facts = present(
      won ? 'won' : 'lost',
      autoPlayed ? 'auto-played' : assisted && 'assisted',
      formatDay(finishedAt),
    );
    const watch = { label: 'Watch', href: linkRoute('replay', { id }), run: opening.close };
    return row(game, mode, score, facts, stats.hasReplay(id) ? watch : undefined);
  }

  const restore = (save: Save) => () => {
    opening.close();
    bringBack(context, save);
  };

  const view = derive([saves.changes, stats.results], (): DialogView => {
    const going = saves
      .current()
      .filter(isInProgress)
      .flatMap((save) => saveRow(save, { label: 'Continue', href: routeOf(save.facts.slot), run: opening.close }));
    const replaced = saves.shelved().flatMap((save) => saveRow(save, { label: 'Bring back', run: restore(save) }));
    const finished = stats.results.get().slice(0, REPLAYS_KEPT).flatMap(resultRow);
    return {
      kind: 'lists',
      figures: [],
      lists: present<List>(
        going.length > 0 && { heading: 'In progress', rows: going, note: '' },
        {
          heading: 'Finished',
          rows: finished,
          note:
            finished.length > 0
              ? ''
              : `Your last ${plural(REPLAYS_KEPT, 'finished game')} will be here, to watch and review.`,
        },
        replaced.length > 0 && { heading: 'Put aside', rows: replaced, note: '' },
      ),
    };
  });
  return { title: 'Your games', view };
}
