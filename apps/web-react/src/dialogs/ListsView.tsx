import type { ListsView as Model, Row } from '@tiletrio/shell/app/dialogs/views';
import { Button } from '../controls/Button.tsx';
import { Figures } from '../controls/Figures.tsx';

function ListRow({ row }: { row: Row }) {
  return (
    <li className={row.isOwn ? 'row own' : 'row'}>
      {row.rank && <span className="rank">{row.rank}</span>}
      <span className="label">
        <bdi>{row.title}</bdi>
        <small>{row.detail}</small>
      </span>
      {row.value && <strong>{row.value}</strong>}
      {row.action && <Button action={row.action} />}
    </li>
  );
}

export function ListsView({ view: { figures, chart, lists } }: { view: Model }) {
  return (
    <>
      {figures.length > 0 && <Figures figures={figures} />}
      {chart && (
        <div className="part">
          <h3 className="heading">{chart.heading}</h3>
          <div className="chart" role="img" aria-label={chart.description}>
            {chart.bars.map((bar, index) => (
              <div key={index} className={bar.className} style={bar.style} title={bar.label} />
            ))}
          </div>
        </div>
      )}
      {lists.map((list, index) => (
        <div key={index} className="part">
          <h3 className="heading">{list.heading}</h3>
          <ol>
            {list.rows.map((row, place) => (
              <ListRow key={place} row={row} />
            ))}
          </ol>
          {list.note && <p className="note">{list.note}</p>}
        </div>
      ))}
    </>
  );
}
