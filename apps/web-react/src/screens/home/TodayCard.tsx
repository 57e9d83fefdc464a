import { dayStatus } from '@tiletrio/shell/app/puzzles/day';
import { addressOf } from '@tiletrio/shell/base/routes';
import { home } from '@tiletrio/shell/messages/en/home';
import { useMemo } from 'react';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function TodayCard() {
  const shell = useShell();
  const text = useMessages(home);
  const { number, streak, puzzles, puzzlesLeft } = useStore(useMemo(() => dayStatus(shell), [shell]));
  return (
    <a className="today-card" href={addressOf('today')}>
      <div>
        <h2>{text.today(number)}</h2>
        <p>{puzzlesLeft.length > 0 ? text.todayDetail : text.todayDone}</p>
      </div>
      <div>
        <div className="pips">
          {puzzles.map(({ game, outcome }) => (
            <span key={game} className={outcome ?? 'open'} />
          ))}
        </div>
        {streak > 0 && <p>{text.streak(streak)}</p>}
      </div>
    </a>
  );
}
