import type { PlayPage } from '@tiletrio/shell/app/play/page';
import { ignoreLoadFailure } from '@tiletrio/shell/base/errors';
import { classes } from '@tiletrio/ui/classes';
import { isWide } from '@tiletrio/ui/media';
import { lazy, useDeferredValue, useEffect } from 'react';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useStore } from '../../useStore.ts';
import { MilestoneMark } from './MilestoneMark.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Pad, Toolbar } from './Toolbar.tsx';

const loadLater = () => import('./later.ts');
const ResultSheet = lazy(async () => ({ default: (await loadLater()).ResultSheet }));
const AssistPrompt = lazy(async () => ({ default: (await loadLater()).AssistPrompt }));
const SidePanel = lazy(() => import('./SidePanel.tsx'));

/** Deferred values keep React from holding back a part that has only just loaded. */
function Overlays({ page }: { page: PlayPage }) {
  const ending = useStore(page.result);
  const question = useStore(page.assists.question);
  const hasResult = useDeferredValue(ending !== undefined);
  const hasQuestion = useDeferredValue(question !== undefined);
  const hasRoom = useDeferredValue(useStore(isWide));
  const { restart: hasBegun } = useStore(page.can);
  // Fetched at the first move, so that a game can end with no network.
  useEffect(() => void (hasBegun && loadLater().catch(ignoreLoadFailure)), [hasBegun]);
  return (
    <>
      <Boundary>{hasResult && ending && <ResultSheet key={ending} page={page} ending={ending} />}</Boundary>
      <Boundary onError={page.assists.decline}>
        {hasQuestion && question && <AssistPrompt assists={page.assists} question={question} />}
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
      <MilestoneMark page={page} />
      <Notices />
      <Pad page={page} />
      <Overlays page={page} />
      <Toolbar page={page} />
    </BoardScreen>
  );
}
