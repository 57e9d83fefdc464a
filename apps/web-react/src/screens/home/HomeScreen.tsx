import { minutesToMidnight } from '@tiletrio/shell/app/countdown';
import { gamesWithJourney } from '@tiletrio/shell/app/journey';
import { addressOf } from '@tiletrio/shell/base/routes';
import { common } from '@tiletrio/shell/messages/en/common';
import { home } from '@tiletrio/shell/messages/en/home';
import '@tiletrio/ui/home.css';
import { useMemo } from 'react';
import { Link } from '../../controls/Button.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { GameCard } from './GameCard.tsx';
import { TodayCard } from './TodayCard.tsx';

export default function HomeScreen() {
  const { games, platform } = useShell();
  const text = useMessages(home);
  const { dialogs, pages } = useMessages(common);
  const minutes = useStore(useMemo(() => minutesToMidnight(platform.clock), [platform]));
  return (
    <main className="home">
      <TodayCard />
      <ul className="game-cards">
        {games.all.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <p className="note countdown">{text.nextDailies(minutes)}</p>
      {gamesWithJourney.map((game) => (
        <Journey key={game} game={game} />
      ))}
      <div className="links">
        <Link look="quiet" icon="hint" label={pages.puzzles} href={addressOf('puzzles')} />
        <Link look="quiet" icon="trophy" label={dialogs.scores} href={addressOf('scores')} />
        <Link look="quiet" icon="chart" label={dialogs.stats} href={addressOf('stats')} />
        <Link look="quiet" icon="history" label={dialogs.games} href={addressOf('games')} />
        <Link look="quiet" icon="compare" label={text.compare} href="../compare/" />
      </div>
      <Notices />
    </main>
  );
}
