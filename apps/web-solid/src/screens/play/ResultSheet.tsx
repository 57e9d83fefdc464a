import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { rankingOf } from '@tiletrio/shell/app/play/ranking';
import { summariseResult, type ResultSummary } from '@tiletrio/shell/app/play/result';
import { asksForName } from '@tiletrio/shell/features/scores/ranking';
import { common } from '@tiletrio/shell/messages/en/common';
import { result as section } from '@tiletrio/shell/messages/en/result';
import type { Par } from '@tiletrio/shell/play/facts';
import type { Ending } from '@tiletrio/shell/play/match';
import '@tiletrio/ui/ending.css';
import '@tiletrio/ui/result.css';
import { createMemo, onMount, Show } from 'solid-js';
import { Button, Link } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Stars } from '../../controls/Stars.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { ChapterEnding } from '../journey/ChapterEnding.tsx';
import { DailyRemarks, DailyShare } from '../today/DailyEnding.tsx';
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
              <Figure label={text.you}>{number(props.summary.score)}</Figure>
              <Figure label={text.them}>{number(challenge().theirs)}</Figure>
            </dl>
            <p>{text.challenge[challenge().outcome]}</p>
          </div>
        )}
      </Show>
    </>
  );
}

export function ResultSheet(props: { page: PlayPage; ending: Ending }) {
  const shell = useShell();
  const { navigation } = shell;
  const text = useMessages(section);
  const { dialogs } = useMessages(common);
  const summary = useStore(() => summariseResult(props.page));
  const state = useStore(() => props.page.match.state);
  const facts = useStore(() => props.page.match.facts);
  const can = useStore(() => props.page.can);
  const words = createMemo(() =>
    props.ending === 'timed-out'
      ? { title: text.timeUp, detail: text.timeLimit(facts().timeLimit) }
      : props.page.definition.messages.ending(state()),
  );
  const canGoOn = () => props.ending === 'won-so-far';
  const ranking = createMemo(() => rankingOf(shell, props.page));
  const rankingState = useStore(() => ranking().state);
  // While a name is asked for, giving it is the main action.
  const main = () => (asksForName(rankingState()) ? undefined : 'primary');

  return (
    <section
      ref={(element) => onMount(() => element.focus())}
      class="sheet"
      tabIndex={-1}
      data-outcome={summary().isWon ? 'won' : 'lost'}
      data-no-gesture=""
      aria-label={`${words().title} ${words().detail}`}
    >
      <header>
        <div class="headline">
          <h2>{words().title}</h2>
          <Show when={summary().stars}>
            {(stars) => <Stars count={stars().count} label={text.stars(stars().count)} />}
          </Show>
          <Show when={summary().isNewBest}>
            <span class="badge">{text.newBest}</span>
          </Show>
        </div>
        <p class="note">{words().detail}</p>
        <Remarks summary={summary()} />
        <Show when={summary().day}>{(day) => <DailyRemarks day={day()} />}</Show>
      </header>
      <Show when={summary().firstSolved}>
        {(level) => <ChapterEnding game={props.page.definition.id} level={level()} />}
      </Show>
      <RankingPanel page={props.page} ranking={ranking()} />
      <div class="actions">
        <Show when={canGoOn()}>
          <Button look={main()} label={text.keepGoing} onPress={props.page.dismissResult} />
        </Show>
        <Show
          when={summary().nextLevel}
          fallback={<Button look={canGoOn() ? undefined : main()} label={text.newDeal} onPress={props.page.newGame} />}
        >
          {(address) => <Link look={main()} label={text.nextLevel} href={address()} />}
        </Show>
        <Button label={text.sameDeal} isDisabled={!can().restart} onPress={props.page.restart} />
      </div>
      <div class="extras" role="group" aria-label={text.thisGame}>
        <Show when={summary().review}>{(address) => <Link icon="review" label={text.review} href={address()} />}</Show>
        <Button icon="trophy" label={dialogs.scores} onPress={() => navigation.openDialog('scores')} />
        <Show
          when={summary().day}
          fallback={<Button icon="share" label={dialogs.share} onPress={() => navigation.openDialog('share')} />}
        >
          {(day) => <DailyShare page={props.page} day={day()} />}
        </Show>
      </div>
      <Button look="icon-only" icon="close" label={text.close} onPress={props.page.dismissResult} />
    </section>
  );
}
