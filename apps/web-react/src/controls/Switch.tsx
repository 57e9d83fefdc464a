import '@tiletrio/ui/switch.css';

interface Props {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, detail, isOn, onChange }: Props) {
  return (
    <button type="button" className="switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span className="label">
        <span>{label}</span>
        {detail && <small>{detail}</small>}
      </span>
      <span className="track" />
    </button>
  );
}
