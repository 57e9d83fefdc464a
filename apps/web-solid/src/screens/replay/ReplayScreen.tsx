import { common, replay, review as reviewSection } from '@tiletrio/shell/messages';
import type { Review } from '@tiletrio/shell/replay';
import '@tiletrio/ui/replay.css';
import { createMemo, Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { ofKind } from '../../narrow.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import AssistPrompt from '../play/AssistPrompt.tsx';
import { LessonScreen } from './LessonScreen.tsx';
import { ReviewPanel } from './ReviewPanel.tsx';
import { Timeline } from './Timeline.tsx';

function Scoreboard(props: { review: Review | undefined }) {
  const page = useController('replay');
  const text = useMessages(replay);
  const reviewText = useMessages(reviewSection);
  const { number } = useMessages(common);
  const moveNumber = useStore(page.moveNumber);
  const score = useStore(page.score);
  const isAllowed = useStore(page.assists.isAllowed);
  const hasPoints = page.definition.scoring.unit === 'points';
  return (
    <div class="scoreboard">
      <dl class="figures">
        <Figure label={text.move}>
          <span data-score={hasPoints ? undefined : score()}>{number(moveNumber())}</span>
          <small>{` / ${number(page.board.session.length)}`}</small>
        </Figure>
        <Show when={hasPoints}>
          <Figure label={text.score}>
            <span data-score={score()}>{number(score())}</span>
          </Figure>
        </Show>
        <Show when={props.review?.accuracy !== undefined}>
          <Figure label={reviewText.accuracy}>{reviewText.percent((props.review?.accuracy ?? 0) / 100)}</Figure>
        </Show>
      </dl>
      <Button look="icon-only" icon="analyse" label={text.analyse} isDisabled={!isAllowed()} onPress={page.analyse} />
    </div>
  );
}

function Toolbar() {
  const page = useController('replay');
  const text = useMessages(replay);
  const { playback } = page;
  const cursor = useStore(playback.cursor);
  const isPlaying = useStore(playback.isPlaying);
  const speed = useStore(playback.speed);
  const state = useStore(page.board.state);
  const { length } = page.board.session;
  return (
    <div class="toolbar" role="group" aria-label={text.title}>
      <Button icon="left" label={text.back} isDisabled={cursor() === 0} onPress={playback.back} />
      <Button
        icon={isPlaying() ? 'pause' : 'play'}
        label={isPlaying() ? text.pause : text.play}
        isDisabled={length === 0}
        onPress={playback.toggle}
      />
      <Button icon="right" label={text.forward} isDisabled={cursor() === length} onPress={playback.forward} />
      <Button look="speed" icon="history" label={text.speed(speed())} onPress={playback.nextSpeed} />
      <Button look="play-on" icon="redo" label={text.playOn} isDisabled={state().over} onPress={page.playOn} />
    </div>
  );
}

function Viewer() {
  const page = useController('replay');
  const state = useStore(page.review);
  const question = useStore(page.assists.question);
  const review = createMemo(() => ofKind(state(), 'done')?.review);
  return (
    <main class="screen replay" classList={{ reviewed: Boolean(review()) }}>
      <Scoreboard review={review()} />
      <BoardArea definition={page.definition} board={page.board} />
      <Notices />
      <Timeline review={review()} />
      <ReviewPanel state={state()} />
      <Toolbar />
      <Show when={question()} keyed>
        {(asked) => <AssistPrompt assists={page.assists} question={asked} />}
      </Show>
    </main>
  );
}

export default function ReplayScreen() {
  const page = useController('replay');
  const lesson = useStore(page.lesson);
  return (
    <Show when={lesson()} fallback={<Viewer />}>
      {(current) => <LessonScreen lesson={current()} />}
    </Show>
  );
}
