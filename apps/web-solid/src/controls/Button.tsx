import { classes } from '@tiletrio/ui/classes';
import type { IconName } from '@tiletrio/ui/icons';
import { Show } from 'solid-js';
import { Icon } from './Icon.tsx';

interface Face {
  label: string;
  detail?: string;
  icon?: IconName;
  /** Class names, such as `primary`, `quiet` or `icon-only`. */
  look?: string;
}

function Content(props: Face) {
  return (
    <>
      <Show when={props.icon}>{(icon) => <Icon name={icon()} />}</Show>
      <span class="label">
        <span>{props.label}</span>
        <Show when={props.detail}>
          <small>{props.detail}</small>
        </Show>
      </span>
    </>
  );
}

/** A disabled button keeps the focus and only ignores presses: undo must not drop a keyboard user at the first move. */
export function Button(
  props: Face & { isDisabled?: boolean; isPressed?: boolean; givesUp?: boolean; onPress: () => void },
) {
  return (
    <button
      type="button"
      class={classes('button', props.look)}
      title={props.look === 'icon-only' ? props.label : undefined}
      aria-pressed={props.isPressed}
      aria-disabled={props.isDisabled}
      data-give-up={props.givesUp ? '' : undefined}
      onClick={() => props.isDisabled || props.onPress()}
    >
      <Content {...props} />
    </button>
  );
}

export function Link(props: Face & { href: string; isCurrent?: boolean }) {
  return (
    <a
      class={classes('button', props.look)}
      href={props.href}
      title={props.look === 'icon-only' ? props.label : undefined}
      aria-current={props.isCurrent}
      draggable="false"
    >
      <Content {...props} />
    </a>
  );
}
