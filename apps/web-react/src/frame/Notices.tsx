import { common } from '@tiletrio/shell/messages';
import '@tiletrio/ui/notice.css';
import { Button } from '../controls/Button.tsx';
import { lazyPart } from '../lazy.tsx';
import { useMessages, useShell } from '../useShell.ts';
import { useStore } from '../useStore.ts';
import { Boundary } from './Boundary.tsx';

const NoticeList = lazyPart(() => import('./NoticeList.tsx'));

/** Each page has a place for them, and so has a dialog, since nothing behind one can be pressed. */
export function Notices({ isInDialog = false }: { isInDialog?: boolean }) {
  const { notices, navigation, reload } = useShell();
  const { problems } = useMessages(common);
  const list = useStore(notices.list);
  const isDialogOpen = useStore(navigation.dialog) !== undefined;
  if (isDialogOpen !== isInDialog) return null;
  return (
    <div className="notices" role="status" aria-atomic="false" data-no-gesture="">
      {list.length > 0 && (
        <Boundary
          fallback={() => (
            <div className="notice">
              <p>{problems.checkConnection}</p>
              <Button label={problems.retry} onPress={reload} />
            </div>
          )}
        >
          <NoticeList list={list} />
        </Boundary>
      )}
    </div>
  );
}
