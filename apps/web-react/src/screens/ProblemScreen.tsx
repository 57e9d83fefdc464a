import type { ProblemScreen as Model } from '@tiletrio/shell/app/screens';
import { Buttons } from '../controls/Button.tsx';

export function ProblemScreen({ screen }: { screen: Model }) {
  return (
    <main className="problem">
      <h2>{screen.heading}</h2>
      <p role="alert">{screen.cause}</p>
      <div className="actions">
        <Buttons actions={screen.actions} />
      </div>
    </main>
  );
}
