import type { PlayPage } from '@tiletrio/shell/play';
import { classes } from '@tiletrio/ui/classes';
import { isWide } from '@tiletrio/ui/media';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { lazyPart } from '../../lazy.tsx';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { MilestoneMark } from './MilestoneMark.tsx';
import { Pad } from './Pad.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Toolbar } from './Toolbar.tsx';

const AssistPrompt = lazyPart(() => import('./AssistPrompt.tsx'));
const ResultSheet = lazyPart(() => import('./ResultSheet.tsx'));
const SidePanel = lazyPart(() => import('./SidePanel.tsx'));

function Overlays({ page }: { page: PlayPage }) {
  const { showsPad } = useStore(useShell().settings);
  const sheet = useStore(page.sheet);
  const panel = useStore(page.panel);
  const question = useStore(page.assists.question);
  const hasRoom = useStore(isWide);
  return (
    <>
      {showsPad && page.definition.view.pad && <Pad board={page.match.board} />}
      <MilestoneMark page={page} />
      {sheet && (
        <Boundary key={sheet.ending}>
          <ResultSheet page={page} sheet={sheet} />
        </Boundary>
      )}
      {question && (
        <Boundary onError={page.assists.decline}>
          <AssistPrompt assists={page.assists} question={question} />
        </Boundary>
      )}
      {hasRoom && panel && (
        <Boundary>
          <SidePanel panel={panel} />
        </Boundary>
      )}
    </>
  );
}

export default function PlayScreen({ page }: { page: PlayPage }) {
  const { definition, match, input } = page;
  const result = useStore(page.result);
  const ending = useStore(match.ending);
  const { id, keptGoing } = useStore(match.facts);
  const ignoresTaps = useStore(page.ignoresTaps);
  return (
    <BoardScreen
      className={classes(
        'playing',
        result && 'ended',
        (result === 'won-so-far' || (result === 'won' && !keptGoing)) && 'celebrating',
        (ending === 'lost' || ending === 'timed-out') && 'dimmed',
        ignoresTaps && 'ignores-taps',
      )}
      chapter={page.match.mode.chapter}
      input={page.input}
      onPress={() => page.interrupt?.(undefined)}
    >
      <Scoreboard page={page} />
      <BoardArea key={id} definition={definition} board={match.board} tap={input.tap} />
      <Notices />
      <Overlays page={page} />
      <Toolbar page={page} />
    </BoardScreen>
  );
}
