import type { ChoicesView as Model } from '@tiletrio/shell/app/dialogs/views';
import { Index, Show } from 'solid-js';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';

export function ChoicesView(props: { view: Model }) {
  return (
    <Index each={props.view.sections}>
      {(section) => (
        <div class="part">
          <Show when={section().title}>
            <h3>{section().title}</h3>
          </Show>
          <Show when={section().heading}>
            <h3 class="heading">{section().heading}</h3>
          </Show>
          <ButtonGroup class={section().className} group={section()} />
          <Show when={section().note}>
            <p class="note">{section().note}</p>
          </Show>
        </div>
      )}
    </Index>
  );
}
