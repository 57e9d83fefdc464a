import { onDemand } from '@tiletrio/shell';
import type { PlayPage } from '@tiletrio/shell/play';
import { classes } from '@tiletrio/ui/classes';
import { isWide } from '@tiletrio/ui/media';
import { lazy, Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { MilestoneMark } from './MilestoneMark.tsx';
import { Pad } from './Pad.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Toolbar } from './Toolbar.tsx';

const AssistPrompt = lazy(onDemand(() => import('./AssistPrompt.tsx')).load);
const ResultSheet = lazy(onDemand(() => import('./ResultSheet.tsx')).load);
const SidePanel = lazy(onDemand(() => import('./SidePanel.tsx')).load);

function Overlays(props: { page: PlayPage }) {
  const { settings } = useShell();
  const preferences = useStore(settings);
  const sheet = useStore(() => props.page.sheet);
  const panel = useStore(() => props.page.panel);
  const question = useStore(() => props.page.assists.question);
  const hasRoom = useStore(isWide);
  return (
    <>
      <Show when={preferences().showsPad && props.page.definition.view.pad}>
        <Pad board={props.page.match.board} />
      </Show>
      <MilestoneMark page={props.page} />
      <Show when={sheet()} keyed>
        {(shown) => (
          <Boundary>
            <ResultSheet page={props.page} sheet={shown} />
          </Boundary>
        )}
      </Show>
      <Show when={question()} keyed>
        {(asked) => (
          <Boundary onError={props.page.assists.decline}>
            <AssistPrompt assists={props.page.assists} question={asked} />
          </Boundary>
        )}
      </Show>
      <Show when={hasRoom() && panel()}>
        {(shown) => (
          <Boundary>
            <SidePanel panel={shown()} />
          </Boundary>
        )}
      </Show>
    </>
  );
}

export default function PlayScreen(props: { page: PlayPage }) {
  const result = useStore(() => props.page.result);
  const ending = useStore(() => props.page.match.ending);
  const facts = useStore(() => props.page.match.facts);
  const ignoresTaps = useStore(() => props.page.ignoresTaps);
  return (
    <BoardScreen
      class={classes(
        'playing',
        result() && 'ended',
        (result() === 'won-so-far' || (result() === 'won' && !facts().keptGoing)) && 'celebrating',
        (ending() === 'lost' || ending() === 'timed-out') && 'dimmed',
        ignoresTaps() && 'ignores-taps',
      )}
      chapter={props.page.match.mode.chapter}
      input={props.page.input}
      onPress={() => props.page.interrupt?.(undefined)}
    >
      <Scoreboard page={props.page} />
      <Show when={facts().id} keyed>
        <BoardArea definition={props.page.definition} board={props.page.match.board} tap={props.page.input.tap} />
      </Show>
      <Notices />
      <Overlays page={props.page} />
      <Toolbar page={props.page} />
    </BoardScreen>
  );
}
