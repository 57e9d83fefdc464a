import type { GameId } from '@tiletrio/engine/core';
import { chapterText, chapterWith, journeyStatus } from '@tiletrio/shell/app/journey';
import { journey } from '@tiletrio/shell/messages/en/journey';
import { useMemo } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

/** For a level that was just solved for the first time. */
export function ChapterEnding({ game, level }: { game: GameId; level: number }) {
  const shell = useShell();
  const text = useMessages(journey);
  const chapter = chapterWith(useStore(useMemo(() => journeyStatus(shell, game, level), [shell, game, level])), level);
  if (!chapter.isFinished) return null;
  return (
    <div className="chapter-ending">
      <Icon name="trophy" />
      <b>{text.finished(chapterText(text.chapters, chapter).name)}</b>
      <span>{text.starsOf(chapter.stars, chapter.mostStars)}</span>
    </div>
  );
}
