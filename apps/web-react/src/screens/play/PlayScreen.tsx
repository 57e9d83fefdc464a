import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { classes } from '@tiletrio/ui/classes';
import { isWide } from '@tiletrio/ui/media';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { AssistPrompt, MilestoneMark, Pad, ResultSheet, SidePanel } from './lazy-parts.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { Toolbar } from './Toolbar.tsx';

function Overlays({ page }: { page: PlayPage }) {
  const { showsPad } = useStore(useShell().settings);
  const ending = useStore(page.result);
  const question = useStore(page.assists.question);
  const hasRoom = useStore(isWide);
  // Showing the mark's place fetches the other parts too, so that a game can end with no network.
  const hasBegun = useStore(page.can).restart;
  return (
    <>
      <Boundary>{showsPad && page.definition.view.pad && <Pad board={page.match.board} />}</Boundary>
      <Boundary>{hasBegun && <MilestoneMark page={page} />}</Boundary>
      <Boundary>{ending && <ResultSheet key={ending} page={page} ending={ending} />}</Boundary>
      <Boundary onError={page.assists.decline}>
        {question && <AssistPrompt assists={page.assists} question={question} />}
      </Boundary>
      <Boundary>{hasRoom && <SidePanel page={page} />}</Boundary>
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
        (result === 'won-so-far' || (result === 'won' && !keptGoing)) && 'celebrating',
        (ending === 'lost' || ending === 'timed-out') && 'dimmed',
        ignoresTaps && 'ignores-taps',
      )}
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
