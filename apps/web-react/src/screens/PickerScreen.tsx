import type { PickerScreen as Model } from '@tiletrio/shell/app/screens';
import { Picture } from '../board/Picture.tsx';
import { Button, Buttons } from '../controls/Button.tsx';
import { useStore } from '../useStore.ts';

export function PickerScreen({ screen }: { screen: Model }) {
  const cards = useStore(screen.cards);
  const countdown = useStore(screen.countdown);
  return (
    <main className="picker">
      <p className="tagline">{screen.tagline}</p>
      <ul className="game-cards">
        {cards.map((card) => (
          <li key={card.href} className="game-card">
            <a className="cover" href={card.href}>
              <Picture scene={card.picture} />
              <div className="words">
                <h2>{card.title}</h2>
                <p className="note">{card.progress || card.tagline}</p>
                <span className="invitation">{card.invitation}</span>
              </div>
            </a>
            <Button action={card.daily} />
          </li>
        ))}
      </ul>
      <p className="note countdown">{countdown}</p>
      <div className="links">
        <Buttons actions={screen.links} />
      </div>
    </main>
  );
}
