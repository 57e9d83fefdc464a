import type { Sheet } from '@tiletrio/shell/app/screens';
import { Show } from 'solid-js';
import { Button, Buttons } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { PromptForm } from '../controls/PromptForm.tsx';

export function ResultSheet(props: { sheet: Sheet }) {
  return (
    <section class={props.sheet.className} data-outcome={props.sheet.outcome} aria-label={props.sheet.title}>
      <header>
        <h2>{props.sheet.title}</h2>
        <p class="note">{props.sheet.detail}</p>
        <p class="note" aria-live="polite">
          {props.sheet.note}
        </p>
      </header>
      <Show when={props.sheet.prompt}>
        {(prompt) => (
          <div class="naming">
            <PromptForm prompt={prompt()} />
            <Button action={props.sheet.skip} />
          </div>
        )}
      </Show>
      <div class="actions">
        <Buttons actions={props.sheet.actions} />
      </div>
      <ButtonGroup class="extras" group={props.sheet.extras} />
      <Button action={props.sheet.close} />
    </section>
  );
}
