import type { Prompt } from '@tiletrio/shell/core/view';
import { createSignal } from 'solid-js';

export function PromptForm(props: { prompt: Prompt }) {
  const [typed, setTyped] = createSignal<string>();
  const text = () => typed() ?? props.prompt.initial;
  return (
    <form
      class="prompt"
      onSubmit={(event) => {
        event.preventDefault();
        props.prompt.submit(text());
      }}
    >
      <input
        type="text"
        aria-label={props.prompt.label}
        placeholder={props.prompt.label}
        autocomplete="off"
        attr:value={text()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {props.prompt.button}
      </button>
    </form>
  );
}
