import type { GameList } from '@tiletrio/shell/features/history/game-list';
import { rowOf } from '@tiletrio/shell/features/history/game-row';
import type { GameRecord } from '@tiletrio/shell/features/history/record';
import { common } from '@tiletrio/shell/messages/en/common';
import { yourGames } from '@tiletrio/shell/messages/en/games';
import { modeName } from '@tiletrio/shell/play/mode-name';
import { classes } from '@tiletrio/ui/classes';
import { memo } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { Button, Link } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';

/** Memoised, so that scrolling draws only the rows that come into view. */
export const GameRow = memo(function GameRow({
  record,
  isDeleted,
  list,
}: {
  record: GameRecord;
  isDeleted: boolean;
  list: GameList;
}) {
  const { games, dailies } = useShell();
  const text = useMessages(yourGames);
  const words = useMessages(common);
  const definition = games.loaded(record.game)!;
  const row = rowOf(definition, record);
  const action = isDeleted ? 'undo' : row.action;

  function press(): void {
    if (action === 'undo') list.undo(record.id);
    if (action === 'bringBack') list.bringBack(record.id);
  }

  const content = (
    <>
      <div className="thumbnail">{row.picture && <Picture scene={row.picture} />}</div>
      <span className="game-facts">
        <strong>{text.name(words.titles[definition.id], modeName(words, row.mode))}</strong>
        <span className="line">
          <span>{words.scores[definition.scoring.unit](record.score)}</span>
          {row.outcome && <span className={row.outcome}>{text.outcomes[row.outcome]}</span>}
          {row.isAssisted && <span>{text.assisted}</span>}
        </span>
        <span className="line">
          <span className="verb">{text.actions[action]}</span>
          <span>{isDeleted ? text.deleted : text.date(record.playedAt, dailies.today.get())}</span>
        </span>
      </span>
    </>
  );

  return (
    <>
      {!isDeleted && row.address ? (
        <a className="game-entry" href={row.address} draggable="false">
          {content}
        </a>
      ) : (
        <button
          type="button"
          className={classes('game-entry', isDeleted && 'game-deleted')}
          aria-disabled={action === 'noReplay'}
          onClick={press}
        >
          {content}
        </button>
      )}
      <div className="game-tools">
        {!isDeleted && row.watchAddress && (
          <Link look="icon-only" icon="play" label={text.actions.watch} href={row.watchAddress} />
        )}
        <Button
          look="icon-only"
          icon="discard"
          label={text.delete}
          isDisabled={isDeleted}
          onPress={() => list.delete(record)}
        />
      </div>
    </>
  );
});
