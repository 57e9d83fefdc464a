import type { ListsView as Model, Row } from '@tiletrio/shell/app/dialogs/views';
import { Index, Show } from 'solid-js';
import { Button } from '../controls/Button.tsx';
import { Figures } from '../controls/Figures.tsx';

function ListRow(props: { row: Row }) {
  return (
    <li class={props.row.isOwn ? 'row own' : 'row'}>
      <Show when={props.row.rank}>
        <span class="rank">{props.row.rank}</span>
      </Show>
      <span class="label">
        <bdi>{props.row.title}</bdi>
        <small>{props.row.detail}</small>
      </span>
      <Show when={props.row.value}>
        <strong>{props.row.value}</strong>
      </Show>
      <Show when={props.row.action}>{(action) => <Button action={action()} />}</Show>
    </li>
  );
}

export function ListsView(props: { view: Model }) {
  return (
    <>
      <Show when={props.view.figures.length > 0}>
        <Figures figures={props.view.figures} />
      </Show>
      <Show when={props.view.chart}>
        {(chart) => (
          <div class="part">
            <h3 class="heading">{chart().heading}</h3>
            <div class="chart" role="img" aria-label={chart().description}>
              <Index each={chart().bars}>
                {(bar) => <div class={bar().className} style={bar().style} title={bar().label} />}
              </Index>
            </div>
          </div>
        )}
      </Show>
      <Index each={props.view.lists}>
        {(list) => (
          <div class="part">
            <h3 class="heading">{list().heading}</h3>
            <ol>
              <Index each={list().rows}>{(row) => <ListRow row={row()} />}</Index>
            </ol>
            <Show when={list().note}>
              <p class="note">{list().note}</p>
            </Show>
          </div>
        )}
      </Index>
    </>
  );
}
