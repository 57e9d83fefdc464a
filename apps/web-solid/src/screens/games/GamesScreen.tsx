import { HOME } from '@tiletrio/shell';
import { GAME_STATES, ORDERS } from '@tiletrio/shell/games';
import { common, yourGames } from '@tiletrio/shell/messages';
import '@tiletrio/ui/games.css';
import { Show } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Link } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Filter } from './Filter.tsx';
import { GameRows } from './GameRows.tsx';

export default function GamesScreen() {
  const dialog = useController('games');
  const { games, navigation } = useShell();
  const text = useMessages(yourGames);
  const { titles } = useMessages(common);
  const all = useStore(dialog.list.all);
  const filter = useStore(dialog.filter);
  const shown = useStore(dialog.shown);
  const count = useStore(dialog.count);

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
            {all() ? text.count(count()) : text.loading}
          </p>
        </div>
        {/* Keyed, so that another filter starts from the top. */}
        <Show when={shown().length > 0 && `${filter().game} ${filter().state} ${filter().order}`} keyed>
          <GameRows records={shown()} />
        </Show>
        <Show when={all() && shown().length === 0}>
          <Blank icon="history" text={text.noMatch} />
        </Show>
      </Show>
    </Dialog>
  );
}
