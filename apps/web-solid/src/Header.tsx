import type { Shell } from '@tiletrio/shell/app/shell';
import { Show } from 'solid-js';
import { Button } from './controls/Button.tsx';
import { ButtonGroup } from './controls/ButtonGroup.tsx';
import { useStore } from './useStore.ts';

export function Header(props: { header: Shell['header'] }) {
  const header = useStore(() => props.header);
  return (
    <header class="header">
      <Show when={header().home}>{(home) => <Button action={home()} />}</Show>
      <div class="titles">
        <h1>{header().title}</h1>
        <Show when={header().subtitle}>{(subtitle) => <Button action={subtitle()} />}</Show>
      </div>
      <ButtonGroup class="segments" group={header().apps} />
      <Button action={header().menu} />
    </header>
  );
}
