import { minutesToMidnight } from '@tiletrio/shell/app/home';
import { addressOf } from '@tiletrio/shell/base/routes';
import { common } from '@tiletrio/shell/messages/en/common';
import { home } from '@tiletrio/shell/messages/en/home';
import '@tiletrio/ui/home.css';
import { useMemo } from 'react';
import { Link } from '../../controls/Button.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { GameCard } from './GameCard.tsx';

export default function HomeScreen() {
  const { games, platform } = useShell();
  const text = useMessages(home);
  const { dialogs } = useMessages(common);
  const minutes = useStore(useMemo(() => minutesToMidnight(platform.clock), [platform]));
  return (
    <main className="home">
      <p className="tagline">{text.tagline}</p>
      <ul className="game-cards">
        {games.all.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <p className="note countdown">{text.nextDailies(minutes)}</p>
      <div className="links">
        <Link look="quiet" icon="trophy" label={dialogs.scores} href={addressOf('scores')} />
        <Link look="quiet" icon="chart" label={dialogs.stats} href={addressOf('stats')} />
        <Link look="quiet" icon="history" label={dialogs.games} href={addressOf('games')} />
        <Link look="quiet" icon="compare" label={text.compare} href="../compare/" />
      </div>
      <Notices />
    </main>
  );
}
