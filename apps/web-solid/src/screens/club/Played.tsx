import type { ClubTables, DayMark } from '@tiletrio/shell/club';
import { clockTime, club } from '@tiletrio/shell/messages';
import { For, Show } from 'solid-js';
import { Hearts } from '../../controls/Hearts.tsx';
import { useMessages } from '../../useShell.ts';

function Result(props: { mark: DayMark }) {
  const text = useMessages(club);
  const solved = () => (props.mark.state === 'solved' ? props.mark : undefined);
  return (
    <Show when={solved()} fallback={<small>{props.mark.state !== 'solved' && text.states[props.mark.state]}</small>}>
      {(mark) => (
        <small>
          <Hearts count={mark().hearts} />
          <span>{clockTime(mark().seconds)}</span>
        </small>
      )}
    </Show>
  );
}

/** Who has played today. */
export function Played(props: { tables: ClubTables }) {
  return (
    <ul class="club-today">
      <For each={props.tables.today}>
        {(row) => (
          <li class={row.today.state}>
            <bdi translate="no">{row.name}</bdi>
            <Result mark={row.today} />
          </li>
        )}
      </For>
    </ul>
  );
}
