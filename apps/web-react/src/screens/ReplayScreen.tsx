import type { ReplayScreen as Model } from '@tiletrio/shell/app/screens';
import { BoardArea } from '../board/BoardArea.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { useStore } from '../useStore.ts';
import { ReviewPanel } from './ReviewPanel.tsx';

export function ReplayScreen({ screen }: { screen: Model }) {
  const figures = useStore(screen.figures);
  const { label, value, max } = useStore(screen.scrubber);
  const toolbar = useStore(screen.toolbar);
  return (
    <main className="screen replay">
      <div className="scoreboard">
        <Figures figures={figures} />
      </div>
      <BoardArea view={screen.view} />
      <input
        type="range"
        className="scrubber"
        aria-label={label}
        min="0"
        max={max}
        value={value}
        onChange={(event) => screen.scrub(event.currentTarget.valueAsNumber)}
      />
      <ReviewPanel panel={screen.review} />
      <ButtonGroup className="toolbar" group={toolbar} />
    </main>
  );
}
