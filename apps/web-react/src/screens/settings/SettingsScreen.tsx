import { MOTIONS, SWITCHES, THEMES } from '@tiletrio/shell/features/settings/settings';
import { settings as section } from '@tiletrio/shell/messages/en/settings';
import { LANGUAGE_CHOICES } from '@tiletrio/shell/messages/language-names';
import { Segments } from '../../controls/Segments.tsx';
import { Select } from '../../controls/Select.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export default function SettingsScreen() {
  const { settings, chooseLanguage } = useShell();
  const text = useMessages(section);
  const preferences = useStore(settings);
  const isMotionReduced = useStore(settings.isMotionReduced);
  const languages = [{ value: '', name: text.browserLanguage }, ...LANGUAGE_CHOICES];
  return (
    <Dialog name="settings">
      <div className="part">
        <h3 className="heading">{text.theme}</h3>
        <Segments
          label={text.theme}
          values={THEMES}
          chosen={preferences.theme}
          name={(theme) => text.themes[theme]}
          onChoose={(theme) => settings.change({ theme })}
        />
      </div>
      <div className="part">
        <h3 className="heading">{text.motion}</h3>
        <Segments
          label={text.motion}
          values={MOTIONS}
          chosen={preferences.motion}
          name={(motion) => text.motions[motion]}
          onChoose={(motion) => settings.change({ motion })}
        />
        {isMotionReduced && <p className="note">{text.motionReduced}</p>}
      </div>
      <div className="rows">
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            {...text.switches[name]}
            isOn={preferences[name]}
            onChange={(isOn) => settings.change({ [name]: isOn })}
          />
        ))}
      </div>
      <div className="part">
        <h3 className="heading">{text.language}</h3>
        <Select label={text.language} options={languages} chosen={preferences.language} onChoose={chooseLanguage} />
      </div>
    </Dialog>
  );
}
