import '@tiletrio/ui/switch.css';
import { Show } from 'solid-js';

interface Props {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch(props: Props) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={props.isOn}
      onClick={() => props.onChange(!props.isOn)}
    >
      <span class="label">
        <span>{props.label}</span>
        <Show when={props.detail}>
          <small>{props.detail}</small>
        </Show>
      </span>
      <span class="track" />
    </button>
  );
}
