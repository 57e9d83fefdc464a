import { HOME } from '@tiletrio/shell';
import { GAME_STATES, ORDERS, type GamesDialog } from '@tiletrio/shell/games';
import { common, yourGames } from '@tiletrio/shell/messages';
import '@tiletrio/ui/games.css';
import { Blank } from '../../controls/Blank.tsx';
import { Link } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Filter } from './Filter.tsx';
import { GameRows } from './GameRows.tsx';

export default function GamesScreen({ dialog }: { dialog: GamesDialog }) {
  const { games, navigation } = useShell();
  const text = useMessages(yourGames);
  const { titles } = useMessages(common);
  const all = useStore(dialog.list.all);
  const { game, state, order } = useStore(dialog.filter);
  const shown = useStore(dialog.shown);
  const count = useStore(dialog.count);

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
          {all ? text.count(count) : text.loading}
        </p>
      </div>
      {/* Keyed, so that another filter starts from the top. */}
      {shown.length > 0 && <GameRows key={`${game} ${state} ${order}`} records={shown} dialog={dialog} />}
      {all && shown.length === 0 && <Blank icon="history" text={text.noMatch} />}
    </Dialog>
  );
}
