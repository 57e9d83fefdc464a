import type { Group } from '@tiletrio/shell/core/view';
import { Buttons } from './Button.tsx';

export function ButtonGroup(props: { class: string; group: Group }) {
  return (
    <div class={props.class} role="group" aria-label={props.group.label}>
      <Buttons actions={props.group.actions} />
    </div>
  );
}
