import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { dayStatus } from '@tiletrio/shell/app/puzzles/day';
import { dailyText } from '@tiletrio/shell/app/puzzles/share-text';
import { today } from '@tiletrio/shell/messages/en/today';
import { Show, type Accessor } from 'solid-js';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { WhatIsLeft } from './WhatIsLeft.tsx';

function useDayStatus(day: Accessor<string>) {
  const shell = useShell();
  return useStore(() => dayStatus(shell, day()));
}

/** These two go in a full-length daily's result sheet. */
export function DailyRemarks(props: { day: string }) {
  const status = useDayStatus(() => props.day);
  return (
    <Show when={status().isToday}>
      <WhatIsLeft status={status()} />
    </Show>
  );
}

export function DailyShare(props: { page: PlayPage; day: string }) {
  const shell = useShell();
  const text = useMessages(today);
  const status = useDayStatus(() => props.day);
  return (
    <CopyButton icon="share" label={text.shareResult} text={dailyText(shell, props.page, status())} prefersShareSheet />
  );
}
