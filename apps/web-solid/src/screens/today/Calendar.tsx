import { todayAddress } from '@tiletrio/shell/app/puzzles/addresses';
import { calendarMonth } from '@tiletrio/shell/app/puzzles/day';
import { WEEK } from '@tiletrio/shell/features/puzzles/calendar';
import { today } from '@tiletrio/shell/messages/en/today';
import { classes } from '@tiletrio/ui/classes';
import { createSignal, For, Show, untrack } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function Calendar(props: { shown: string }) {
  const shell = useShell();
  const text = useMessages(today);
  const [within, setWithin] = createSignal(untrack(() => props.shown));
  const month = useStore(() => calendarMonth(shell, within()));
  return (
    <section class="card calendar">
      <header>
        <Button
          look="icon-only"
          icon="left"
          label={text.earlier}
          isDisabled={!month().earlier}
          onPress={() => setWithin(month().earlier!)}
        />
        <h2 aria-live="polite">{text.month(within())}</h2>
        <Button
          look="icon-only"
          icon="right"
          label={text.later}
          isDisabled={!month().later}
          onPress={() => setWithin(month().later!)}
        />
      </header>
      <div class="days weekdays" aria-hidden="true">
        <For each={WEEK}>{(day) => <span>{text.weekday(day)}</span>}</For>
      </div>
      <div class="days" style={{ '--first': String(month().firstWeekday + 1) }}>
        <For each={month().days}>
          {({ day, date, standing, isOpen }) => (
            <Show when={isOpen} fallback={<span class="day">{date}</span>}>
              <a
                class={classes('day', standing)}
                href={todayAddress(day)}
                aria-label={standing ? text.standings[standing](text.date(day)) : text.date(day)}
                aria-current={day === props.shown ? 'date' : undefined}
              >
                {date}
              </a>
            </Show>
          )}
        </For>
      </div>
    </section>
  );
}
