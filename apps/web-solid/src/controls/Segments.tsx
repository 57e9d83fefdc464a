import '@tiletrio/ui/segments.css';
import { For } from 'solid-js';
import { Button } from './Button.tsx';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  name: (value: Value) => string;
  onChoose: (value: Value) => void;
}

/** One choice among a few. */
export function Segments<Value extends string | number>(props: Props<Value>) {
  return (
    <div class="segments" role="group" aria-label={props.label}>
      <For each={props.values}>
        {(value) => (
          <Button label={props.name(value)} isPressed={value === props.chosen} onPress={() => props.onChoose(value)} />
        )}
      </For>
    </div>
  );
}
