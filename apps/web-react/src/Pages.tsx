import { errorPage, onDemand, type Page } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import { Boundary } from './frame/Boundary.tsx';
import { Lazy, type Code } from './lazy.tsx';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const SCREENS: { [Kind in Exclude<Page['kind'], 'problem'>]: Code<{ page: Extract<Page, { kind: Kind }> }> } = {
  play: onDemand(() => import('./screens/play/PlayScreen.tsx')),
  home: onDemand(() => import('./screens/home/HomeScreen.tsx')),
  today: onDemand(() => import('./screens/today/TodayScreen.tsx')),
  puzzle: onDemand(() => import('./screens/puzzle/PuzzleScreen.tsx')),
  learn: onDemand(() => import('./screens/learn/LearnScreen.tsx')),
  replay: onDemand(() => import('./screens/replay/ReplayScreen.tsx')),
  analyse: onDemand(() => import('./screens/analyse/AnalysisScreen.tsx')),
  setup: onDemand(() => import('./screens/analyse/SetupScreen.tsx')),
};

/** A screen with no key carries on from one page to the next, so that “New game” keeps the focus. */
function keyOf(page: Page) {
  if (page.kind === 'puzzle') return page.puzzle.id;
  if (page.kind === 'learn') return page.definition.id;
  return 'key' in page ? page.key : undefined;
}

function Screen({ page }: { page: Page }) {
  if (page.kind === 'problem') return <ProblemScreen page={page} />;
  return <Lazy code={SCREENS[page.kind] as Code<{ page: Page }>} props={{ page }} resetKey={keyOf(page)} />;
}

export function Pages({ page }: { page: Page }) {
  const { problems } = useMessages(common);
  return (
    <Boundary resetKey={page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      <Screen page={page} />
    </Boundary>
  );
}
