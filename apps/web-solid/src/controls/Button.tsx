import { icons } from '@tiletrio/shell/core/icons';
import { buttonClass, press, tooltipOf, type Action } from '@tiletrio/shell/core/view';
import { Index, Show } from 'solid-js';

function Content(props: { action: Action }) {
  return (
    <>
      <Show when={props.action.icon}>
        {(icon) => (
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={icons[icon()]} />
          </svg>
        )}
      </Show>
      <span class="label">
        {props.action.label}
        <Show when={props.action.detail}>
          <small>{props.action.detail}</small>
        </Show>
      </span>
    </>
  );
}

export function Button(props: { action: Action }) {
  return (
    <Show
      when={props.action.href}
      fallback={
        <button
          type="button"
          class={buttonClass(props.action)}
          title={tooltipOf(props.action)}
          aria-pressed={props.action.selected}
          aria-disabled={props.action.disabled}
          onClick={() => press(props.action)}
        >
          <Content action={props.action} />
        </button>
      }
    >
      <a
        class={buttonClass(props.action)}
        href={props.action.href}
        title={tooltipOf(props.action)}
        aria-current={props.action.selected}
        draggable="false"
        onClick={() => press(props.action)}
      >
        <Content action={props.action} />
      </a>
    </Show>
  );
}

/** By place, so that a button keeps the focus when its label changes. */
export function Buttons(props: { actions: readonly Action[] }) {
  return <Index each={props.actions}>{(action) => <Button action={action()} />}</Index>;
}
