import { clockTime, common, play } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { lazyPart } from '../../lazy.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

const Rival = lazyPart(() => import('./Rival.tsx'));

const NONE = '–';

// A component of its own, so that a tick renders nothing else.
function Clock({ page }: { page: PlayPage }) {
  const text = useMessages(play);
  const seconds = useStore(page.seconds);
  const hasLimit = useStore(page.match.facts).timeLimit > 0;
  return (
    <Figure label={hasLimit ? text.timeLeft : text.time}>
      <span data-clock="">{clockTime(seconds)}</span>
    </Figure>
  );
}

function Moves({ page }: { page: PlayPage }) {
  const text = useMessages(play);
  const { number } = useMessages(common);
  const { moveCount } = useStore(page.match.state);
  return <Figure label={text.moves}>{number(moveCount)}</Figure>;
}

export function Scoreboard({ page }: { page: PlayPage }) {
  const { navigation } = useShell();
  const text = useMessages(play);
  const { dialogs, number } = useMessages(common);
  const { scoring, view } = page.definition;
  const score = useStore(page.score);
  const best = useStore(page.best);
  const { challenge } = useStore(page.match.facts);
  const target = challenge?.score ?? best;
  const par = useStore(page.par);
  const shows = useStore(page.shows);
  const moveLimit = view.moveLimit?.(page.match.session.state);
  return (
    <div className="scoreboard">
      <dl className="figures">
        <Figure label={scoring.unit === 'moves' ? text.moves : text.score}>
          <span data-score={score}>{number(score)}</span>
          {moveLimit ? <small>{` / ${moveLimit}`}</small> : null}
        </Figure>
        {scoring.hasPar && <Figure label={text.par}>{par ? `${par.proven ? '' : '≤ '}${par.moves}` : NONE}</Figure>}
        <Figure label={challenge ? text.toBeat : text.best}>
          {target === undefined && scoring.lowerIsBetter ? NONE : number(target ?? 0)}
        </Figure>
        {shows.moves && <Moves page={page} />}
        {shows.clock && <Clock page={page} />}
      </dl>
      <Button look="icon-only" icon="help" label={dialogs.help} onPress={() => navigation.openDialog('help')} />
      {challenge && (
        <Boundary>
          <Rival page={page} challenge={challenge} />
        </Boundary>
      )}
    </div>
  );
}
