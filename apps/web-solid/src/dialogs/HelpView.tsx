import type { HelpView as Model } from '@tiletrio/shell/app/dialogs/views';
import { For } from 'solid-js';
import { Picture } from '../board/Picture.tsx';
import { Shortcuts } from '../controls/Shortcuts.tsx';

export function HelpView(props: { view: Model }) {
  return (
    <>
      <ol class="lessons">
        <For each={props.view.lessons}>
          {(lesson) => (
            <li>
              <Picture scene={lesson.picture} />
              <p>{lesson.text}</p>
            </li>
          )}
        </For>
      </ol>
      <p class="note">{props.view.note}</p>
      <div class="part">
        <h3 class="heading">{props.view.shortcutsLabel}</h3>
        <Shortcuts shortcuts={props.view.shortcuts} />
      </div>
    </>
  );
}
