import type { ReplayScreen as Model } from '@tiletrio/shell/app/screens';
import { BoardArea } from '../board/BoardArea.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { useStore } from '../useStore.ts';
import { ReviewPanel } from './ReviewPanel.tsx';

export function ReplayScreen(props: { screen: Model }) {
  const figures = useStore(() => props.screen.figures);
  const scrubber = useStore(() => props.screen.scrubber);
  const toolbar = useStore(() => props.screen.toolbar);
  return (
    <main class="screen replay">
      <div class="scoreboard">
        <Figures figures={figures()} />
      </div>
      <BoardArea view={props.screen.view} />
      <input
        type="range"
        class="scrubber"
        aria-label={scrubber().label}
        min="0"
        max={scrubber().max}
        value={scrubber().value}
        attr:value={scrubber().value}
        onInput={(event) => props.screen.scrub(event.currentTarget.valueAsNumber)}
      />
      <ReviewPanel panel={props.screen.review} />
      <ButtonGroup class="toolbar" group={toolbar()} />
    </main>
  );
}
