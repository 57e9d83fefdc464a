import type { GameId } from '@tiletrio/engine/core';
import { chapterText, chapterWith, journeyStatus } from '@tiletrio/shell/app/journey';
import { common } from '@tiletrio/shell/messages/en/common';
import { journey } from '@tiletrio/shell/messages/en/journey';
import { classes } from '@tiletrio/ui/classes';
import '@tiletrio/ui/journey.css';
import { createMemo, createSignal, Index } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { LevelPath } from './LevelPath.tsx';

/** A game's chapters, one at a time. It opens on the level in play, or else on the next to solve. */
export function Journey(props: { game: GameId; level?: number }) {
  const shell = useShell();
  const text = useMessages(journey);
  const { titles } = useMessages(common);
  const status = useStore(() => journeyStatus(shell, props.game, props.level));
  const [chosen, setChosen] = createSignal<number>();
  const chapter = createMemo(() =>
    chosen() === undefined ? chapterWith(status(), props.level) : status().chapters[chosen()! - 1]!,
  );
  const words = () => chapterText(text.chapters, chapter());
  return (
    <section class="journey" aria-label={text.title(titles[props.game])}>
      <header>
        <Button
          look="icon-only"
          icon="left"
          label={text.earlier}
          isDisabled={chapter().number === 1}
          onPress={() => setChosen(chapter().number - 1)}
        />
        <div aria-live="polite">
          <p class="heading">{text.title(titles[props.game])}</p>
          <h2>{text.chapter(chapter().number, words().name)}</h2>
        </div>
        <Button
          look="icon-only"
          icon="right"
          label={text.later}
          isDisabled={chapter().number === status().chapters.length}
          onPress={() => setChosen(chapter().number + 1)}
        />
      </header>
      <p class="note">{words().idea}</p>
      <LevelPath chapter={chapter()} marked={props.level ?? status().next.level} />
      <div class="chapters" aria-hidden="true">
        <Index each={status().chapters}>
          {(other) => (
            <span
              class={classes('chapter', other().isFinished && 'finished', other().id === chapter().id && 'shown')}
            />
          )}
        </Index>
      </div>
      <p class="note">{text.starsOf(chapter().stars, chapter().mostStars)}</p>
    </section>
  );
}
