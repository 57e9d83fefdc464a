import { MOTIONS, SWITCHES, THEMES } from '@tiletrio/shell/features/settings/settings';
import { settings as section } from '@tiletrio/shell/messages/en/settings';
import { LANGUAGE_CHOICES } from '@tiletrio/shell/messages/language-names';
import { For, Show } from 'solid-js';
import { Segments } from '../../controls/Segments.tsx';
import { Select } from '../../controls/Select.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export default function SettingsScreen() {
  const { settings, chooseLanguage } = useShell();
  const text = useMessages(section);
  const preferences = useStore(() => settings);
  const isMotionReduced = useStore(() => settings.isMotionReduced);
  const languages = [{ value: '', name: text.browserLanguage }, ...LANGUAGE_CHOICES];
  return (
    <Dialog name="settings">
      <div class="part">
        <h3 class="heading">{text.theme}</h3>
        <Segments
          label={text.theme}
          values={THEMES}
          chosen={preferences().theme}
          name={(theme) => text.themes[theme]}
          onChoose={(theme) => settings.change({ theme })}
        />
      </div>
      <div class="part">
        <h3 class="heading">{text.motion}</h3>
        <Segments
          label={text.motion}
          values={MOTIONS}
          chosen={preferences().motion}
          name={(motion) => text.motions[motion]}
          onChoose={(motion) => settings.change({ motion })}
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
              onChange={(isOn) => settings.change({ [name]: isOn })}
            />
          )}
        </For>
      </div>
      <div class="part">
        <h3 class="heading">{text.language}</h3>
        <Select label={text.language} options={languages} chosen={preferences().language} onChoose={chooseLanguage} />
      </div>
    </Dialog>
  );
}
