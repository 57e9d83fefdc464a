import { assists as section } from '@tiletrio/shell/messages';
import type { AssistQuestion, Assists } from '@tiletrio/shell/play';
import '@tiletrio/ui/dialog.css';
import { showModal } from '@tiletrio/ui/modal';
import { useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { useMessages } from '../../useShell.ts';

/** The first button takes the focus, so it is the safe one. */
export default function AssistPrompt({ assists, question }: { assists: Assists; question: AssistQuestion }) {
  const text = useMessages(section);
  const [isForGood, setIsForGood] = useState(false);
  return (
    <dialog
      ref={(dialog) => showModal(dialog!, assists.decline)}
      className="question"
      role="alertdialog"
      aria-label={text.questions[question.assist]}
      data-no-gesture=""
    >
      <div className="content">
        <h2>{text.questions[question.assist]}</h2>
        {question.costsRanking && <p>{text.costsRanking}</p>}
        {question.costsBest && <p>{text.costsBest}</p>}
        <div className="actions">
          <Button look="primary" label={text.decline} onPress={assists.decline} />
          <Button label={text.agreements[question.assist]} onPress={() => assists.agree(isForGood)} />
        </div>
        {question.costsRanking && <Switch label={text.neverAsk} isOn={isForGood} onChange={setIsForGood} />}
      </div>
    </dialog>
  );
}
