import type { Figure } from '@tiletrio/shell/core/view';
import { Index, Show } from 'solid-js';

export function Figures(props: { figures: readonly Figure[] }) {
  return (
    <dl class="figures">
      <Index each={props.figures}>
        {(figure) => (
          <div class="figure">
            <dt>{figure().label}</dt>
            <dd>
              <span data-score={figure().isScore ? figure().value : undefined}>{figure().value}</span>
              <Show when={figure().suffix}>
                <small>{figure().suffix}</small>
              </Show>
            </dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
