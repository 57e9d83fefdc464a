import type { BoardView } from '@tiletrio/shell/app/screens';
import { Index, Show } from 'solid-js';
import { useStore } from '../useStore.ts';
import { Board } from './Board.tsx';

function Commentary(props: { view: BoardView }) {
  const message = useStore(() => props.view.board.message);
  const announcement = useStore(() => props.view.board.announcement);
  const reading = useStore(() => props.view.reading);
  return (
    <>
      <p class="message">{message()}</p>
      <div class="unseen">
        <p aria-live="polite" aria-atomic="true">
          {announcement()}
        </p>
        <table>
          <caption>{reading().caption}</caption>
          <tbody>
            <Index each={reading().rows}>
              {(cells) => (
                <tr>
                  <Index each={cells()}>{(cell) => <td>{cell()}</td>}</Index>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </div>
    </>
  );
}

export function BoardArea(props: { view: BoardView }) {
  return (
    <>
      <div class="stage">
        <Show when={props.view.key} keyed>
          <Board scene={props.view.board.scene} tap={props.view.input?.tap} />
        </Show>
      </div>
      <Commentary view={props.view} />
    </>
  );
}
