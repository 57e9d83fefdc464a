import '@tiletrio/board/2048.css';
import '@tiletrio/board/colour-sort.css';
import '@tiletrio/board/solitaire.css';
import type { HomeCard } from '@tiletrio/shell/home';
import { common, home } from '@tiletrio/shell/messages';
import { Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function GameCard(props: { card: HomeCard }) {
  const text = useMessages(home);
  const { titles, scores, modes } = useMessages(common);
  const describe = (score: number) => scores[props.card.game.scoring.unit](score);
  const picture = useStore(() => props.card.picture);
  const status = useStore(() => props.card.status);
  const isNew = () => status().scoreSoFar === undefined;

  const level = () => (status().level ? modes.level(status().level!) : undefined);

  function note(): string {
    if (isNew()) return text.taglines[props.card.game.id];
    const soFar = text.soFar(describe(status().scoreSoFar!));
    return level() ? `${level()} · ${soFar}` : soFar;
  }

  function play(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    props.card.play();
  }

  return (
    <li class="game-card">
      <a class="cover" href={status().address} onClick={play}>
        <Show when={picture()} fallback={<div class="stage" />}>
          {(scene) => <Picture scene={scene()} />}
        </Show>
        <div class="words">
          <h2>{titles[props.card.game.id]}</h2>
          <p class="note">{note()}</p>
          <span class="invitation">{isNew() ? (level() ?? text.play) : text.resume}</span>
        </div>
      </a>
    </li>
  );
}
