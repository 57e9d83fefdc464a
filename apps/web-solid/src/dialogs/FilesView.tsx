import type { FilesView as Model } from '@tiletrio/shell/app/dialogs/views';
import { takeFile } from '@tiletrio/shell/platform/file-input';
import { Show } from 'solid-js';
import { Buttons } from '../controls/Button.tsx';
import { PromptForm } from '../controls/PromptForm.tsx';

export function FilesView(props: { view: Model }) {
  return (
    <>
      <p class="note">{props.view.note}</p>
      <div class="buttons">
        <Buttons actions={props.view.actions} />
        <label class="button file-picker">
          {props.view.picker.label}
          <input type="file" onChange={(event) => props.view.picker.open(takeFile(event.currentTarget))} />
        </label>
        <Show when={props.view.prompt}>{(prompt) => <PromptForm prompt={prompt()} />}</Show>
      </div>
    </>
  );
}
