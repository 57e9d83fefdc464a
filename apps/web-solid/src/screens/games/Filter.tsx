import { For } from 'solid-js';

interface Props<Value extends string> {
  label: string;
  /** The name of choosing none. */
  any: string;
  values: readonly Value[];
  names: Record<Value, string>;
  chosen: string | undefined;
  onChoose: (value: string | undefined) => void;
}

export function Filter<Value extends string>(props: Props<Value>) {
  return (
    <select
      aria-label={props.label}
      value={props.chosen ?? ''}
      onChange={(event) => props.onChoose(event.target.value || undefined)}
    >
      <option value="">{props.any}</option>
      <For each={props.values}>{(value) => <option value={value}>{props.names[value]}</option>}</For>
    </select>
  );
}
