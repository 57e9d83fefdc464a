import { HOME, type Query } from '@tiletrio/shell/base/routes';
import { createGameList, filterGames, filterIn, ORDERS } from '@tiletrio/shell/features/history/game-list';
import { GAME_STATES } from '@tiletrio/shell/features/history/record';
import { common } from '@tiletrio/shell/messages/en/common';
import { yourGames } from '@tiletrio/shell/messages/en/games';
import '@tiletrio/ui/games.css';
import { createMemo, onCleanup, onMount, Show } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Link } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Filter } from './Filter.tsx';
import { GameRows } from './GameRows.tsx';

export default function GamesScreen(props: { query: Query }) {
  const shell = useShell();
  const { games, navigation } = shell;
  const text = useMessages(yourGames);
  const { titles } = useMessages(common);
  const list = createGameList(shell);
  const all = useStore(() => list.all);
  const filter = createMemo(() => filterIn(games, props.query));
  const shown = createMemo(() => filterGames(all() ?? [], filter()));
  onMount(() => onCleanup(list.show()));

  return (
    <Dialog name="games">
      <Show
        when={all()?.length !== 0}
        fallback={
          <Blank icon="history" text={text.none}>
            <Link look="primary" label={text.chooseGame} href={HOME} />
          </Blank>
        }
      >
        <div class="game-filters">
          <Filter
            label={text.game}
            any={text.allGames}
            values={games.all.map(({ id }) => id)}
            names={titles}
            chosen={filter().game}
            onChoose={(game) => navigation.amendDialog({ game })}
          />
          <Filter
            label={text.state}
            any={text.anyState}
            values={GAME_STATES}
            names={text.states}
            chosen={filter().state}
            onChoose={(state) => navigation.amendDialog({ state })}
          />
          <Filter
            label={text.order}
            any={text.newestFirst}
            values={ORDERS}
            names={text.orders}
            chosen={filter().order}
            onChoose={(chosen) => navigation.amendDialog({ order: chosen })}
          />
          <p class="note" role="status">
            {all() ? text.count(shown().length) : text.loading}
          </p>
        </div>
        {/* Keyed, so that another filter starts from the top. */}
        <Show when={shown().length > 0 && `${filter().game} ${filter().state} ${filter().order}`} keyed>
          {(_key) => <GameRows records={shown()} list={list} />}
        </Show>
        <Show when={all() && shown().length === 0}>
          <Blank icon="history" text={text.noMatch} />
        </Show>
      </Show>
    </Dialog>
  );
}
