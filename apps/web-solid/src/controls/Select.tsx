import '@tiletrio/ui/select.css';
import { For } from 'solid-js';
import { Icon } from './Icon.tsx';

interface Props {
  label: string;
  options: readonly { value: string; name: string }[];
  chosen: string;
  onChoose: (value: string) => void;
}

/** One choice among many. */
export function Select(props: Props) {
  return (
    <div class="select">
      <select aria-label={props.label} onChange={(event) => props.onChoose(event.currentTarget.value)}>
        <For each={props.options}>
          {({ value, name }) => (
            <option value={value} selected={value === props.chosen}>
              {name}
            </option>
          )}
        </For>
      </select>
      <Icon name="down" />
    </div>
  );
}
