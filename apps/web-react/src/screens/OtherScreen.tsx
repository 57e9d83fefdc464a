import type { Page } from '@tiletrio/shell/app/pages';
import { lazy } from '../async.tsx';

const TodayScreen = lazy(() => import('./today/TodayScreen.tsx'));
const PuzzleScreen = lazy(() => import('./puzzle/PuzzleScreen.tsx'));
const LearnScreen = lazy(() => import('./learn/LearnScreen.tsx'));
const ReplayScreen = lazy(() => import('./replay/ReplayScreen.tsx'));
const AnalysisScreen = lazy(() => import('./analyse/AnalysisScreen.tsx'));
const SetupScreen = lazy(() => import('./analyse/SetupScreen.tsx'));

/** The pages but the game and the home page. Listed here, they weigh nothing on the first load. */
export default function OtherScreen({ page }: { page: Page }) {
  return (
    <>
      {page.kind === 'today' && <TodayScreen page={page} />}
      {page.kind === 'puzzle' && <PuzzleScreen key={page.puzzle.id} page={page} />}
      {page.kind === 'learn' && <LearnScreen key={page.definition.id} page={page} />}
      {page.kind === 'replay' && <ReplayScreen key={page.key} page={page} />}
      {page.kind === 'analyse' && <AnalysisScreen key={page.key} page={page} />}
      {page.kind === 'setup' && <SetupScreen page={page} />}
    </>
  );
}
