import { todayAddress } from '@tiletrio/shell/app/puzzles/addresses';
import { calendarMonth } from '@tiletrio/shell/app/puzzles/day';
import { WEEK } from '@tiletrio/shell/features/puzzles/calendar';
import { today } from '@tiletrio/shell/messages/en/today';
import { classes } from '@tiletrio/ui/classes';
import { useMemo, useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function Calendar({ shown }: { shown: string }) {
  const shell = useShell();
  const text = useMessages(today);
  const [within, setWithin] = useState(shown);
  const { days, firstWeekday, earlier, later } = useStore(useMemo(() => calendarMonth(shell, within), [shell, within]));
  return (
    <section className="card calendar">
      <header>
        <Button
          look="icon-only"
          icon="left"
          label={text.earlier}
          isDisabled={!earlier}
          onPress={() => setWithin(earlier!)}
        />
        <h2 aria-live="polite">{text.month(within)}</h2>
        <Button
          look="icon-only"
          icon="right"
          label={text.later}
          isDisabled={!later}
          onPress={() => setWithin(later!)}
        />
      </header>
      <div className="days weekdays" aria-hidden="true">
        {WEEK.map((day) => (
          <span key={day}>{text.weekday(day)}</span>
        ))}
      </div>
      <div className="days" style={{ '--first': String(firstWeekday + 1) }}>
        {days.map(({ day, date, standing, isOpen }) =>
          isOpen ? (
            <a
              key={day}
              className={classes('day', standing)}
              href={todayAddress(day)}
              aria-label={standing ? text.standings[standing](text.date(day)) : text.date(day)}
              aria-current={day === shown ? 'date' : undefined}
            >
              {date}
            </a>
          ) : (
            <span key={day} className="day">
              {date}
            </span>
          ),
        )}
      </div>
    </section>
  );
}
