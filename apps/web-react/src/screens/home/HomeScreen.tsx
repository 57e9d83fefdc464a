import { addressOf } from '@tiletrio/shell';
import type { HomePage } from '@tiletrio/shell/home';
import { common, home } from '@tiletrio/shell/messages';
import '@tiletrio/ui/home.css';
import { Link } from '../../controls/Button.tsx';
import { AppSwitch } from '../../frame/AppSwitch.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { lazyPart } from '../../lazy.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { GameCard } from './GameCard.tsx';
import { TodayCard } from './TodayCard.tsx';

const ClubCards = lazyPart(() => import('../club/ClubCards.tsx'));

export default function HomeScreen({ page }: { page: HomePage }) {
  const text = useMessages(home);
  const { dialogs, pages } = useMessages(common);
  const clubs = useStore(page.clubs);
  return (
    <main className="home">
      <TodayCard page={page} />
      {clubs && (
        <Boundary>
          <ClubCards clubs={clubs} />
        </Boundary>
      )}
      <ul className="game-cards">
        {page.cards.map((card) => (
          <GameCard key={card.game.id} card={card} />
        ))}
      </ul>
      {page.journeys.map((path) => (
        <Journey key={path.game} path={path} />
      ))}
      <div className="links">
        <Link look="quiet" icon="hint" label={pages.puzzles} href={addressOf('puzzles')} />
        <Link look="quiet" icon="review" label={dialogs.coach} href={addressOf('coach')} />
        <Link look="quiet" icon="star" label={dialogs.club} href={addressOf('club')} />
        <Link look="quiet" icon="trophy" label={dialogs.scores} href={addressOf('scores')} />
        <Link look="quiet" icon="chart" label={dialogs.stats} href={addressOf('stats')} />
        <Link look="quiet" icon="history" label={dialogs.games} href={addressOf('games')} />
        <Link look="quiet" icon="compare" label={text.compare} href="../compare/" />
        <AppSwitch />
      </div>
      <Notices />
    </main>
  );
}
