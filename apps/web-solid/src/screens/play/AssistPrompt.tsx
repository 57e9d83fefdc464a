import { assists as section } from '@tiletrio/shell/messages';
import type { AssistQuestion, Assists } from '@tiletrio/shell/play';
import '@tiletrio/ui/dialog.css';
import { createSignal, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { openModal } from '../../refs.ts';
import { useMessages } from '../../useShell.ts';

/** The first button takes the focus, so it is the safe one. */
export default function AssistPrompt(props: { assists: Assists; question: AssistQuestion }) {
  const text = useMessages(section);
  const [isForGood, setIsForGood] = createSignal(false);
  return (
    <dialog
      ref={(element) => openModal(element, props.assists.decline)}
      class="question"
      role="alertdialog"
      aria-label={text.questions[props.question.assist]}
      data-no-gesture=""
    >
      <div class="content">
        <h2>{text.questions[props.question.assist]}</h2>
        <Show when={props.question.costsRanking}>
          <p>{text.costsRanking}</p>
        </Show>
        <Show when={props.question.costsBest}>
          <p>{text.costsBest}</p>
        </Show>
        <div class="actions">
          <Button look="primary" label={text.decline} onPress={props.assists.decline} />
          <Button label={text.agreements[props.question.assist]} onPress={() => props.assists.agree(isForGood())} />
        </div>
        <Show when={props.question.costsRanking}>
          <Switch label={text.neverAsk} isOn={isForGood()} onChange={setIsForGood} />
        </Show>
      </div>
    </dialog>
  );
}
