import { todayAddress } from '@tiletrio/shell/app/puzzles/addresses';
import { dayStatus } from '@tiletrio/shell/app/puzzles/day';
import type { TodayPage } from '@tiletrio/shell/app/puzzles/page';
import { dayText } from '@tiletrio/shell/app/puzzles/share-text';
import { dailyId } from '@tiletrio/shell/base/days';
import { addressOf, modeAddress } from '@tiletrio/shell/base/routes';
import { wordProgress } from '@tiletrio/shell/features/puzzles/wording';
import { common } from '@tiletrio/shell/messages/en/common';
import { today } from '@tiletrio/shell/messages/en/today';
import '@tiletrio/ui/today.css';
import { For, Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { Link } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Calendar } from './Calendar.tsx';
import { WhatIsLeft } from './WhatIsLeft.tsx';

export default function TodayScreen(props: { page: TodayPage }) {
  const shell = useShell();
  const text = useMessages(today);
  const { titles } = useMessages(common);
  const status = useStore(() => dayStatus(shell, props.page.day));
  return (
    <main class="today">
      <section class="card">
        <header>
          <h2>{text.heading(status().number)}</h2>
          <p class="note">{text.date(props.page.day)}</p>
        </header>
        <ul class="day-puzzles">
          <For each={props.page.puzzles}>
            {({ definition, puzzle, picture, address }, index) => {
              const progress = () => status().puzzles[index()]!;
              return (
                <li>
                  <a class={progress().outcome ?? 'open'} href={address}>
                    <Picture scene={picture} />
                    <b>{titles[definition.id]}</b>
                    <small>{wordProgress(text, puzzle, progress())}</small>
                    <Show when={progress().outcome === 'solved'}>
                      <Icon name="check" />
                    </Show>
                  </a>
                </li>
              );
            }}
          </For>
        </ul>
        <Show
          when={status().puzzlesLeft[0]}
          fallback={
            <CopyButton
              look="primary"
              icon="share"
              label={text.share}
              text={dayText(shell, status())}
              prefersShareSheet
            />
          }
        >
          {(next) => (
            <Link
              look="primary"
              label={status().puzzlesLeft.length < props.page.puzzles.length ? text.resume : text.start}
              href={todayAddress(props.page.day, next())}
            />
          )}
        </Show>
        <Show when={!status().isToday} fallback={<WhatIsLeft status={status()} />}>
          <p class="note">{text.practice}</p>
          <Link look="quiet" label={text.backToToday} href={todayAddress()} />
        </Show>
      </section>
      <Show when={props.page.day} keyed>
        {(day) => <Calendar shown={day} />}
      </Show>
      <section class="card more">
        <h2 class="heading">{text.fullLength}</h2>
        <div class="actions">
          <For each={shell.games.all}>
            {({ id: game }) => (
              <Link
                icon={status().dailiesLeft.includes(game) ? undefined : 'check'}
                label={titles[game]}
                href={modeAddress(game, dailyId(props.page.day))}
              />
            )}
          </For>
        </div>
        <Link look="quiet" icon="hint" label={text.training} detail={text.trainingDetail} href={addressOf('puzzles')} />
      </section>
      <Notices />
    </main>
  );
}
