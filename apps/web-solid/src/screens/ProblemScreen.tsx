import type { ProblemScreen as Model } from '@tiletrio/shell/app/screens';
import { Buttons } from '../controls/Button.tsx';

export function ProblemScreen(props: { screen: Model }) {
  return (
    <main class="problem">
      <h2>{props.screen.heading}</h2>
      <p role="alert">{props.screen.cause}</p>
      <div class="actions">
        <Buttons actions={props.screen.actions} />
      </div>
    </main>
  );
}
