import '@tiletrio/ui/segments.css';
import { Button } from './Button.tsx';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  name: (value: Value) => string;
  onChoose: (value: Value) => void;
}

/** One choice among a few. */
export function Segments<Value extends string | number>({ label, values, chosen, name, onChoose }: Props<Value>) {
  return (
    <div className="segments" role="group" aria-label={label}>
      {values.map((value) => (
        <Button key={value} label={name(value)} isPressed={value === chosen} onPress={() => onChoose(value)} />
      ))}
    </div>
  );
}
