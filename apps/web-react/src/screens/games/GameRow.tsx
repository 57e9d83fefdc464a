import { modeName } from '@tiletrio/shell';
import { rowOf, type GameRecord, type GamesDialog } from '@tiletrio/shell/games';
import { common, share, yourGames } from '@tiletrio/shell/messages';
import { classes } from '@tiletrio/ui/classes';
import { Picture } from '../../board/Picture.tsx';
import { Button, Link } from '../../controls/Button.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

interface Props {
  record: GameRecord;
  isDeleted: boolean;
  dialog: GamesDialog;
}

export function GameRow({ record, isDeleted, dialog }: Props) {
  const { list } = dialog;
  const today = useStore(dialog.today);
  const text = useMessages(yourGames);
  const words = useMessages(common);
  const { challenge } = useMessages(share);
  const definition = dialog.definitionOf(record);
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
          <span>{isDeleted ? text.deleted : text.date(record.playedAt, today)}</span>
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
        {!isDeleted && (
          <Link
            look="icon-only"
            icon="share"
            label={row.canChallenge ? challenge : words.dialogs.share}
            href={row.shareAddress}
          />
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
}
