import type { ReplayScreen } from '@tiletrio/shell/app/screens';
import { Index, Show } from 'solid-js';
import { Buttons } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { useStore } from '../useStore.ts';

export function ReviewPanel(props: { panel: ReplayScreen['review'] }) {
  const panel = useStore(() => props.panel);
  return (
    <section class="review" aria-label={panel().label}>
      <Show when={panel().progress !== undefined}>
        <progress aria-label={panel().label} value={panel().progress ?? 0} />
      </Show>
      <Show when={panel().figures.length > 0}>
        <Figures figures={panel().figures} />
      </Show>
      <Show when={panel().graph}>
        {(graph) => (
          <div class="graph" aria-hidden="true">
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <path class="area" d={graph().area} />
              <path class="trace" d={graph().line} />
            </svg>
            <Index each={graph().dots}>
              {(dot) => (
                <span class={dot().className} style={dot().style} title={dot().label} onClick={() => dot().run()} />
              )}
            </Index>
          </div>
        )}
      </Show>
      <Show when={panel().slips.actions.length > 0}>
        <ButtonGroup class="slips" group={panel().slips} />
      </Show>
      <div class="verdict" aria-live="polite">
        <Show when={panel().summary}>
          <p class="note">{panel().summary}</p>
        </Show>
        <div class="actions">
          <Buttons actions={panel().actions} />
        </div>
      </div>
    </section>
  );
}
