import { onDemand } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import { lazy, Show } from 'solid-js';
import '@tiletrio/ui/notice.css';
import { Button } from '../controls/Button.tsx';
import { useMessages, useShell } from '../useShell.ts';
import { useStore } from '../useStore.ts';
import { Boundary } from './Boundary.tsx';

const NoticeList = lazy(onDemand(() => import('./NoticeList.tsx')).load);

/** Each page has a place for them, and so has a dialog, since nothing behind one can be pressed. */
export function Notices(props: { isInDialog?: boolean }) {
  const { notices, navigation, reload } = useShell();
  const { problems } = useMessages(common);
  const list = useStore(notices.list);
  const dialog = useStore(navigation.dialog);
  return (
    <Show when={Boolean(dialog()) === Boolean(props.isInDialog)}>
      <div class="notices" role="status" aria-atomic="false" data-no-gesture="">
        <Show when={list().length > 0}>
          <Boundary
            fallback={() => (
              <div class="notice">
                <p>{problems.checkConnection}</p>
                <Button label={problems.retry} onPress={reload} />
              </div>
            )}
          >
            <NoticeList list={list()} />
          </Boundary>
        </Show>
      </div>
    </Show>
  );
}
