import { errorPage } from '@tiletrio/shell/app/page';
import type { Page } from '@tiletrio/shell/app/pages';
import { common } from '@tiletrio/shell/messages/en/common';
import { Match, Switch } from 'solid-js';
import { lazy } from './async.tsx';
import { Boundary } from './frame/Boundary.tsx';
import { ofKind } from './narrow.ts';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const PlayScreen = lazy(() => import('./screens/play/PlayScreen.tsx'));
const HomeScreen = lazy(() => import('./screens/home/HomeScreen.tsx'));
const OtherScreen = lazy(() => import('./screens/OtherScreen.tsx'));

export function Pages(props: { page: Page }) {
  const { problems } = useMessages(common);
  return (
    <Boundary resetKey={props.page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      <Switch fallback={<OtherScreen page={props.page} />}>
        <Match when={ofKind(props.page, 'play')}>{(page) => <PlayScreen page={page()} />}</Match>
        <Match when={props.page.kind === 'home'}>
          <HomeScreen />
        </Match>
        <Match when={ofKind(props.page, 'problem')}>{(page) => <ProblemScreen page={page()} />}</Match>
      </Switch>
    </Boundary>
  );
}
