import { minutesToMidnight } from '@tiletrio/shell/app/countdown';
import type { DayStatus } from '@tiletrio/shell/app/puzzles/day';
import { home } from '@tiletrio/shell/messages/en/home';
import { today } from '@tiletrio/shell/messages/en/today';
import { useMemo } from 'react';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

/** The streak, what is left today, and the time to the next day. */
export function WhatIsLeft({ status }: { status: DayStatus }) {
  const { clock } = useShell().platform;
  const text = useMessages(today);
  const { streak, nextDailies } = useMessages(home);
  const minutes = useStore(useMemo(() => minutesToMidnight(clock), [clock]));
  return (
    <p className="note what-is-left">
      {status.streak > 0 && <b>{streak(status.streak)}</b>}
      <span>{text.left(status.puzzlesLeft.length, status.dailiesLeft.length)}</span>
      <span>{nextDailies(minutes)}</span>
    </p>
  );
}
