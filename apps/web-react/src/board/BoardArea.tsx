import type { Board as Model } from '@tiletrio/board';
import type { GameDefinition } from '@tiletrio/shell';
import { common, play } from '@tiletrio/shell/messages';
import { useMessages } from '../useShell.ts';
import { useStore } from '../useStore.ts';
import { Board } from './Board.tsx';

interface Props {
  definition: GameDefinition;
  board: Model;
  tap?: (number: number) => void;
}

function Commentary({ definition, board }: Props) {
  const text = useMessages(play);
  const { titles } = useMessages(common);
  const message = useStore(board.message);
  const announcement = useStore(board.announcement);
  const state = useStore(board.state);
  const { columns, rows, notes } = board.view.read(state);
  return (
    <>
      <p className="message">{message}</p>
      <div className="unseen">
        <p aria-live="polite" aria-atomic="true">
          {announcement}
        </p>
        <table>
          <caption>{text.table(titles[definition.id])}</caption>
          <thead>
            <tr>
              <td />
              {columns.map((header, column) => (
                <th key={column} scope="col">
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ header, cells }, row) => (
              <tr key={row}>
                <th scope="row">{header}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {notes.map((note, index) => (
          <p key={index}>{note}</p>
        ))}
      </div>
    </>
  );
}

/** A board with its line of text, and the same in words. Key it by its game, whose piece ids start again. */
export function BoardArea({ definition, board, tap }: Props) {
  return (
    <>
      <div className="stage" translate="no">
        <Board scene={board.scene} tap={tap} />
      </div>
      <Commentary definition={definition} board={board} />
    </>
  );
}
