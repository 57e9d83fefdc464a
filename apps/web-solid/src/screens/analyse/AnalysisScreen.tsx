import type { DrawChoice } from '@tiletrio/shell/analysis';
import { analysis } from '@tiletrio/shell/messages';
import '@tiletrio/ui/analysis.css';
import { createSignal, Index, Match, Show, Switch } from 'solid-js';
import { BoardArea } from '../../board/BoardArea.tsx';
import { BoardScreen } from '../../board/BoardScreen.tsx';
import { Button, Link } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Ratings } from './Ratings.tsx';
import { Spots } from './Spots.tsx';
import { Swatch } from './Swatch.tsx';

function Solution() {
  const page = useController('analyse');
  const text = useMessages(analysis);
  const rating = useStore(page.rating);
  const state = useStore(page.board.state);
  function heading() {
    const { status, solution } = rating();
    if (solution) return text[solution.optimal ? 'shortest' : 'found'](solution.moves.length);
    return state().won ? text.won : status === 'done' ? text.noSolution : text.solution;
  }
  return (
    <div class="solution">
      <h2>{heading()}</h2>
      <p translate="no">{rating().solution?.moves.join('  ').replaceAll('>', '→') ?? ''}</p>
    </div>
  );
}

function Draws(props: { draw: DrawChoice }) {
  const page = useController('analyse');
  const text = useMessages(analysis);
  const words = text.games[page.definition.id];
  return (
    <>
      <h2>{words.draw}</h2>
      <div class="swatches" role="group" aria-label={words.draw}>
        <Index each={props.draw.values}>
          {(other) => (
            <Swatch
              view={page.board.view}
              value={other().value}
              label={words.piece(other().value)}
              isPressed={other().index === props.draw.drawn.index}
              onPress={() => page.chooseDraw(other())}
            />
          )}
        </Index>
      </div>
    </>
  );
}

export default function AnalysisScreen() {
  const page = useController('analyse');
  const text = useMessages(analysis);
  const place = useStore(page.place);
  const bestMove = useStore(page.bestMove);
  const state = useStore(page.board.state);
  // Placing ends with any change of position, which gives another `draw`.
  const [placing, setPlacing] = createSignal<DrawChoice>();
  const isPlacing = () => placing() !== undefined && placing() === place().draw;
  const { hasPar } = page.definition.scoring;
  return (
    <BoardScreen class="analysis" input={page.input}>
      <div class="scoreboard" data-no-gesture="">
        <Switch fallback={<p class="note">{state().over ? '' : text.games[page.definition.id].beforeDraw}</p>}>
          <Match when={hasPar}>
            <Solution />
          </Match>
          <Match when={place().draw}>{(draw) => <Draws draw={draw()} />}</Match>
        </Switch>
        <Show when={place().draw?.places.length}>
          <Button
            look="placing"
            label={text.place}
            isPressed={isPlacing()}
            onPress={() => setPlacing(isPlacing() ? undefined : place().draw)}
          />
        </Show>
      </div>
      <BoardArea definition={page.definition} board={page.board} tap={page.input.tap} />
      <Show when={isPlacing()}>
        <Spots
          layout={page.board.layout}
          spots={placing()?.places ?? []}
          name={({ row, column }) => text.placeAt(row, column)}
          onTap={page.chooseDraw}
        />
      </Show>
      <Notices />
      <Ratings />
      <div class="toolbar" role="group" aria-label={text.title}>
        <Button icon="undo" label={text.back} isDisabled={!place().canGoBack} onPress={page.board.undo} />
        <Button icon="redo" label={text.forward} isDisabled={!place().canGoForward} onPress={page.board.redo} />
        <Button
          look="primary"
          icon="play"
          label={hasPar ? text.nextStep : text.best}
          isDisabled={bestMove() === undefined}
          onPress={page.playBest}
        />
        <Link icon="settings" label={text.setUp} href={place().setupAddress} />
        <CopyButton icon="copy" label={text.copy} text={place().link} />
      </div>
    </BoardScreen>
  );
}
