import type { GameId } from '@tiletrio/engine/core';
import { chapterText, chapterWith, journeyStatus } from '@tiletrio/shell/app/journey';
import { journey } from '@tiletrio/shell/messages/en/journey';
import { Show } from 'solid-js';
import { Icon } from '../../controls/Icon.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

/** For a level that was just solved for the first time. */
export function ChapterEnding(props: { game: GameId; level: number }) {
  const shell = useShell();
  const text = useMessages(journey);
  const status = useStore(() => journeyStatus(shell, props.game, props.level));
  const chapter = () => chapterWith(status(), props.level);
  return (
    <Show when={chapter().isFinished}>
      <div class="chapter-ending">
        <Icon name="trophy" />
        <b>{text.finished(chapterText(text.chapters, chapter()).name)}</b>
        <span>{text.starsOf(chapter().stars, chapter().mostStars)}</span>
      </div>
    </Show>
  );
}
