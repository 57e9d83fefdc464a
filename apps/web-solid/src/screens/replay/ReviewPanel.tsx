import { replay, review as section } from '@tiletrio/shell/messages';
import { countOf, nextSlip, SLIPS, toneOf, wordVerdict, type Review, type ReviewState } from '@tiletrio/shell/replay';
import { createMemo, For, Match, Show, Switch } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { ofKind } from '../../narrow.ts';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { RemarkCard } from './RemarkCard.tsx';

function Findings(props: { review: Review }) {
  const page = useController('replay');
  const { translate } = useShell();
  const text = useMessages(section);
  const cursor = useStore(page.playback.cursor);
  const verdict = useStore(page.verdict);
  const counts = createMemo(() => SLIPS.map((slip) => ({ slip, count: countOf(props.review, slip) })));
  const { goTo } = page.playback;
  return (
    <>
      <Show when={verdict()}>
        {(shown) => <RemarkCard remark={wordVerdict(translate, shown())} look={toneOf(shown())} />}
      </Show>
      <Show when={props.review.turningPoints.length > 0 || props.review.breakdown}>
        <div class="turning-points" role="group" aria-label={text.turningPoints}>
          <For each={props.review.turningPoints}>
            {({ index }) => (
              <Button label={text.moveNumber(index + 1)} isPressed={index === cursor()} onPress={() => goTo(index)} />
            )}
          </For>
          <Show when={props.review.breakdown} keyed>
            {({ index }) => (
              <Button
                look="breakdown"
                label={text.breakAt(index + 1)}
                isPressed={index === cursor()}
                onPress={() => goTo(index)}
              />
            )}
          </Show>
        </div>
      </Show>
      <Show when={counts().some(({ count }) => count > 0)}>
        <Button look="primary learn" icon="hint" label={text.learn} onPress={page.learn} />
      </Show>
      <div class="slips" role="group" aria-label={text.slips}>
        <For each={counts()}>
          {({ slip, count }) => (
            <Button
              look={`quiet ${slip}`}
              label={text.counts[slip](count)}
              isDisabled={count === 0}
              onPress={() => goTo(nextSlip(props.review, slip, cursor())?.index ?? cursor())}
            />
          )}
        </For>
      </div>
    </>
  );
}

function Offer(props: { hasFailed: boolean }) {
  const page = useController('replay');
  const text = useMessages(section);
  const { noMoves } = useMessages(replay);
  const isAllowed = useStore(page.assists.isAllowed);
  const obstacle = () => (page.board.session.length === 0 ? noMoves : !isAllowed() && text.unaided);
  return (
    <Show when={!obstacle()} fallback={<p class="note">{obstacle()}</p>}>
      <Show when={props.hasFailed}>
        <p class="note">{text.failed}</p>
      </Show>
      <Button
        look="primary"
        icon="review"
        label={props.hasFailed ? text.retry : text.start}
        onPress={page.startReview}
      />
    </Show>
  );
}

export function ReviewPanel(props: { state: ReviewState }) {
  const page = useController('replay');
  const text = useMessages(section);
  return (
    <section class="review" aria-label={text.title}>
      <Switch fallback={<Offer hasFailed={props.state.kind === 'failed'} />}>
        <Match when={ofKind(props.state, 'done')} keyed>
          {(done) => <Findings review={done.review} />}
        </Match>
        <Match when={ofKind(props.state, 'running')}>
          {(running) => (
            <div class="reviewing">
              <label class="note">
                <span>{text.running}</span>
                <progress value={running().share} />
              </label>
              <Button label={text.cancel} onPress={page.cancelReview} />
            </div>
          )}
        </Match>
      </Switch>
    </section>
  );
}
