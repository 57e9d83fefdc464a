import { Key } from '@solid-primitives/keyed';
import type { GameRecord } from '@tiletrio/shell/games';
import { FIRST_ROWS, watchRows } from '@tiletrio/ui/long-list';
import { createSignal, onCleanup } from 'solid-js';
import { useController } from '../../useController.ts';
import { useStore } from '../../useStore.ts';
import { GameRow } from './GameRow.tsx';

/** Draws only the rows in view, each at its place in a list as tall as all of them. */
export function GameRows(props: { records: readonly GameRecord[] }) {
  const dialog = useController('games');
  const [range, setRange] = createSignal(FIRST_ROWS);
  const deleted = useStore(dialog.list.deleted);
  return (
    <div class="game-list" ref={(element) => onCleanup(watchRows(element, setRange))}>
      <ol style={{ '--rows': props.records.length }}>
        {/* By id, because a game in its slot gets a new record with each change, and its row must keep the focus. */}
        <Key each={props.records.slice(range().from, range().to)} by="id">
          {(record, offset) => (
            <li
              style={{ '--index': range().from + offset() }}
              aria-posinset={range().from + offset() + 1}
              aria-setsize={props.records.length}
            >
              <GameRow record={record()} isDeleted={deleted().has(record().id)} />
            </li>
          )}
        </Key>
      </ol>
    </div>
  );
}
