import { Select } from '../../controls/Select.tsx';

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
    <Select
      label={props.label}
      options={[{ value: '', name: props.any }, ...props.values.map((value) => ({ value, name: props.names[value] }))]}
      chosen={props.chosen ?? ''}
      onChoose={(value) => props.onChoose(value || undefined)}
    />
  );
}
