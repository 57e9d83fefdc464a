import type { Shortcut } from '@tiletrio/shell/core/view';
import { Index } from 'solid-js';

export function Shortcuts(props: { shortcuts: readonly Shortcut[] }) {
  return (
    <dl class="shortcuts">
      <Index each={props.shortcuts}>
        {(shortcut) => (
          <div>
            <dt>
              <kbd>{shortcut().keys}</kbd>
            </dt>
            <dd>{shortcut().effect}</dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
