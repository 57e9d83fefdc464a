import type { ClubTables, DayMark } from '@tiletrio/shell/club';
import { club, common } from '@tiletrio/shell/messages';
import { For } from 'solid-js';
import { useMessages } from '../../useShell.ts';

const signOf = (mark: DayMark) => ('hearts' in mark ? String(mark.hearts) : mark.state === 'hidden' ? '?' : '');

export function Tables(props: { tables: ClubTables }) {
  const text = useMessages(club);
  const { number, titles } = useMessages(common);
  const wordsOf = (mark: DayMark) => (mark.state === 'solved' ? text.hearts(mark.hearts) : text.states[mark.state]);
  return (
    <>
      <table class="club-table club-week">
        <caption class="heading">{text.week}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{text.member}</span>
            </th>
            <For each={props.tables.week}>
              {(day) => (
                <th scope="col" aria-label={text.weekday(day, 'long')}>
                  {text.weekday(day, 'narrow')}
                </th>
              )}
            </For>
            <th scope="col">{text.total}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.tables.rows}>
            {(row) => (
              <tr aria-current={row.isYou}>
                <th scope="row">
                  <bdi translate="no">{row.name}</bdi>
                </th>
                <For each={row.week}>
                  {(mark) => (
                    <td>
                      <span class={mark.state} role="img" aria-label={wordsOf(mark)}>
                        {signOf(mark)}
                      </span>
                    </td>
                  )}
                </For>
                <td>{number(row.hearts)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <For each={props.tables.bests}>
        {(best) => (
          <table class="club-table">
            <caption class="heading">{text.bests(titles[best.game])}</caption>
            <tbody>
              <For each={best.places}>
                {(place) => (
                  <tr aria-current={place.isYou}>
                    <th scope="row">
                      <bdi translate="no">{place.name}</bdi>
                    </th>
                    <td>{number(place.score)}</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        )}
      </For>
    </>
  );
}
