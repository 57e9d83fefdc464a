import { HEARTS } from '@tiletrio/shell';
import { home } from '@tiletrio/shell/messages';
import '@tiletrio/ui/hearts.css';
import { For } from 'solid-js';
import { useMessages } from '../useShell.ts';

const PLACES = Array.from({ length: HEARTS }, (_, place) => place);

export function Hearts(props: { count: number }) {
  const text = useMessages(home);
  return (
    <span class="hearts" role="img" aria-label={text.hearts(props.count)} data-hearts={props.count}>
      <span class="unseen">{props.count}</span>
      <For each={PLACES}>
        {(place) => (
          <svg class="icon" classList={{ spent: place >= props.count }} viewBox="0 0 24 24">
            <path d="M12 21C5 16 2.5 12.3 2.5 8.7A5 5 0 0 1 12 6.3a5 5 0 0 1 9.5 2.4c0 3.6-2.5 7.3-9.5 12.3z" />
          </svg>
        )}
      </For>
    </span>
  );
}
