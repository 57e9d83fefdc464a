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
import { useMemo } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { Link } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Calendar } from './Calendar.tsx';
import { WhatIsLeft } from './WhatIsLeft.tsx';

export default function TodayScreen({ page: { day, puzzles } }: { page: TodayPage }) {
  const shell = useShell();
  const text = useMessages(today);
  const { titles } = useMessages(common);
  const status = useStore(useMemo(() => dayStatus(shell, day), [shell, day]));
  const [next] = status.puzzlesLeft;
  return (
    <main className="today">
      <section className="card">
        <header>
          <h2>{text.heading(status.number)}</h2>
          <p className="note">{text.date(day)}</p>
        </header>
        <ul className="day-puzzles">
          {puzzles.map(({ definition, puzzle, picture, address }, index) => {
            const progress = status.puzzles[index]!;
            return (
              <li key={address}>
                <a className={progress.outcome ?? 'open'} href={address}>
                  <Picture scene={picture} />
                  <b>{titles[definition.id]}</b>
                  <small>{wordProgress(text, puzzle, progress)}</small>
                  {progress.outcome === 'solved' && <Icon name="check" />}
                </a>
              </li>
            );
          })}
        </ul>
        {next ? (
          <Link
            look="primary"
            label={status.puzzlesLeft.length < puzzles.length ? text.resume : text.start}
            href={todayAddress(day, next)}
          />
        ) : (
          <CopyButton look="primary" icon="share" label={text.share} text={dayText(shell, status)} prefersShareSheet />
        )}
        {status.isToday ? <WhatIsLeft status={status} /> : <p className="note">{text.practice}</p>}
        {!status.isToday && <Link look="quiet" label={text.backToToday} href={todayAddress()} />}
      </section>
      <Calendar key={day} shown={day} />
      <section className="card more">
        <h2 className="heading">{text.fullLength}</h2>
        <div className="actions">
          {status.puzzles.map(({ game }) => (
            <Link
              key={game}
              icon={status.dailiesLeft.includes(game) ? undefined : 'check'}
              label={titles[game]}
              href={modeAddress(game, dailyId(day))}
            />
          ))}
        </div>
        <Link look="quiet" icon="hint" label={text.training} detail={text.trainingDetail} href={addressOf('puzzles')} />
      </section>
      <Notices />
    </main>
  );
}
