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
  return (
    <select aria-label={label} value={chosen} onChange={(event) => onChoose(event.target.value || undefined)}>
      <option value="">{any}</option>
      {values.map((value) => (
        <option key={value} value={value}>
          {names[value]}
        </option>
      ))}
    </select>
  );
}
