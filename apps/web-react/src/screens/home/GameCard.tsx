import '@tiletrio/board/2048.css';
import '@tiletrio/board/colour-sort.css';
import '@tiletrio/board/solitaire.css';
import type { HomeCard } from '@tiletrio/shell/home';
import { common, home } from '@tiletrio/shell/messages';
import type { MouseEvent } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function GameCard({ card }: { card: HomeCard }) {
  const { game } = card;
  const text = useMessages(home);
  const { titles, scores, modes } = useMessages(common);
  const describe = scores[game.scoring.unit];
  const picture = useStore(card.picture);
  const { address, scoreSoFar, level } = useStore(card.status);
  const levelName = level ? modes.level(level) : undefined;
  const soFar = scoreSoFar === undefined ? undefined : text.soFar(describe(scoreSoFar));

  function play(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    card.play();
  }

  return (
    <li className="game-card">
      <a className="cover" href={address} onClick={play}>
        {picture ? <Picture scene={picture} /> : <div className="stage" />}
        <div className="words">
          <h2>{titles[game.id]}</h2>
          <p className="note">{soFar && levelName ? `${levelName} · ${soFar}` : (soFar ?? text.taglines[game.id])}</p>
          <span className="invitation">{soFar ? text.resume : (levelName ?? text.play)}</span>
        </div>
      </a>
    </li>
  );
}
