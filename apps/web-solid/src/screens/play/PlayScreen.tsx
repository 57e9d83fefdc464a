import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { classes } from '@tiletrio/ui/classes';
import { isWide } from '@tiletrio/ui/media';
import { createMemo, Show } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { AssistPrompt, MilestoneMark, Pad, ResultSheet, SidePanel } from './lazy-parts.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { Toolbar } from './Toolbar.tsx';

function Overlays(props: { page: PlayPage }) {
  const { settings } = useShell();
  const preferences = useStore(() => settings);
  const ending = useStore(() => props.page.result);
  const question = useStore(() => props.page.assists.question);
  const hasRoom = useStore(() => isWide);
  const can = useStore(() => props.page.can);
  // Showing the mark's place fetches the other parts too, so that a game can end with no network.
  const hasBegun = () => can().restart;
  return (
    <>
      <Boundary>
        <Show when={preferences().showsPad && props.page.definition.view.pad}>
          <Pad board={props.page.match.board} />
        </Show>
      </Boundary>
      <Boundary>
        <Show when={hasBegun()}>
          <MilestoneMark page={props.page} />
        </Show>
      </Boundary>
      <Boundary>
        <Show when={ending()} keyed>
          {(shown) => <ResultSheet page={props.page} ending={shown} />}
        </Show>
      </Boundary>
      <Boundary onError={props.page.assists.decline}>
        <Show when={question()} keyed>
          {(asked) => <AssistPrompt assists={props.page.assists} question={asked} />}
        </Show>
      </Boundary>
      <Boundary>
        <Show when={hasRoom()}>
          <SidePanel page={props.page} />
        </Show>
      </Boundary>
    </>
  );
}

export default function PlayScreen(props: { page: PlayPage }) {
  const result = useStore(() => props.page.result);
  const ending = useStore(() => props.page.match.ending);
  const facts = useStore(() => props.page.match.facts);
  const ignoresTaps = useStore(() => props.page.ignoresTaps);
  const id = createMemo(() => facts().id);
  return (
    <BoardScreen
      class={classes(
        (result() === 'won-so-far' || (result() === 'won' && !facts().keptGoing)) && 'celebrating',
        (ending() === 'lost' || ending() === 'timed-out') && 'dimmed',
        ignoresTaps() && 'ignores-taps',
      )}
      input={props.page.input}
      onPress={() => props.page.interrupt?.(undefined)}
    >
      <Scoreboard page={props.page} />
      <Show when={id()} keyed>
        <BoardArea definition={props.page.definition} board={props.page.match.board} tap={props.page.input.tap} />
      </Show>
      <Notices />
      <Overlays page={props.page} />
      <Toolbar page={props.page} />
    </BoardScreen>
  );
}
