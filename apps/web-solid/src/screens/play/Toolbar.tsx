import { play } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import { iconOf } from '@tiletrio/ui/icons';
import { Index, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { AutoPlayBar } from './AutoPlayBar.tsx';

export function Toolbar(props: { page: PlayPage }) {
  const { settings } = useShell();
  const text = useMessages(play);
  const preferences = useStore(settings);
  const can = useStore(() => props.page.can);
  const activity = useStore(() => props.page.hints.activity);
  const buttons = useStore(() => props.page.match.board.buttons);
  return (
    <Show when={activity() !== 'playing'} fallback={<AutoPlayBar hints={props.page.hints} />}>
      <div class="toolbar" role="group" aria-label={text.toolbar}>
        <Show when={preferences().allowsAssists}>
          <Button icon="undo" label={text.undo} isDisabled={!can().undo} onPress={props.page.undo} />

          <Button
            look={activity() === 'thinking' ? 'busy' : undefined}
            icon="hint"
            label={text.hint}
            isDisabled={!can().hint}
            onPress={props.page.hint}
          />
        </Show>
        <Index each={buttons()}>
          {(button) => (
            <Button
              icon={iconOf(button().id)}
              label={button().label}
              isDisabled={button().disabled}
              onPress={() => props.page.match.board.play(button().move)}
            />
          )}
        </Index>

        <Show when={props.page.definition.scoring.hasPar}>
          <Button icon="restart" label={text.restart} isDisabled={!can().restart} onPress={props.page.restart} />
        </Show>
        <Button icon="plus" label={text.newGame} onPress={props.page.newGame} />
      </div>
    </Show>
  );
}
