import { errorPage } from '@tiletrio/shell/app/page';
import type { Page } from '@tiletrio/shell/app/pages';
import { common } from '@tiletrio/shell/messages/en/common';
import { lazy, useDeferredValue } from 'react';
import { Boundary } from './frame/Boundary.tsx';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const PlayScreen = lazy(() => import('./screens/play/PlayScreen.tsx'));
const HomeScreen = lazy(() => import('./screens/home/HomeScreen.tsx'));
const OtherScreen = lazy(() => import('./screens/OtherScreen.tsx'));

function Screen({ page }: { page: Page }) {
  if (page.kind === 'play') return <PlayScreen page={page} />;
  if (page.kind === 'home') return <HomeScreen />;
  return page.kind === 'problem' ? <ProblemScreen page={page} /> : <OtherScreen page={page} />;
}

export function Pages({ page: latest }: { page: Page | undefined }) {
  const { problems } = useMessages(common);
  // The last page stays while the next one's code loads. From one game to the next there is none to wait for.
  const deferred = useDeferredValue(latest);
  const page = latest?.kind === 'play' && deferred?.kind === 'play' ? latest : deferred;
  return (
    <Boundary resetKey={page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      {page && <Screen page={page} />}
    </Boundary>
  );
}
