import { modeName } from '@tiletrio/shell';
import { rowOf, type GameRecord } from '@tiletrio/shell/games';
import { common, share, yourGames } from '@tiletrio/shell/messages';
import { useController } from '../../useController.ts';
import { createMemo, Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { Button, Link } from '../../controls/Button.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function GameRow(props: { record: GameRecord; isDeleted: boolean }) {
  const dialog = useController('games');
  const today = useStore(dialog.today);
  const text = useMessages(yourGames);
  const words = useMessages(common);
  const { challenge } = useMessages(share);
  const definition = () => dialog.definitionOf(props.record);
  const row = createMemo(() => rowOf(definition(), props.record));
  const action = () => (props.isDeleted ? 'undo' : row().action);

  function press(): void {
    if (action() === 'undo') dialog.list.undo(props.record.id);
    if (action() === 'bringBack') dialog.list.bringBack(props.record.id);
  }

  const Content = () => (
    <>
      <div class="thumbnail">
        <Show when={row().picture}>{(scene) => <Picture scene={scene()} />}</Show>
      </div>
      <span class="game-facts">
        <strong>{text.name(words.titles[definition().id], modeName(words, row().mode))}</strong>
        <span class="line">
          <span>{words.scores[definition().scoring.unit](props.record.score)}</span>
          <Show when={row().outcome}>{(outcome) => <span class={outcome()}>{text.outcomes[outcome()]}</span>}</Show>
          <Show when={row().isAssisted}>
            <span>{text.assisted}</span>
          </Show>
        </span>
        <span class="line">
          <span class="verb">{text.actions[action()]}</span>
          <span>{props.isDeleted ? text.deleted : text.date(props.record.playedAt, today())}</span>
        </span>
      </span>
    </>
  );

  return (
    <>
      <Show
        when={!props.isDeleted && row().address}
        fallback={
          <button
            type="button"
            class="game-entry"
            classList={{ 'game-deleted': props.isDeleted }}
            aria-disabled={action() === 'noReplay'}
            onClick={press}
          >
            <Content />
          </button>
        }
      >
        {(address) => (
          <a class="game-entry" href={address()} draggable="false">
            <Content />
          </a>
        )}
      </Show>
      <div class="game-tools">
        <Show when={!props.isDeleted && row().watchAddress}>
          {(address) => <Link look="icon-only" icon="play" label={text.actions.watch} href={address()} />}
        </Show>
        <Show when={!props.isDeleted}>
          <Link
            look="icon-only"
            icon="share"
            label={row().canChallenge ? challenge : words.dialogs.share}
            href={row().shareAddress}
          />
        </Show>
        <Button
          look="icon-only"
          icon="discard"
          label={text.delete}
          isDisabled={props.isDeleted}
          onPress={() => dialog.list.delete(props.record)}
        />
      </div>
    </>
  );
}
