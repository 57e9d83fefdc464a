import { addressOf, type GameDefinition } from '@tiletrio/shell';
import { common, stats } from '@tiletrio/shell/messages';
import { groupName, type Statistics } from '@tiletrio/shell/stats';
import '@tiletrio/ui/painted.css';
import '@tiletrio/ui/stats.css';
import { For, Show } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Link } from '../../controls/Button.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Select } from '../../controls/Select.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Ladder, Tile } from './Ladder.tsx';
import { Puzzles } from './Puzzles.tsx';
import { Trend } from './Trend.tsx';

interface Props {
  definition: GameDefinition;
  figures: Statistics;
}

function Total(props: { label: string; value: number | undefined }) {
  const text = useMessages(stats);
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>{text.figure(props.value)}</dd>
    </div>
  );
}

function Overview(props: Props) {
  const text = useMessages(stats);
  return (
    <div class="overview">
      <Show when={props.figures.bestTile}>
        {(tile) => (
          <dl class="top-tile">
            <dt>{text.bestTile}</dt>
            <dd>
              <Tile value={tile()} />
            </dd>
          </dl>
        )}
      </Show>
      <dl class="totals">
        <Total label={text.played} value={props.figures.played} />
        <Total label={text.won} value={props.figures.won} />
        <Total
          label={props.definition.scoring.hasPar ? text.averageOverPar : text.average}
          value={props.figures.average}
        />
      </dl>
    </div>
  );
}

function Bests(props: Props) {
  const text = useMessages(stats);
  const names = useMessages(common);
  return (
    <section class="part">
      <h3 class="heading">{text.bests[props.definition.scoring.unit]}</h3>
      <ul class="rows mode-bests">
        <For each={props.figures.bests}>
          {({ group, variant, any, unassisted }) => (
            <li>
              <span class="label">
                <span>{groupName(text, names, props.definition, group)}</span>
                <Show when={variant}>{(options) => <small>{text.variant(options())}</small>}</Show>
                <Show when={unassisted !== any}>
                  <small>{text.unassisted(unassisted)}</small>
                </Show>
              </span>
              <strong>{names.number(any)}</strong>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}

function Charts(props: Props) {
  const { amendDialog } = useShell().navigation;
  const text = useMessages(stats);
  const names = useMessages(common);
  const modes = () =>
    props.figures.groups.map((value) => ({ value, name: groupName(text, names, props.definition, value) }));
  return (
    <>
      <Show when={props.figures.groups.length > 1}>
        <Select
          label={text.mode}
          options={[{ value: 'all', name: text.allModes }, ...modes()]}
          chosen={props.figures.group ?? 'all'}
          onChoose={(mode) => amendDialog({ mode })}
        />
      </Show>
      <Show when={props.figures.played > 0 || props.figures.bestTile !== undefined}>
        <Overview definition={props.definition} figures={props.figures} />
      </Show>
      <Show when={props.figures.autoPlayed > 0}>
        <p class="note">{text.autoPlayed(props.figures.autoPlayed)}</p>
      </Show>
      <Show when={props.figures.played === 0}>
        <Blank icon="chart" text={text.empty}>
          <Link look="primary" label={text.play} href={addressOf(props.definition.id)} />
        </Blank>
      </Show>
      <Ladder summary={props.figures} />
      <Show when={props.figures.recent.length > 0}>
        <Trend kind={props.definition.scoring.hasPar ? 'overPar' : 'points'} games={props.figures.recent} />
      </Show>
      <Show when={props.figures.accuracy.length > 0}>
        <Trend kind="accuracy" games={props.figures.accuracy} />
      </Show>
      <Show when={props.figures.played > 0 && props.figures.accuracy.length === 0}>
        <p class="note">{text.noAccuracy}</p>
      </Show>
      <Show when={props.figures.bests.length > 0}>
        <Bests definition={props.definition} figures={props.figures} />
      </Show>
    </>
  );
}

export default function StatsScreen() {
  const dialog = useController('stats');
  const { amendDialog } = useShell().navigation;
  const text = useMessages(stats);
  const shown = useStore(dialog.shown);
  const puzzles = useStore(dialog.puzzles);
  return (
    <Dialog name="stats">
      <GameTabs chosen={shown().definition.id} onChoose={(game) => amendDialog({ game, mode: undefined })} />
      <Show when={puzzles()}>{(figures) => <Puzzles figures={figures()} />}</Show>
      <Show when={shown().figures && shown().definition} keyed fallback={<Blank icon="chart" text={text.loading} />}>
        {(definition) => <Charts definition={definition} figures={shown().figures!} />}
      </Show>
    </Dialog>
  );
}
