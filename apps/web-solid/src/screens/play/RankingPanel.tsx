import { ranking as section } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import { asksForName, describeRanking, type PageRanking } from '@tiletrio/shell/ranking';
import { Index, Show } from 'solid-js';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { NameForm } from '../scores/NameForm.tsx';
import { Neighbours, Place } from '../scores/Place.tsx';

/** Asks for a name, and then tells what came of it. */
export function RankingPanel(props: { page: PlayPage; ranking: PageRanking }) {
  const text = useMessages(section);
  const state = useStore(() => props.ranking.state);
  const place = useStore(() => props.ranking.place);
  const unranked = useStore(() => props.ranking.unranked);
  const name = useStore(() => props.ranking.name);
  const score = useStore(() => props.page.score);
  const sentences = () =>
    describeRanking(text, {
      state: state(),
      place: place(),
      unranked: unranked(),
      score: score(),
      unit: props.page.definition.scoring.unit,
    });

  return (
    <div class={`ranking ${state().step}`}>
      <div class="note" role="status">
        <Index each={sentences()}>{(sentence) => <p>{sentence()}</p>}</Index>
      </div>
      <Show when={asksForName(state())}>
        <NameForm
          initial={name()}
          action={state().step === 'askingForDevice' ? text.save : text.submit}
          beginsName={props.ranking.beginsName}
          onSubmit={props.ranking.submit}
          onSkip={props.ranking.skip}
        />
      </Show>
      <Show when={state().step === 'sent' && place()?.standing}>
        {(standing) => (
          <Place standing={standing()} among={place()?.isToday ? 'today' : 'thatDay'}>
            <Neighbours standing={standing()} />
          </Place>
        )}
      </Show>
    </div>
  );
}
