import { modeAddress, modeName } from '@tiletrio/shell';
import { common, ranking, scores as section } from '@tiletrio/shell/messages';
import type { Scores } from '@tiletrio/shell/ranking';
import { WHO, type ShownLeaderboard } from '@tiletrio/shell/scores';
import '@tiletrio/ui/scores.css';
import { Match, Show, Switch } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Button, Link } from '../../controls/Button.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { Select } from '../../controls/Select.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { NameForm } from './NameForm.tsx';
import { Place } from './Place.tsx';
import { Ranks } from './Ranks.tsx';

/** The player's scores that have not reached the server. */
function Unsent(props: { scores: Scores }) {
  const text = useMessages(section);
  const { nameTaken, submit } = useMessages(ranking);
  const waiting = useStore(() => props.scores.waiting);
  const takenName = useStore(() => props.scores.takenName);
  return (
    <>
      <Show when={takenName()} keyed>
        {(taken) => (
          <div class="ranking nameTaken">
            <div class="note" role="status">
              {nameTaken(taken)}
            </div>
            <NameForm
              initial={taken}
              action={submit}
              onSubmit={(typed) => props.scores.rename(taken, typed)}
              onSkip={() => props.scores.keepOnDevice(taken)}
            />
          </div>
        )}
      </Show>
      <Show when={waiting() > 0}>
        <p class="status">{text.waiting(waiting())}</p>
      </Show>
    </>
  );
}

function List(props: { shown: ShownLeaderboard; onRetry: () => void }) {
  const { navigation } = useShell();
  const text = useMessages(section);
  const names = useMessages(common);
  const board = () => props.shown.board;
  const listing = () => props.shown.listing;
  return (
    <Switch>
      <Match when={!board().mode.isRanked}>
        <Blank icon="trophy" text={text.noBoard(modeName(names, board().mode))}>
          <Button
            look="primary"
            label={text.showClassic}
            onPress={() => navigation.amendDialog({ board: props.shown.boards[0].id })}
          />
        </Blank>
      </Match>
      <Match when={listing().status === 'loading'}>
        <Blank icon="trophy" text={text.loading} />
      </Match>
      <Match when={listing().status === 'failed'}>
        <Blank icon="trophy" text={text.failed}>
          <Button look="primary" label={text.retry} onPress={props.onRetry} />
        </Blank>
      </Match>
      <Match when={listing().rows.length === 0}>
        <Blank icon="trophy" text={text.empty[props.shown.who]}>
          <Link look="primary" label={text.play} href={modeAddress(props.shown.definition.id, board().mode.id)} />
        </Blank>
      </Match>
      <Match when>
        <Ranks rows={listing().rows} ownLabel={text.own[props.shown.who]} />
        <Show when={listing().shared?.standing}>{(standing) => <Place standing={standing()} among="board" />}</Show>
        <div class="note remarks">
          <Show when={listing().shared}>{(shared) => <p>{text.players(shared().total)}</p>}</Show>
          <p>{text.order[props.shown.definition.scoring.unit]}</p>
          <Show when={board().isWeekly}>
            <p>{text.weekly}</p>
          </Show>
          <Show when={!board().shared}>
            <p>{text.deviceOnly}</p>
          </Show>
          <Show when={listing().shared?.hidesReplays}>
            <p>{text.hidesReplays}</p>
          </Show>
        </div>
      </Match>
    </Switch>
  );
}

export default function ScoresScreen() {
  const dialog = useController('scores');
  const { amendDialog } = useShell().navigation;
  const text = useMessages(section);
  const names = useMessages(common);
  const shown = useStore(dialog.shown);

  return (
    <Dialog name="scores">
      <GameTabs chosen={shown().definition.id} onChoose={(game) => amendDialog({ game })} />
      <div class="choices">
        <Select
          label={text.board}
          options={shown().boards.map(({ id, mode, isWeekly }) => ({
            value: id,
            name: isWeekly ? text.week : modeName(names, mode),
          }))}
          chosen={shown().board.id}
          onChoose={(board) => amendDialog({ board })}
        />
        <Show when={shown().isShared}>
          <Segments
            label={text.whose}
            values={WHO}
            chosen={shown().who}
            name={(who) => text.who[who]}
            onChoose={(who) => amendDialog({ who })}
          />
        </Show>
      </div>
      <div class="listing" tabIndex={0} role="group" aria-label={text.scores}>
        <Unsent scores={dialog.scores} />
        <List shown={shown()} onRetry={dialog.retry} />
      </div>
    </Dialog>
  );
}
