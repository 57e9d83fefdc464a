import { derive } from '@tiletrio/shell/base/store';
import { common } from '@tiletrio/shell/messages/en/common';
import { modes } from '@tiletrio/shell/messages/en/modes';
import type { GameDefinition } from '@tiletrio/shell/play/definition';
import { modeName, setupValueName } from '@tiletrio/shell/play/mode-name';
import type { Mode } from '@tiletrio/shell/play/modes';
import { For } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function SetupForm(props: { definition: GameDefinition; mode: Mode; isOpen: boolean }) {
  const { setups, dealer } = useShell();
  const text = useMessages(modes);
  const words = useMessages(common);
  const chosen = useStore(() => {
    const [game, mode] = [props.definition.id, props.mode];
    return derive(() => setups.of(game, mode));
  });
  return (
    <details class="setup" open={props.isOpen}>
      <summary>
        <span>{text.setUp(modeName(words, props.mode))}</span>
        <Icon name="down" />
      </summary>
      <div class="fields">
        <For each={props.mode.setup}>
          {({ name, values, initial }) => (
            <div class="part">
              <h3 class="heading">{text.fields[name]}</h3>
              <Segments
                label={text.fields[name]}
                values={values}
                chosen={chosen()[name] ?? initial}
                name={(value) => setupValueName(text, name, value)}
                onChoose={(value) => setups.choose(props.definition.id, props.mode, name, value)}
              />
            </div>
          )}
        </For>
        <Button
          look="primary"
          label={props.mode.deal === 'fresh' ? text.deal.fresh : text.deal.fixed}
          onPress={() => dealer.deal(props.definition, props.mode)}
        />
      </div>
    </details>
  );
}
