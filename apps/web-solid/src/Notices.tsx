import type { Shell } from '@tiletrio/shell/app/shell';
import { For } from 'solid-js';
import { Buttons } from './controls/Button.tsx';
import { useStore } from './useStore.ts';

export function Notices(props: { notices: Shell['notices'] }) {
  const notices = useStore(() => props.notices);
  return (
    <div class="notices" role="status" aria-atomic="false">
      <For each={notices()}>
        {(notice) => (
          <div class="notice">
            <p>{notice.text}</p>
            <Buttons actions={notice.actions} />
          </div>
        )}
      </For>
    </div>
  );
}
