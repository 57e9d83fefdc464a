import '@tiletrio/ui/blank.css';
import type { IconName } from '@tiletrio/ui/icons';
import type { ParentProps } from 'solid-js';
import { Icon } from './Icon.tsx';

/** Says why there is nothing to show, and what to do about it. */
export function Blank(props: ParentProps<{ icon: IconName; text: string }>) {
  return (
    <div class="blank">
      <Icon name={props.icon} />
      <p role="status">{props.text}</p>
      {props.children}
    </div>
  );
}
