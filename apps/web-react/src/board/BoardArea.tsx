import type { BoardView } from '@tiletrio/shell/app/screens';
import { useStore } from '../useStore.ts';
import { Board } from './Board.tsx';

function Commentary({ view }: { view: BoardView }) {
  const message = useStore(view.board.message);
  const announcement = useStore(view.board.announcement);
  const { caption, rows } = useStore(view.reading);
  return (
    <>
      <p className="message">{message}</p>
      <div className="unseen">
        <p aria-live="polite" aria-atomic="true">
          {announcement}
        </p>
        <table>
          <caption>{caption}</caption>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function BoardArea({ view }: { view: BoardView }) {
  return (
    <>
      <div className="stage">
        <Board key={view.key} scene={view.board.scene} tap={view.input?.tap} />
      </div>
      <Commentary view={view} />
    </>
  );
}
