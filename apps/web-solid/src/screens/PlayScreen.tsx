import type { PlayScreen as Model } from '@tiletrio/shell/app/screens';
import { Show } from 'solid-js';
import { BoardArea } from '../board/BoardArea.tsx';
import { Button } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { Shortcuts } from '../controls/Shortcuts.tsx';
import { useStore } from '../useStore.ts';
import { ResultSheet } from './ResultSheet.tsx';

export function PlayScreen(props: { screen: Model }) {
  const className = useStore(() => props.screen.className);
  const figures = useStore(() => props.screen.figures);
  const pad = useStore(() => props.screen.pad);
  const sheet = useStore(() => props.screen.sheet);
  const verdict = useStore(() => props.screen.verdict);
  const toolbar = useStore(() => props.screen.toolbar);
  const pointer = () => props.screen.view.input.pointer;
  return (
    <main
      class={className()}
      onPointerDown={(event) => pointer().down(event)}
      onPointerMove={(event) => pointer().move(event)}
      onPointerUp={(event) => pointer().up(event)}
      onPointerCancel={(event) => pointer().cancel(event)}
      on:click={{ capture: true, handleEvent: (event) => pointer().click(event) }}
    >
      <div class="scoreboard">
        <Figures figures={figures()} />
        <Button action={props.screen.help} />
      </div>
      <BoardArea view={props.screen.view} />
      <Show when={pad()}>{(group) => <ButtonGroup class="pad" group={group()} />}</Show>
      <p class="unseen" aria-live="polite">
        {verdict()}
      </p>
      <Show when={sheet()}>{(shown) => <ResultSheet sheet={shown()} />}</Show>
      <ButtonGroup class="toolbar" group={toolbar()} />
      <div class="aside">
        <h2 class="heading">{props.screen.aside.modes.label}</h2>
        <ButtonGroup class="actions" group={props.screen.aside.modes} />
        <h2 class="heading">{props.screen.aside.shortcutsLabel}</h2>
        <Shortcuts shortcuts={props.screen.aside.shortcuts} />
      </div>
    </main>
  );
}
