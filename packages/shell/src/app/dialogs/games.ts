import type { Day } from '../../base/days.ts';
import { derive, deriveFields, type Store } from '../../base/store.ts';
import { createGameList, filterGames, filterIn } from '../../features/history/game-list.ts';
import type { GameFilter, GameList } from '../../features/history/game-list.ts';
import type { GameRecord } from '../../features/history/record.ts';
import type { GameDefinition } from '../../play/definition.ts';
import type { DialogBase, DialogNeeds } from '../dialog.ts';

export { rowOf } from '../../features/history/game-row.ts';
export { GAME_STATES, type GameRecord } from '../../features/history/record.ts';
export { ORDERS } from '../../features/history/game-list.ts';

export interface GamesDialog extends DialogBase {
  readonly kind: 'games';
  readonly list: GameList;
  readonly filter: Store<GameFilter>;
  /** Those that pass the filter, in its order. */
  readonly shown: Store<readonly GameRecord[]>;
  /** How many of those are not deleted. */
  readonly count: Store<number>;
  readonly today: Store<Day>;
  definitionOf(record: GameRecord): GameDefinition;
}

export function openGamesDialog(needs: DialogNeeds): GamesDialog {
  const { games, query, dailies } = needs;
  const list = createGameList(needs);
  const filter = deriveFields(() => filterIn(games, query.get()));
  const shown = derive(() => filterGames(list.all.get() ?? [], filter.get()));
  return {
    kind: 'games',
    list,
    filter,
    shown,
    count: derive(() => list.count(shown.get())),
    today: dailies.today,
    definitionOf: ({ game }) => games.loaded(game)!,
    close: list.show(),
  };
}
