import { ranking } from '@tiletrio/shell/messages';
import type { NameProblem } from '@tiletrio/shell/ranking';
import '@tiletrio/ui/ranking.css';
import { focusOnTyping, passFocusOut } from '@tiletrio/ui/typing';
import { createEffect, createSignal, onCleanup, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useMessages } from '../../useShell.ts';

interface Props {
  initial: string;
  action: string;
  /** Picks the keys that go to the field though it was not clicked. */
  beginsName?: (event: KeyboardEvent) => boolean;
  onSubmit: (typed: string) => NameProblem | undefined;
  onSkip: () => void;
}

export function NameForm(props: Props) {
  const text = useMessages(ranking);
  const [problem, setProblem] = createSignal<NameProblem>();
  let field!: HTMLInputElement;
  createEffect(() => props.beginsName && onCleanup(focusOnTyping(field, props.beginsName)));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    passFocusOut(field.form!);
    if (setProblem(props.onSubmit(field.value))) field.focus();
  }

  function skip(): void {
    passFocusOut(field.form!);
    props.onSkip();
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <input
        ref={field}
        name="name"
        type="text"
        dir="auto"
        aria-label={text.name}
        aria-invalid={problem() !== undefined}
        placeholder={text.name}
        autocomplete="off"
        enterkeyhint="send"
        attr:value={props.initial}
        onInput={() => setProblem(undefined)}
      />
      <button type="submit" class="button primary">
        {props.action}
      </button>
      <Button look="quiet" label={text.skip} onPress={skip} />
      <Show when={problem()}>
        {(code) => (
          <p class="note" role="alert">
            {text.problems[code()]}
          </p>
        )}
      </Show>
    </form>
  );
}
