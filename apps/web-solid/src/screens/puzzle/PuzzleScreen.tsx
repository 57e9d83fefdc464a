import { addressOf } from '@tiletrio/shell';
import { common, puzzles } from '@tiletrio/shell/messages';
import { wordFeedback, wordGoal, type PuzzlePage } from '@tiletrio/shell/puzzle';
import '@tiletrio/ui/ending.css';
import '@tiletrio/ui/painted.css';
import '@tiletrio/ui/task.css';
import { Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Hearts } from '../../controls/Hearts.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

function Rating(props: Required<Pick<PuzzlePage, 'training'>>) {
  const text = useMessages(puzzles);
  const record = useStore(() => props.training);
  return (
    <Figure label={text.rating}>
      <span>{record().rating}</span>
      <Show when={record().current?.change !== undefined}>
        <small>{text.change(record().current!.change!)}</small>
      </Show>
    </Figure>
  );
}

export default function PuzzleScreen() {
  const page = useController('puzzle');
  const { navigation } = useShell();
  const text = useMessages(puzzles);
  const { number } = useMessages(common);
  const state = useStore(page.attempt.board.state);
  const feedback = useStore(page.attempt.feedback);
  const can = useStore(page.attempt.can);
  const hasNext = useStore(page.hasNext);
  const canLeave = useStore(page.canLeave);
  const hearts = page.hearts && useStore(page.hearts);
  const isOver = () => !can().giveUp;
  return (
    <BoardScreen class={`puzzle ${feedback().step}`} input={page.input}>
      <div class="task">
        <Show when={page.training}>
          <GameTabs
            chosen={page.definition.id}
            onChoose={(game) => navigation.replacePage(addressOf(`puzzles/${game}`))}
          />
        </Show>
        <p class="goal">{wordGoal(text, page.definition.id, page.puzzle)}</p>
        <div class="counters">
          <dl class="figures">
            <Figure label={text.movesLeft}>{number(page.puzzle.moves - state().moveCount)}</Figure>
            <Show when={page.training}>{(training) => <Rating training={training()} />}</Show>
          </dl>
          {hearts && <Hearts count={hearts()} />}
        </div>
      </div>
      <BoardArea definition={page.definition} board={page.attempt.board} tap={page.input.tap} />
      <Notices />
      <div class="feedback" role="status" data-feedback={feedback().step}>
        <p>{wordFeedback(text, page.definition.id, page.puzzle, feedback())}</p>
        <Show when={isOver()}>
          <p class="note">{page.puzzle.themes.map((theme) => text.themes[theme]).join(' · ')}</p>
        </Show>
      </div>
      <div class="toolbar" role="group" aria-label={text.toolbar}>
        <Button icon="flag" label={text.giveUp} givesUp isDisabled={isOver()} onPress={page.attempt.giveUp} />
        <Button
          icon="hint"
          label={text.hint}
          detail={page.hearts && text.hintCost}
          isDisabled={!can().hint}
          onPress={page.attempt.hint}
        />
        <Button
          look={feedback().step === 'wrong' ? 'primary' : undefined}
          icon="undo"
          label={feedback().step === 'wrong' ? text.tryAgain : feedback().step === 'revealed' ? text.again : text.undo}
          isDisabled={!can().goBack}
          onPress={page.attempt.goBack}
        />
        <Button
          look={canLeave() ? 'primary' : undefined}
          icon="right"
          label={hasNext() ? text.next : text.finish}
          isDisabled={!canLeave()}
          onPress={page.next}
        />
      </div>
    </BoardScreen>
  );
}
