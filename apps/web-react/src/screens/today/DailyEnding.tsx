import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { dayStatus } from '@tiletrio/shell/app/puzzles/day';
import { dailyText } from '@tiletrio/shell/app/puzzles/share-text';
import { today } from '@tiletrio/shell/messages/en/today';
import { useMemo } from 'react';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { WhatIsLeft } from './WhatIsLeft.tsx';

function useDayStatus(day: string) {
  const shell = useShell();
  return useStore(useMemo(() => dayStatus(shell, day), [shell, day]));
}

/** These two go in a full-length daily's result sheet. */
export function DailyRemarks({ day }: { day: string }) {
  const status = useDayStatus(day);
  return status.isToday && <WhatIsLeft status={status} />;
}

export function DailyShare({ page, day }: { page: PlayPage; day: string }) {
  const shell = useShell();
  const text = useMessages(today);
  return (
    <CopyButton
      icon="share"
      label={text.shareResult}
      text={dailyText(shell, page, useDayStatus(day))}
      prefersShareSheet
    />
  );
}
