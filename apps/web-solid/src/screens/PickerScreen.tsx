import type { PickerScreen as Model } from '@tiletrio/shell/app/screens';
import { Index } from 'solid-js';
import { Picture } from '../board/Picture.tsx';
import { Button, Buttons } from '../controls/Button.tsx';
import { useStore } from '../useStore.ts';

export function PickerScreen(props: { screen: Model }) {
  const cards = useStore(() => props.screen.cards);
  const countdown = useStore(() => props.screen.countdown);
  return (
    <main class="picker">
      <p class="tagline">{props.screen.tagline}</p>
      <ul class="game-cards">
        <Index each={cards()}>
          {(card) => (
            <li class="game-card">
              <a class="cover" href={card().href}>
                <Picture scene={card().picture} />
                <div class="words">
                  <h2>{card().title}</h2>
                  <p class="note">{card().progress || card().tagline}</p>
                  <span class="invitation">{card().invitation}</span>
                </div>
              </a>
              <Button action={card().daily} />
            </li>
          )}
        </Index>
      </ul>
      <p class="note countdown">{countdown()}</p>
      <div class="links">
        <Buttons actions={props.screen.links} />
      </div>
    </main>
  );
}
