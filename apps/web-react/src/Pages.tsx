import { errorPage } from '@tiletrio/shell/app/page';
import type { Page } from '@tiletrio/shell/app/pages';
import { common } from '@tiletrio/shell/messages/en/common';
import { lazy } from './async.tsx';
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

export function Pages({ page }: { page: Page }) {
  const { problems } = useMessages(common);
  return (
    <Boundary resetKey={page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      <Screen page={page} />
    </Boundary>
  );
}
