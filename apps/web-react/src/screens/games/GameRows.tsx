import type { GameRecord, GamesDialog } from '@tiletrio/shell/games';
import { FIRST_ROWS, watchRows } from '@tiletrio/ui/long-list';
import { useState } from 'react';
import { useStore } from '../../useStore.ts';
import { GameRow } from './GameRow.tsx';

/** Draws only the rows in view, each at its place in a list as tall as all of them. */
export function GameRows({ records, dialog }: { records: readonly GameRecord[]; dialog: GamesDialog }) {
  const [{ from, to }, setRange] = useState(FIRST_ROWS);
  const deleted = useStore(dialog.list.deleted);
  return (
    <div className="game-list" ref={(list) => watchRows(list!, setRange)}>
      <ol style={{ '--rows': records.length }}>
        {records.slice(from, to).map((record, offset) => (
          <li
            key={record.id}
            style={{ '--index': from + offset }}
            aria-posinset={from + offset + 1}
            aria-setsize={records.length}
          >
            <GameRow record={record} isDeleted={deleted.has(record.id)} dialog={dialog} />
          </li>
        ))}
      </ol>
    </div>
  );
}
