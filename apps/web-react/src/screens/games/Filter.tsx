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

export function Filter<Value extends string>({ label, any, values, names, chosen = '', onChoose }: Props<Value>) {
  const options = [{ value: '', name: any }, ...values.map((value) => ({ value, name: names[value] }))];
  return <Select label={label} options={options} chosen={chosen} onChoose={(value) => onChoose(value || undefined)} />;
}
