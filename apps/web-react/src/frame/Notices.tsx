import { common } from '@tiletrio/shell/messages/en/common';
import { lazy } from '../async.tsx';
import { useMessages, useShell } from '../useShell.ts';
import { useStore } from '../useStore.ts';
import { Boundary } from './Boundary.tsx';

const NoticeList = lazy(() => import('./NoticeList.tsx'));

/** Each page has a place for them, and so has a dialog, since nothing behind one can be pressed. */
export function Notices({ isInDialog = false }: { isInDialog?: boolean }) {
  const { notices, navigation } = useShell();
  const { problems } = useMessages(common);
  const list = useStore(notices.list);
  const isDialogOpen = useStore(navigation.dialog) !== undefined;
  if (isDialogOpen !== isInDialog) return null;
  return (
    <div className="notices" role="status" aria-atomic="false" data-no-gesture="">
      {list.length > 0 && (
        <Boundary fallback={() => <p className="note">{problems.checkConnection}</p>}>
          <NoticeList list={list} />
        </Boundary>
      )}
    </div>
  );
}
