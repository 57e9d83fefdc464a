import { onDemand } from '@tiletrio/shell';
import { clockTime, common, play } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import { lazy, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Boundary } from '../../frame/Boundary.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

const Rival = lazy(onDemand(() => import('./Rival.tsx')).load);

const NONE = '–';

function Clock(props: { page: PlayPage }) {
  const text = useMessages(play);
  const seconds = useStore(() => props.page.seconds);
  const facts = useStore(() => props.page.match.facts);
  return (
    <Figure label={facts().timeLimit > 0 ? text.timeLeft : text.time}>
      <span data-clock="">{clockTime(seconds())}</span>
    </Figure>
  );
}

function Moves(props: { page: PlayPage }) {
  const text = useMessages(play);
  const { number } = useMessages(common);
  const state = useStore(() => props.page.match.state);
  return <Figure label={text.moves}>{number(state().moveCount)}</Figure>;
}

export function Scoreboard(props: { page: PlayPage }) {
  const { navigation } = useShell();
  const text = useMessages(play);
  const { dialogs, number } = useMessages(common);
  const scoring = () => props.page.definition.scoring;
  const score = useStore(() => props.page.score);
  const best = useStore(() => props.page.best);
  const facts = useStore(() => props.page.match.facts);
  const target = () => facts().challenge?.score ?? best();
  const par = useStore(() => props.page.par);
  const shows = useStore(() => props.page.shows);
  const parText = () => (par() ? `${par()?.proven ? '' : '≤ '}${par()?.moves}` : NONE);
  const moveLimit = () => props.page.definition.view.moveLimit?.(props.page.match.session.state);
  return (
    <div class="scoreboard">
      <dl class="figures">
        <Figure label={scoring().unit === 'moves' ? text.moves : text.score}>
          <span data-score={score()}>{number(score())}</span>
          <Show when={moveLimit()}>
            <small>{` / ${moveLimit()}`}</small>
          </Show>
        </Figure>
        <Show when={scoring().hasPar}>
          <Figure label={text.par}>{parText()}</Figure>
        </Show>
        <Figure label={facts().challenge ? text.toBeat : text.best}>
          {target() === undefined && scoring().lowerIsBetter ? NONE : number(target() ?? 0)}
        </Figure>
        <Show when={shows().moves}>
          <Moves page={props.page} />
        </Show>
        <Show when={shows().clock}>
          <Clock page={props.page} />
        </Show>
      </dl>
      <Button look="icon-only" icon="help" label={dialogs.help} onPress={() => navigation.openDialog('help')} />
      <Show when={facts().challenge}>
        {(challenge) => (
          <Boundary>
            <Rival page={props.page} challenge={challenge()} />
          </Boundary>
        )}
      </Show>
    </div>
  );
}
