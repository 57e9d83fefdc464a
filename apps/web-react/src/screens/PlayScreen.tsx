import type { PlayScreen as Model } from '@tiletrio/shell/app/screens';
import { BoardArea } from '../board/BoardArea.tsx';
import { Button } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { Shortcuts } from '../controls/Shortcuts.tsx';
import { useStore } from '../useStore.ts';
import { ResultSheet } from './ResultSheet.tsx';

// Each part reads its own stores, so that a clock tick or a new score renders only that part.
function Scoreboard({ screen }: { screen: Model }) {
  return <Figures figures={useStore(screen.figures)} />;
}

function Controls({ screen }: { screen: Model }) {
  const pad = useStore(screen.pad);
  const sheet = useStore(screen.sheet);
  const verdict = useStore(screen.verdict);
  const toolbar = useStore(screen.toolbar);
  return (
    <>
      {pad && <ButtonGroup className="pad" group={pad} />}
      <p className="unseen" aria-live="polite">
        {verdict}
      </p>
      {sheet && <ResultSheet sheet={sheet} />}
      <ButtonGroup className="toolbar" group={toolbar} />
    </>
  );
}

export function PlayScreen({ screen }: { screen: Model }) {
  const { aside, view } = screen;
  const { pointer } = view.input;
  return (
    <main
      className={useStore(screen.className)}
      onPointerDown={pointer.down}
      onPointerMove={pointer.move}
      onPointerUp={pointer.up}
      onPointerCancel={pointer.cancel}
      onClickCapture={pointer.click}
    >
      <div className="scoreboard">
        <Scoreboard screen={screen} />
        <Button action={screen.help} />
      </div>
      <BoardArea view={view} />
      <Controls screen={screen} />
      <div className="aside">
        <h2 className="heading">{aside.modes.label}</h2>
        <ButtonGroup className="actions" group={aside.modes} />
        <h2 className="heading">{aside.shortcutsLabel}</h2>
        <Shortcuts shortcuts={aside.shortcuts} />
      </div>
    </main>
  );
}
