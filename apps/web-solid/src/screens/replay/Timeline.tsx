import { replay, review as section } from '@tiletrio/shell/messages';
import { worstSlips, type Review } from '@tiletrio/shell/replay';
import { along, graphPaths, markStyle, MOST_MARKS } from '@tiletrio/ui/review-graph';
import { createMemo, For, Show } from 'solid-js';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

function Graph(props: { review: Review }) {
  const text = useMessages(section).graph;
  const standings = createMemo(() => props.review.moves.map(({ standing }) => standing));
  const paths = createMemo(() => graphPaths(standings()));
  return (
    <div class="graph" aria-hidden="true">
      <div class="axis up">
        <span>{text.high}</span>
        <b>{text.up}</b>
        <span>{text.low}</span>
      </div>
      <div class="plot" translate="no">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="area" d={paths().area} />
          <path class="trace" d={paths().line} />
        </svg>
        <For each={worstSlips(props.review, MOST_MARKS)}>
          {(slip) => <span class={`dot ${slip.grade}`} style={markStyle(standings(), slip.index)} />}
        </For>
        <Show when={props.review.breakdown} keyed>
          {({ index }) => <span class="breakdown" style={markStyle(standings(), index)} />}
        </Show>
        <For each={props.review.turningPoints}>
          {(point, rank) => (
            <span class="rank" style={markStyle(standings(), point.index)}>
              {rank() + 1}
            </span>
          )}
        </For>
      </div>
      <div class="axis across">
        <span translate="no">{0}</span>
        <b>{text.across}</b>
        <span translate="no">{standings().length}</span>
      </div>
    </div>
  );
}

/** The slider through the game. Once there is a review, it lies over the review's graph. */
export function Timeline(props: { review: Review | undefined }) {
  const page = useController('replay');
  const text = useMessages(replay);
  const cursor = useStore(page.playback.cursor);
  const { length } = page.board.session;
  return (
    <div class="timeline" style={{ '--cursor': along(cursor(), length) }}>
      <Show when={props.review} keyed>
        {(review) => <Graph review={review} />}
      </Show>
      <input
        type="range"
        aria-label={text.move}
        min="0"
        max={length}
        value={cursor()}
        attr:value={cursor()}
        onInput={(event) => page.playback.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
