import { challenge as challengeSection, common, play, result as section, today } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import type { Par, ResultSheet as Sheet, ResultSummary } from '@tiletrio/shell/result';
import '@tiletrio/ui/ending.css';
import '@tiletrio/ui/painted.css';
import '@tiletrio/ui/result.css';
import { Match, Show, Switch } from 'solid-js';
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

function Remarks(props: { summary: ResultSummary }) {
  const text = useMessages(section);
  const { number } = useMessages(common);
  const against = ({ moves, proven }: Par) =>
    !proven
      ? text.bestKnown(moves)
      : props.summary.score > moves
        ? text.overPar(props.summary.score - moves)
        : text.atPar;
  return (
    <>
      <Show when={props.summary.par}>{(par) => <p class="note">{against(par())}</p>}</Show>
      <Show when={props.summary.stars?.limitedBy}>{(cause) => <p class="note">{text.limitedBy[cause()]}</p>}</Show>
      <Show when={props.summary.challenge}>
        {(challenge) => (
          <div class={`challenge ${challenge().outcome}`}>
            <dl class="figures">
              <Figure label={<bdi translate="no">{challenge().from ?? text.them}</bdi>}>
                {number(challenge().theirs)}
              </Figure>
            </dl>
            <p>{text.challenge[challenge().outcome]}</p>
          </div>
        )}
      </Show>
    </>
  );
}

/** What can be done with a game that has ended. A win that goes on is only shared. */
function Extras(props: { sheet: Sheet }) {
  const { openDialog } = useShell().navigation;
  const text = useMessages(section);
  const { dialogs } = useMessages(common);
  const { shareResult } = useMessages(today);
  const summary = useStore(() => props.sheet.summary);
  const daily = useStore(() => props.sheet.daily);
  const naming = useStore(() => props.sheet.naming);
  const isOver = () => props.sheet.mainAction !== 'keepGoing';
  return (
    <Show when={isOver() || naming() !== 'asked'}>
      <div class="extras" role="group" aria-label={text.thisGame}>
        <Show when={isOver() && summary().review}>
          {(address) => <Link icon="review" label={text.review} href={address()} />}
        </Show>
        <Show
          when={naming() === 'offered'}
          fallback={<Button icon="trophy" label={dialogs.scores} onPress={() => openDialog('scores')} />}
        >
          <Button icon="trophy" label={text.enter} onPress={props.sheet.askForName} />
        </Show>
        <Show
          when={daily()}
          fallback={<Button icon="share" label={dialogs.share} onPress={() => openDialog('share')} />}
        >
          {(shown) => <CopyButton icon="share" label={shareResult} text={shown().shareText} prefersShareSheet />}
        </Show>
      </div>
    </Show>
  );
}

export default function ResultSheet(props: { page: PlayPage; sheet: Sheet }) {
  const text = useMessages(section);
  const { newGame, restart } = useMessages(play);
  const { answer } = useMessages(challengeSection);
  const { openDialog } = useShell().navigation;
  const { number, scores } = useMessages(common);
  const summary = useStore(() => props.sheet.summary);
  const chapter = useStore(() => props.sheet.chapter);
  const daily = useStore(() => props.sheet.daily);
  const naming = useStore(() => props.sheet.naming);
  const can = useStore(() => props.page.can);
  const unit = () => props.page.definition.scoring.unit;
  const action = () => props.sheet.mainAction;
  // While a name is asked for, giving it is the main action.
  const main = () => (naming() === 'asked' ? undefined : 'primary');

  return (
    <section
      ref={takeFocus}
      class={`sheet ${props.sheet.ending}`}
      tabIndex={-1}
      data-outcome={summary().isWon ? 'won' : 'lost'}
      data-no-gesture=""
      aria-label={`${props.sheet.title} ${scores[unit()](summary().score)}`}
    >
      <header>
        <div class="headline">
          <h2>{props.sheet.title}</h2>
          <Show when={summary().stars}>
            {(stars) => <Stars count={stars().count} label={text.stars(stars().count)} />}
          </Show>
        </div>
        <p class="total">
          <strong translate="no">{number(summary().score)}</strong>
          <span>{text.units[unit()](summary().score)}</span>
          <Show when={summary().isNewBest}>
            <span class="badge">{text.newBest}</span>
          </Show>
        </p>
        <Show when={props.sheet.detail}>
          <p class="note">{props.sheet.detail}</p>
        </Show>
        <Remarks summary={summary()} />
        <Show when={daily()?.status.isToday}>
          <Countdown minutesLeft={props.sheet.minutesLeft} />
        </Show>
      </header>
      <Show when={chapter()}>{(finished) => <ChapterEnding chapter={finished()} />}</Show>
      <Show when={naming() !== 'offered'}>
        <RankingPanel page={props.page} ranking={props.sheet.ranking} />
      </Show>
      <div class="actions">
        <Switch>
          <Match when={action() === 'keepGoing'}>
            <Button look={main()} label={text.keepGoing} onPress={props.page.dismissResult} />
          </Match>
          <Match when={summary().nextLevel}>
            {(address) => <Link look={main()} label={text.nextLevel} href={address()} />}
          </Match>
          <Match when={action() === 'newGame'}>
            <Button look={main()} label={newGame} onPress={props.page.newGame} />
          </Match>
        </Switch>
        <Show when={summary().challenge?.canAnswer}>
          <Button label={answer} onPress={() => openDialog('share')} />
        </Show>
        <Show when={action() !== 'keepGoing'}>
          <Button
            look={action() === 'restart' ? main() : 'quiet'}
            label={restart}
            isDisabled={!can().restart}
            onPress={props.page.restart}
          />
        </Show>
      </div>
      <Extras sheet={props.sheet} />
      <Show when={action() !== 'keepGoing'}>
        <Button look="icon-only" icon="close" label={text.close} onPress={props.page.dismissResult} />
      </Show>
    </section>
  );
}
