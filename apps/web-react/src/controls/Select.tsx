import '@tiletrio/ui/select.css';
import { Icon } from './Icon.tsx';

interface Props {
  label: string;
  options: readonly { value: string; name: string }[];
  chosen: string;
  onChoose: (value: string) => void;
}

/** One choice among many. */
export function Select({ label, options, chosen, onChoose }: Props) {
  return (
    <div className="select">
      <select aria-label={label} value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(({ value, name }) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}
