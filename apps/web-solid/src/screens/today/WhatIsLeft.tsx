import { minutesToMidnight } from '@tiletrio/shell/app/countdown';
import type { DayStatus } from '@tiletrio/shell/app/puzzles/day';
import { home } from '@tiletrio/shell/messages/en/home';
import { today } from '@tiletrio/shell/messages/en/today';
import { Show } from 'solid-js';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

/** The streak, what is left today, and the time to the next day. */
export function WhatIsLeft(props: { status: DayStatus }) {
  const { clock } = useShell().platform;
  const text = useMessages(today);
  const { streak, nextDailies } = useMessages(home);
  const minutes = useStore(() => minutesToMidnight(clock));
  return (
    <p class="note what-is-left">
      <Show when={props.status.streak > 0}>
        <b>{streak(props.status.streak)}</b>
      </Show>
      <span>{text.left(props.status.puzzlesLeft.length, props.status.dailiesLeft.length)}</span>
      <span>{nextDailies(minutes())}</span>
    </p>
  );
}
