import type { Shell } from '@tiletrio/shell/app/shell';
import { Buttons } from './controls/Button.tsx';
import { useStore } from './useStore.ts';

export function Notices({ notices }: { notices: Shell['notices'] }) {
  return (
    <div className="notices" role="status" aria-atomic="false">
      {useStore(notices).map(({ topic, text, actions }) => (
        <div key={topic} className="notice">
          <p>{text}</p>
          <Buttons actions={actions} />
        </div>
      ))}
    </div>
  );
}
