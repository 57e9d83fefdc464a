import type { Page } from '@tiletrio/shell/app/pages';
import { Match, Switch } from 'solid-js';
import { lazy } from '../async.tsx';
import { ofKind } from '../narrow.ts';

const TodayScreen = lazy(() => import('./today/TodayScreen.tsx'));
const PuzzleScreen = lazy(() => import('./puzzle/PuzzleScreen.tsx'));
const LearnScreen = lazy(() => import('./learn/LearnScreen.tsx'));
const ReplayScreen = lazy(() => import('./replay/ReplayScreen.tsx'));
const AnalysisScreen = lazy(() => import('./analyse/AnalysisScreen.tsx'));
const SetupScreen = lazy(() => import('./analyse/SetupScreen.tsx'));

/** The pages but the game and the home page. Listed here, they weigh nothing on the first load. */
export default function OtherScreen(props: { page: Page }) {
  return (
    <Switch>
      <Match when={ofKind(props.page, 'today')}>{(page) => <TodayScreen page={page()} />}</Match>
      <Match when={ofKind(props.page, 'puzzle')} keyed>
        {(page) => <PuzzleScreen page={page} />}
      </Match>
      <Match when={ofKind(props.page, 'learn')} keyed>
        {(page) => <LearnScreen page={page} />}
      </Match>
      <Match when={ofKind(props.page, 'replay')} keyed>
        {(page) => <ReplayScreen page={page} />}
      </Match>
      <Match when={ofKind(props.page, 'analyse')} keyed>
        {(page) => <AnalysisScreen page={page} />}
      </Match>
      <Match when={ofKind(props.page, 'setup')}>{(page) => <SetupScreen page={page()} />}</Match>
    </Switch>
  );
}
