import { settings as section } from '@tiletrio/shell/messages';
import { LANGUAGES, MOTIONS, SWITCHES, THEMES } from '@tiletrio/shell/settings';
import { For, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { Select } from '../../controls/Select.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { TileSets } from './TileSets.tsx';

export default function SettingsScreen() {
  const dialog = useController('settings');
  const { settings } = useShell();
  const text = useMessages(section);
  const preferences = useStore(settings);
  const isMotionReduced = useStore(dialog.isMotionReduced);
  const languages = [
    { value: '', name: text.browserLanguage },
    ...LANGUAGES.map(({ tag, name }) => ({ value: tag, name })),
  ];
  return (
    <Dialog name="settings">
      <div class="part">
        <h3 class="heading">{text.tiles}</h3>
        <TileSets chosen={preferences().tiles} onChoose={(tiles) => dialog.change({ tiles })} />
      </div>
      <div class="part">
        <h3 class="heading">{text.theme}</h3>
        <Segments
          label={text.theme}
          values={THEMES}
          chosen={preferences().theme}
          name={(theme) => text.themes[theme]}
          onChoose={(theme) => dialog.change({ theme })}
        />
        <Show when={preferences().tiles === 'neon'}>
          <p class="note">{text.alwaysDark}</p>
        </Show>
      </div>
      <div class="part">
        <h3 class="heading">{text.motion}</h3>
        <Segments
          label={text.motion}
          values={MOTIONS}
          chosen={preferences().motion}
          name={(motion) => text.motions[motion]}
          onChoose={(motion) => dialog.change({ motion })}
        />
        <Show when={isMotionReduced()}>
          <p class="note">{text.motionReduced}</p>
        </Show>
      </div>
      <div class="rows">
        <For each={SWITCHES}>
          {(name) => (
            <Switch
              label={text.switches[name].label}
              detail={text.switches[name].detail}
              isOn={preferences()[name]}
              onChange={(isOn) => dialog.change({ [name]: isOn })}
            />
          )}
        </For>
      </div>
      <Show when={preferences().name}>
        <Button
          look="wide"
          icon="trophy"
          label={text.forgetName}
          detail={text.enteredAs(preferences().name)}
          onPress={() => dialog.change({ name: '' })}
        />
      </Show>
      <div class="part">
        <h3 class="heading">{text.language}</h3>
        <Select
          label={text.language}
          options={languages}
          chosen={preferences().language}
          onChoose={dialog.chooseLanguage}
        />
      </div>
    </Dialog>
  );
}
