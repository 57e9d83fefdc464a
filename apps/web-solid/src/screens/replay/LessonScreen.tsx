import { play, review } from '@tiletrio/shell/messages';
import { isFound, isSettled, wordFeedback, type Lesson } from '@tiletrio/shell/replay';
import { createMemo, Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Button } from '../../controls/Button.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { MoveButtons } from './MoveButtons.tsx';
import { RemarkCard } from './RemarkCard.tsx';

export function LessonScreen(props: { lesson: Lesson }) {
  const page = useController('replay');
  const { translate } = useShell();
  const { learn, lesson: text } = useMessages(review);
  const { moves } = useMessages(play);
  const exercise = createMemo(() => props.lesson.exercise);
  const feedback = useStore(() => exercise().feedback);
  const isDone = () => isSettled(feedback()) || props.lesson.isOver;
  function onward() {
    const { step, count, isOver } = props.lesson;
    return isOver ? text.leave : !isDone() ? text.skip : step < count ? text.next : text.finish;
  }
  return (
    <BoardScreen class="exercise" input={exercise().input}>
      <div class="scoreboard">
        <label class="steps">
          <span>{text.step(props.lesson.step, props.lesson.count)}</span>
          <progress max={props.lesson.count} value={props.lesson.step - (isDone() ? 0 : 1)} />
        </label>
        <Button look="icon-only" icon="close" label={text.stop} onPress={page.endLesson} />
      </div>
      <Show when={exercise()} keyed>
        {({ board, input }) => <BoardArea definition={page.definition} board={board} tap={input.tap} />}
      </Show>
      <Notices />
      <div class="pad" role="group" aria-label={moves}>
        <MoveButtons board={exercise().board} />
      </div>
      <section class="review" aria-label={learn} data-no-gesture="">
        <RemarkCard
          remark={wordFeedback(translate, page.definition, props.lesson, feedback())}
          look={isFound(feedback()) ? 'best' : feedback().kind}
        />
      </section>
      <div class="actions">
        <Button label={text.show} isDisabled={isDone()} onPress={exercise().showAnswer} />
        <Button look={isDone() ? 'primary' : undefined} label={onward()} onPress={page.nextMistake} />
      </div>
    </BoardScreen>
  );
}
