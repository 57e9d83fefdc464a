import '@tiletrio/ui/data.css';
import { takeFile } from '@tiletrio/ui/file-input';
import { Icon } from '../../controls/Icon.tsx';

export function FileButton({
  label,
  isDisabled,
  onChoose,
}: {
  label: string;
  isDisabled: boolean;
  onChoose: (file: File) => void;
}) {
  function choose(input: HTMLInputElement): void {
    const file = takeFile(input);
    if (file) onChoose(file);
  }
  return (
    <label className="button wide file-button">
      <Icon name="folder" />
      <span className="label">{label}</span>
      <input type="file" disabled={isDisabled} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
