import { Key } from '@solid-primitives/keyed';
import { nameOf, wordReason } from '@tiletrio/shell/analysis';
import { analysis, reasons as reasonsSection } from '@tiletrio/shell/messages';
import { Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

/** Every move, the best first. Pointing at one draws it on the board, and a press plays it. */
export function Ratings() {
  const page = useController('analyse');
  const text = useMessages(analysis);
  const reasons = useMessages(reasonsSection);
  const rating = useStore(page.rating);
  const state = useStore(page.board.state);
  function note() {
    const { status } = rating();
    return state().over ? (state().won ? text.won : text.over) : status === 'done' ? '' : text[status];
  }
  return (
    <section class="ratings" aria-label={text.ratings} aria-busy={rating().status === 'rating'} data-no-gesture="">
      <Show when={note()}>
        <p class="note">{note()}</p>
      </Show>
      <Show when={rating().status === 'failed'}>
        <Button label={text.retry} onPress={page.retry} />
      </Show>
      <Key each={rating().moves} by="move">
        {(rated) => (
          <button
            type="button"
            class={`rating ${rated().grade}`}
            style={{ '--share': (1 - rated().loss).toFixed(2) }}
            onPointerEnter={() => page.preview(rated().move)}
            onPointerLeave={() => page.preview()}
            onFocus={() => page.preview(rated().move)}
            onClick={() => page.play(rated().move)}
          >
            <b>{nameOf(page.definition, rated().move)}</b>
            <span>{reasons.grades[rated().grade]}</span>
            <small>{wordReason(reasons, rated()) ?? ''}</small>
          </button>
        )}
      </Key>
    </section>
  );
}
