import { common } from '@tiletrio/shell/messages/en/common';
import { modes } from '@tiletrio/shell/messages/en/modes';
import type { GameDefinition } from '@tiletrio/shell/play/definition';
import { modeName, setupValueName } from '@tiletrio/shell/play/mode-name';
import type { Mode } from '@tiletrio/shell/play/modes';
import { useCallback } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useQuery } from '../../useStore.ts';

export function SetupForm({ definition, mode, isOpen }: { definition: GameDefinition; mode: Mode; isOpen: boolean }) {
  const { setups, dealer } = useShell();
  const text = useMessages(modes);
  const words = useMessages(common);
  const chosen = useQuery(useCallback(() => setups.of(definition.id, mode), [setups, definition, mode]));
  return (
    <details className="setup" open={isOpen}>
      <summary>
        <span>{text.setUp(modeName(words, mode))}</span>
        <Icon name="down" />
      </summary>
      <div className="fields">
        {mode.setup?.map(({ name, values, initial }) => (
          <div key={name} className="part">
            <h3 className="heading">{text.fields[name]}</h3>
            <Segments
              label={text.fields[name]}
              values={values}
              chosen={chosen[name] ?? initial}
              name={(value) => setupValueName(text, name, value)}
              onChoose={(value) => setups.choose(definition.id, mode, name, value)}
            />
          </div>
        ))}
        <Button
          look="primary"
          label={mode.deal === 'fresh' ? text.deal.fresh : text.deal.fixed}
          onPress={() => dealer.deal(definition, mode)}
        />
      </div>
    </details>
  );
}
