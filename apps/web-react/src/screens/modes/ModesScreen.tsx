import { gamesWithJourney } from '@tiletrio/shell/app/journey';
import { modeStatuses } from '@tiletrio/shell/app/modes';
import { levelOf } from '@tiletrio/shell/play/modes';
import type { Query } from '@tiletrio/shell/base/routes';
import '@tiletrio/ui/modes.css';
import { useMemo } from 'react';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useGame } from '../../useGame.ts';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { ModeCard } from './ModeCard.tsx';
import { SetupForm } from './SetupForm.tsx';

export default function ModesScreen({ query }: { query: Query }) {
  const shell = useShell();
  const page = useStore(shell.page);
  const definition = useGame(query);
  const statuses = useStore(useMemo(() => modeStatuses(shell, definition), [shell, definition]));
  const current = page?.kind === 'play' && page.definition === definition ? page.match.mode.id : undefined;
  return (
    <Dialog name="modes">
      {!page?.definition && (
        <GameTabs chosen={definition.id} onChoose={(game) => shell.navigation.amendDialog({ game })} />
      )}
      {gamesWithJourney.includes(definition.id) && (
        <Journey game={definition.id} level={page?.kind === 'play' ? levelOf(page.match.mode) : undefined} />
      )}
      <ul className="mode-cards">
        {statuses.map((status) => (
          <ModeCard
            key={status.address}
            definition={definition}
            status={status}
            isCurrent={status.mode.id === current}
          />
        ))}
      </ul>
      {statuses.map(
        ({ mode, address }) =>
          mode.setup && <SetupForm key={address} definition={definition} mode={mode} isOpen={mode.id === current} />,
      )}
    </Dialog>
  );
}
