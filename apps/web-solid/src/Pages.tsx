import { errorPage, onDemand, type Page } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import { createResource, lazy, Match, Switch, type Component } from 'solid-js';
import { ControllerContext } from './controller.ts';
import { Boundary } from './frame/Boundary.tsx';
import { ofKind } from './narrow.ts';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const PlayScreen = lazy(onDemand(() => import('./screens/play/PlayScreen.tsx')).load);
const HomeScreen = lazy(onDemand(() => import('./screens/home/HomeScreen.tsx')).load);
const TodayScreen = lazy(onDemand(() => import('./screens/today/TodayScreen.tsx')).load);
const SetupScreen = lazy(onDemand(() => import('./screens/analyse/SetupScreen.tsx')).load);

/** These start afresh with each page. The others take the next as a prop, so that “New game” keeps the focus. */
const KEYED: Partial<Record<Page['kind'], ReturnType<typeof lazy<Component>>>> = {
  puzzle: lazy(onDemand(() => import('./screens/puzzle/PuzzleScreen.tsx')).load),
  learn: lazy(onDemand(() => import('./screens/learn/LearnScreen.tsx')).load),
  replay: lazy(onDemand(() => import('./screens/replay/ReplayScreen.tsx')).load),
  analyse: lazy(onDemand(() => import('./screens/analyse/AnalysisScreen.tsx')).load),
};

const LAZY: Partial<Record<Page['kind'], { preload(): Promise<unknown> }>> = {
  play: PlayScreen,
  home: HomeScreen,
  today: TodayScreen,
  setup: SetupScreen,
  ...KEYED,
};

/** The last page stays until the next one's screen has come. Another of the same kind is shown at once. */
function PageScreen(props: { page: Page }) {
  const [shown] = createResource<Page, Page>(
    () => props.page,
    (next, { value: last }) => {
      const screen = next.kind !== last?.kind && LAZY[next.kind];
      return screen ? screen.preload().then(() => next) : next;
    },
  );
  return (
    <Switch>
      <Match when={ofKind(shown.latest, 'play')}>{(page) => <PlayScreen page={page()} />}</Match>
      <Match when={ofKind(shown.latest, 'home')}>{(page) => <HomeScreen page={page()} />}</Match>
      <Match when={ofKind(shown.latest, 'today')}>{(page) => <TodayScreen page={page()} />}</Match>
      <Match when={ofKind(shown.latest, 'setup')}>{(page) => <SetupScreen page={page()} />}</Match>
      <Match when={ofKind(shown.latest, 'problem')}>{(page) => <ProblemScreen page={page()} />}</Match>
      <Match when={shown.latest} keyed>
        {(page) => {
          const Screen = KEYED[page.kind]!;
          return (
            <ControllerContext.Provider value={page}>
              <Screen />
            </ControllerContext.Provider>
          );
        }}
      </Match>
    </Switch>
  );
}

export function Pages(props: { page: Page }) {
  const { problems } = useMessages(common);
  return (
    <Boundary resetKey={props.page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      <PageScreen page={props.page} />
    </Boundary>
  );
}
