import { errorPage, type Page } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import { Boundary } from './frame/Boundary.tsx';
import { lazyPart } from './lazy.tsx';
import { ProblemScreen } from './screens/problem/ProblemScreen.tsx';
import { useMessages } from './useShell.ts';

const PlayScreen = lazyPart(() => import('./screens/play/PlayScreen.tsx'));
const HomeScreen = lazyPart(() => import('./screens/home/HomeScreen.tsx'));
const TodayScreen = lazyPart(() => import('./screens/today/TodayScreen.tsx'));
const PuzzleScreen = lazyPart(() => import('./screens/puzzle/PuzzleScreen.tsx'));
const LearnScreen = lazyPart(() => import('./screens/learn/LearnScreen.tsx'));
const ReplayScreen = lazyPart(() => import('./screens/replay/ReplayScreen.tsx'));
const AnalysisScreen = lazyPart(() => import('./screens/analyse/AnalysisScreen.tsx'));
const SetupScreen = lazyPart(() => import('./screens/analyse/SetupScreen.tsx'));

function Screen({ page }: { page: Page }) {
  if (page.kind === 'play') return <PlayScreen page={page} />;
  if (page.kind === 'home') return <HomeScreen page={page} />;
  if (page.kind === 'today') return <TodayScreen page={page} />;
  if (page.kind === 'puzzle') return <PuzzleScreen key={page.puzzle.id} page={page} />;
  if (page.kind === 'learn') return <LearnScreen key={page.definition.id} page={page} />;
  if (page.kind === 'replay') return <ReplayScreen key={page.key} page={page} />;
  if (page.kind === 'analyse') return <AnalysisScreen key={page.key} page={page} />;
  if (page.kind === 'setup') return <SetupScreen page={page} />;
  return <ProblemScreen page={page} />;
}

export function Pages({ page }: { page: Page }) {
  const { problems } = useMessages(common);
  return (
    <Boundary resetKey={page} fallback={(error) => <ProblemScreen page={errorPage(problems, error)} />}>
      <Screen page={page} />
    </Boundary>
  );
}
