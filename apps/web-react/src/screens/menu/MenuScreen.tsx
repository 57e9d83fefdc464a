import { addressOf, type DialogName } from '@tiletrio/shell';
import type { MenuDialog } from '@tiletrio/shell/menu';
import { common, menu, play } from '@tiletrio/shell/messages';
import type { IconName } from '@tiletrio/ui/icons';
import '@tiletrio/ui/menu.css';
import { Button, Link } from '../../controls/Button.tsx';
import { AppSwitch } from '../../frame/AppSwitch.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

const COMMANDS = [
  { command: 'restart', icon: 'restart' },
  { command: 'redo', icon: 'redo' },
  { command: 'autoPlay', icon: 'play' },
  { command: 'showResult', icon: 'check' },
] as const;

function DialogLink({ name, icon }: { name: DialogName; icon: IconName }) {
  const { dialogs } = useMessages(common);
  return <Link icon={icon} label={dialogs[name]} href={addressOf(name)} />;
}

export default function MenuScreen({ dialog }: { dialog: MenuDialog }) {
  const text = useMessages(menu);
  const labels = { ...useMessages(play), ...text };
  const { commands, canAnalyse, hasGame } = useStore(dialog.offers);
  return (
    <Dialog name="menu">
      <div className="destinations" role="group" aria-label={text.yours}>
        <DialogLink name="games" icon="history" />
        <DialogLink name="stats" icon="chart" />
        <DialogLink name="scores" icon="trophy" />
      </div>
      <div className="rows" role="group" aria-label={text.thisGame}>
        <DialogLink name="help" icon="help" />
        <DialogLink name="coach" icon="review" />
        {commands && <DialogLink name="modes" icon="calendar" />}
        {COMMANDS.filter(({ command }) => commands?.[command] !== undefined).map(({ command, icon }) => (
          <Button
            key={command}
            icon={icon}
            label={labels[command]}
            isDisabled={!commands?.[command]}
            onPress={() => dialog.run(command)}
          />
        ))}
        {canAnalyse && (
          <Button icon="analyse" label={hasGame ? text.analyse : text.analysisBoard} onPress={dialog.analyse} />
        )}
        {hasGame && <DialogLink name="share" icon="share" />}
      </div>
      <div className="rows lesser" role="group" aria-label={text.more}>
        <DialogLink name="settings" icon="settings" />
        <DialogLink name="club" icon="star" />
        <DialogLink name="open" icon="folder" />
        <DialogLink name="devices" icon="devices" />
        <DialogLink name="data" icon="download" />
        <AppSwitch />
      </div>
    </Dialog>
  );
}
