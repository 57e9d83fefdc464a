import type { HomeClubs } from '@tiletrio/shell/home';
import '@tiletrio/ui/club.css';
import { createEffect, For, onCleanup, Show } from 'solid-js';
import { createReconciled } from '../../createReconciled.ts';
import { useStore } from '../../useStore.ts';
import { Played } from './Played.tsx';

export default function ClubCards(props: { clubs: HomeClubs }) {
  const all = createReconciled(useStore(() => props.clubs.all));
  createEffect(() => onCleanup(props.clubs.show()));
  return (
    <For each={all}>
      {(club) => (
        <a class="club-card" href={club.address} draggable="false">
          <h2>
            <bdi translate="no">{club.name}</bdi>
          </h2>
          <p class="note">{club.status}</p>
          <Show when={club.tables}>{(tables) => <Played tables={tables()} />}</Show>
        </a>
      )}
    </For>
  );
}
