import type { Group } from '@tiletrio/shell/core/view';
import { Buttons } from './Button.tsx';

export function ButtonGroup({ className, group }: { className: string; group: Group }) {
  return (
    <div className={className} role="group" aria-label={group.label}>
      <Buttons actions={group.actions} />
    </div>
  );
}
