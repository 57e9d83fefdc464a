import { challenge as challengeSection, common, play, result as section, today } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import type { ResultSheet as Sheet, ResultSummary } from '@tiletrio/shell/result';
import '@tiletrio/ui/ending.css';
import '@tiletrio/ui/painted.css';
import '@tiletrio/ui/result.css';
import { Button, Link } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Stars } from '../../controls/Stars.tsx';
import { takeFocus } from '../../refs.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { ChapterEnding } from '../journey/ChapterEnding.tsx';
import { Countdown } from '../today/Countdown.tsx';
import { RankingPanel } from './RankingPanel.tsx';

function Remarks({ summary: { score, par, stars, challenge } }: { summary: ResultSummary }) {
  const text = useMessages(section);
  const { number } = useMessages(common);
  return (
    <>
      {par && (
        <p className="note">
          {!par.proven ? text.bestKnown(par.moves) : score > par.moves ? text.overPar(score - par.moves) : text.atPar}
        </p>
      )}
      {stars?.limitedBy && <p className="note">{text.limitedBy[stars.limitedBy]}</p>}
      {challenge && (
        <div className={`challenge ${challenge.outcome}`}>
          <dl className="figures">
            <Figure label={<bdi translate="no">{challenge.from ?? text.them}</bdi>}>{number(challenge.theirs)}</Figure>
          </dl>
          <p>{text.challenge[challenge.outcome]}</p>
        </div>
      )}
    </>
  );
}

/** What can be done with a game that has ended. A win that goes on is only shared. */
function Extras({ sheet }: { sheet: Sheet }) {
  const { openDialog } = useShell().navigation;
  const text = useMessages(section);
  const { dialogs } = useMessages(common);
  const { shareResult } = useMessages(today);
  const { review } = useStore(sheet.summary);
  const daily = useStore(sheet.daily);
  const naming = useStore(sheet.naming);
  const isOver = sheet.mainAction !== 'keepGoing';
  if (!isOver && naming === 'asked') return null;
  return (
    <div className="extras" role="group" aria-label={text.thisGame}>
      {isOver && review && <Link icon="review" label={text.review} href={review} />}
      {naming === 'offered' ? (
        <Button icon="trophy" label={text.enter} onPress={sheet.askForName} />
      ) : (
        <Button icon="trophy" label={dialogs.scores} onPress={() => openDialog('scores')} />
      )}
      {daily ? (
        <CopyButton icon="share" label={shareResult} text={daily.shareText} prefersShareSheet />
      ) : (
        <Button icon="share" label={dialogs.share} onPress={() => openDialog('share')} />
      )}
    </div>
  );
}

export default function ResultSheet({ page, sheet }: { page: PlayPage; sheet: Sheet }) {
  const text = useMessages(section);
  const { newGame, restart } = useMessages(play);
  const { answer } = useMessages(challengeSection);
  const { openDialog } = useShell().navigation;
  const { number, scores } = useMessages(common);
  const { title, detail, mainAction } = sheet;
  const summary = useStore(sheet.summary);
  const chapter = useStore(sheet.chapter);
  const daily = useStore(sheet.daily);
  const naming = useStore(sheet.naming);
  const can = useStore(page.can);
  const { unit } = page.definition.scoring;
  const isOver = mainAction !== 'keepGoing';
  // While a name is asked for, giving it is the main action.
  const main = naming === 'asked' ? undefined : 'primary';
  return (
    <section
      ref={takeFocus}
      className={`sheet ${sheet.ending}`}
      tabIndex={-1}
      data-outcome={summary.isWon ? 'won' : 'lost'}
      data-no-gesture=""
      aria-label={`${title} ${scores[unit](summary.score)}`}
    >
      <header>
        <div className="headline">
          <h2>{title}</h2>
          {summary.stars && <Stars count={summary.stars.count} label={text.stars(summary.stars.count)} />}
        </div>
        <p className="total">
          <strong translate="no">{number(summary.score)}</strong>
          <span>{text.units[unit](summary.score)}</span>
          {summary.isNewBest && <span className="badge">{text.newBest}</span>}
        </p>
        {detail && <p className="note">{detail}</p>}
        <Remarks summary={summary} />
        {daily?.status.isToday && <Countdown minutesLeft={sheet.minutesLeft} />}
      </header>
      {chapter && <ChapterEnding chapter={chapter} />}
      {naming !== 'offered' && <RankingPanel page={page} ranking={sheet.ranking} />}
      <div className="actions">
        {!isOver && <Button look={main} label={text.keepGoing} onPress={page.dismissResult} />}
        {summary.nextLevel && <Link look={main} label={text.nextLevel} href={summary.nextLevel} />}
        {mainAction === 'newGame' && <Button look={main} label={newGame} onPress={page.newGame} />}
        {summary.challenge?.canAnswer && <Button label={answer} onPress={() => openDialog('share')} />}
        {isOver && (
          <Button
            look={mainAction === 'restart' ? main : 'quiet'}
            label={restart}
            isDisabled={!can.restart}
            onPress={page.restart}
          />
        )}
      </div>
      <Extras sheet={sheet} />
      {isOver && <Button look="icon-only" icon="close" label={text.close} onPress={page.dismissResult} />}
    </section>
  );
}
