import { dayStatus } from '@tiletrio/shell/app/puzzles/day';
import { addressOf } from '@tiletrio/shell/base/routes';
import { home } from '@tiletrio/shell/messages/en/home';
import { Index, Show } from 'solid-js';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function TodayCard() {
  const shell = useShell();
  const text = useMessages(home);
  const status = useStore(() => dayStatus(shell));
  return (
    <a class="today-card" href={addressOf('today')}>
      <div>
        <h2>{text.today(status().number)}</h2>
        <p>{status().puzzlesLeft.length > 0 ? text.todayDetail : text.todayDone}</p>
      </div>
      <div>
        <div class="pips">
          <Index each={status().puzzles}>{(puzzle) => <span class={puzzle().outcome ?? 'open'} />}</Index>
        </div>
        <Show when={status().streak > 0}>
          <p>{text.streak(status().streak)}</p>
        </Show>
      </div>
    </a>
  );
}
