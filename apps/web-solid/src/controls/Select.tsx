import '@tiletrio/ui/select.css';
import { Index } from 'solid-js';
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
        <Index each={props.options}>
          {(option) => (
            <option value={option().value} selected={option().value === props.chosen}>
              {option().name}
            </option>
          )}
        </Index>
      </select>
      <Icon name="down" />
    </div>
  );
}
