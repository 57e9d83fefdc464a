import { ranking } from '@tiletrio/shell/messages';
import type { NameProblem } from '@tiletrio/shell/ranking';
import '@tiletrio/ui/ranking.css';
import { focusOnTyping, passFocusOut } from '@tiletrio/ui/typing';
import { useActionState, useLayoutEffect, useRef } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Form } from '../../controls/Form.tsx';
import { useMessages } from '../../useShell.ts';

interface Props {
  initial: string;
  action: string;
  /** Picks the keys that go to the field though it was not clicked. */
  beginsName?: (event: KeyboardEvent) => boolean;
  onSubmit: (typed: string) => NameProblem | undefined;
  onSkip: () => void;
}

export function NameForm({ initial, action, beginsName, onSubmit, onSkip }: Props) {
  const text = useMessages(ranking);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => beginsName && focusOnTyping(field.current!, beginsName), [beginsName]);

  // With no data, it takes back the problem.
  const [problem, submit] = useActionState((_last: NameProblem | undefined, data: FormData | null) => {
    if (!data) return undefined;
    passFocusOut(field.current!.form!);
    const found = onSubmit(data.get('name') as string);
    if (found) field.current!.focus();
    return found;
  }, undefined);

  function skip(): void {
    passFocusOut(field.current!.form!);
    onSkip();
  }

  return (
    <Form className="name-form" action={submit}>
      <input
        ref={field}
        name="name"
        type="text"
        dir="auto"
        aria-label={text.name}
        aria-invalid={problem !== undefined}
        placeholder={text.name}
        autoComplete="off"
        enterKeyHint="send"
        defaultValue={initial}
        onInput={() => submit(null)}
      />
      <button type="submit" className="button primary">
        {action}
      </button>
      <Button look="quiet" label={text.skip} onPress={skip} />
      {problem && (
        <p className="note" role="alert">
          {text.problems[problem]}
        </p>
      )}
    </Form>
  );
}
