import { Key } from '@solid-primitives/keyed';
import { today } from '@tiletrio/shell/messages';
import { todayAddress, WEEK, type CalendarDay, type TodayPage } from '@tiletrio/shell/today';
import { classes } from '@tiletrio/ui/classes';
import { For, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

function Day(props: { day: CalendarDay; isCurrent: boolean }) {
  const text = useMessages(today);
  const date = () => text.date(props.day.day);
  return (
    <Show when={props.day.isOpen} fallback={<span class="day">{props.day.date}</span>}>
      <a
        class={classes('day', props.day.mark)}
        href={todayAddress(props.day.day)}
        aria-label={props.day.mark ? text.marks[props.day.mark](date()) : date()}
        aria-current={props.isCurrent ? 'date' : undefined}
      >
        {props.day.date}
      </a>
    </Show>
  );
}

export function Calendar(props: { page: TodayPage }) {
  const text = useMessages(today);
  const month = useStore(() => props.page.month);
  return (
    <section class="card calendar">
      <header>
        <Button
          look="icon-only"
          icon="left"
          label={text.earlier}
          isDisabled={!month().earlier}
          onPress={() => props.page.showMonth(month().earlier!)}
        />
        <h2 aria-live="polite">{text.month(month().days[0]!.day)}</h2>
        <Button
          look="icon-only"
          icon="right"
          label={text.later}
          isDisabled={!month().later}
          onPress={() => props.page.showMonth(month().later!)}
        />
      </header>
      <div class="days weekdays" aria-hidden="true">
        <For each={WEEK}>{(day) => <span>{text.weekday(day)}</span>}</For>
      </div>
      <div class="days" style={{ '--first': String(month().firstWeekday + 1) }}>
        <Key each={month().days} by="day">
          {(day) => <Day day={day()} isCurrent={day().day === props.page.day} />}
        </Key>
      </div>
    </section>
  );
}
