import { HOME, type Query } from '@tiletrio/shell/base/routes';
import { createGameList, filterGames, filterIn, ORDERS } from '@tiletrio/shell/features/history/game-list';
import { GAME_STATES } from '@tiletrio/shell/features/history/record';
import { common } from '@tiletrio/shell/messages/en/common';
import { yourGames } from '@tiletrio/shell/messages/en/games';
import '@tiletrio/ui/games.css';
import { useEffect, useMemo, useState } from 'react';
import { Blank } from '../../controls/Blank.tsx';
import { Link } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Filter } from './Filter.tsx';
import { GameRows } from './GameRows.tsx';

export default function GamesScreen({ query }: { query: Query }) {
  const shell = useShell();
  const { games, navigation } = shell;
  const text = useMessages(yourGames);
  const { titles } = useMessages(common);
  const [list] = useState(() => createGameList(shell));
  const all = useStore(list.all);
  const { game, state, order } = filterIn(games, query);
  const shown = useMemo(() => filterGames(all ?? [], { game, state, order }), [all, game, state, order]);
  useEffect(() => list.show(), [list]);

  if (all?.length === 0)
    return (
      <Dialog name="games">
        <Blank icon="history" text={text.none}>
          <Link look="primary" label={text.chooseGame} href={HOME} />
        </Blank>
      </Dialog>
    );

  return (
    <Dialog name="games">
      <div className="game-filters">
        <Filter
          label={text.game}
          any={text.allGames}
          values={games.all.map(({ id }) => id)}
          names={titles}
          chosen={game}
          onChoose={(chosen) => navigation.amendDialog({ game: chosen })}
        />
        <Filter
          label={text.state}
          any={text.anyState}
          values={GAME_STATES}
          names={text.states}
          chosen={state}
          onChoose={(chosen) => navigation.amendDialog({ state: chosen })}
        />
        <Filter
          label={text.order}
          any={text.newestFirst}
          values={ORDERS}
          names={text.orders}
          chosen={order}
          onChoose={(chosen) => navigation.amendDialog({ order: chosen })}
        />
        <p className="note" role="status">
          {all ? text.count(shown.length) : text.loading}
        </p>
      </div>
      {/* Keyed, so that another filter starts from the top. */}
      {shown.length > 0 && <GameRows key={`${game} ${state} ${order}`} records={shown} list={list} />}
      {all && shown.length === 0 && <Blank icon="history" text={text.noMatch} />}
    </Dialog>
  );
}
