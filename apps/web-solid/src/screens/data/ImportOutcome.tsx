import { linesOf, type Importer } from '@tiletrio/shell/data';
import { importing } from '@tiletrio/shell/messages';
import { createEffect, createMemo, Index, Show } from 'solid-js';
import { Button, Link } from '../../controls/Button.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function ImportOutcome(props: { importer: Importer }) {
  const text = useMessages(importing);
  const state = useStore(() => props.importer.state);
  const phase = createMemo(() => state().phase);
  let element!: HTMLDivElement;
  createEffect(() => {
    if (phase() !== 'idle') element.scrollIntoView({ block: 'nearest' });
  });

  return (
    <div
      ref={element}
      class="import-outcome"
      role="status"
      data-import={phase() === 'done' || phase() === 'refused' ? phase() : undefined}
    >
      <Show when={text.phases[phase()]}>{(heading) => <strong>{heading()}</strong>}</Show>
      <Show when={phase() === 'working'}>
        <progress aria-label={text.phases.working} value={state().progress} />
      </Show>
      <Index each={linesOf(text, state())}>{(line) => <p>{line()}</p>}</Index>
      <Show when={phase() === 'done'}>
        <Link label={text.see} href="#/games" />
      </Show>
      <Show when={state().refusal?.code === 'damagedGames'}>
        <Button label={text.skipDamaged} onPress={() => void props.importer.skipDamaged()} />
      </Show>
    </div>
  );
}
