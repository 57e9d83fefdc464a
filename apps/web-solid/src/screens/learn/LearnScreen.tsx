import { learn } from '@tiletrio/shell/messages';
import '@tiletrio/ui/task.css';
import { Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Button } from '../../controls/Button.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export default function LearnScreen() {
  const page = useController('learn');
  const text = useMessages(learn);
  const step = useStore(page.step);
  const isDone = () => step() === page.steps;
  return (
    <BoardScreen class="learn" input={page.input}>
      <div class="task" aria-live="polite">
        <Show when={!isDone()}>
          <p class="heading">{text.progress(step() + 1, page.steps)}</p>
        </Show>
        <p class="goal">{page.sentences[step()]}</p>
      </div>
      <BoardArea definition={page.definition} board={page.board} tap={page.input.tap} />
      <Notices />
      <div class="actions">
        <Button
          look={isDone() ? 'primary' : 'quiet'}
          label={isDone() || !page.canSkip ? page.onward : text.skip}
          isDisabled={!isDone() && !page.canSkip}
          onPress={page.goOn}
        />
      </div>
    </BoardScreen>
  );
}
