import { addressOf, onDemand } from '@tiletrio/shell';
import type { HomePage } from '@tiletrio/shell/home';
import { common, home } from '@tiletrio/shell/messages';
import '@tiletrio/ui/home.css';
import { For, lazy, Show } from 'solid-js';
import { Link } from '../../controls/Button.tsx';
import { AppSwitch } from '../../frame/AppSwitch.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { GameCard } from './GameCard.tsx';
import { TodayCard } from './TodayCard.tsx';

const ClubCards = lazy(onDemand(() => import('../club/ClubCards.tsx')).load);

export default function HomeScreen(props: { page: HomePage }) {
  const text = useMessages(home);
  const { dialogs, pages } = useMessages(common);
  const clubs = useStore(() => props.page.clubs);
  return (
    <main class="home">
      <TodayCard page={props.page} />
      <Show when={clubs()}>
        {(own) => (
          <Boundary>
            <ClubCards clubs={own()} />
          </Boundary>
        )}
      </Show>
      <ul class="game-cards">
        <For each={props.page.cards}>{(card) => <GameCard card={card} />}</For>
      </ul>
      <For each={props.page.journeys}>{(path) => <Journey path={path} />}</For>
      <div class="links">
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
