import '@tiletrio/ui/data.css';
import { takeFile } from '@tiletrio/ui/file-input';
import { Icon } from '../../controls/Icon.tsx';

export function FileButton(props: { label: string; isDisabled: boolean; onChoose: (file: File) => void }) {
  function choose(input: HTMLInputElement): void {
    const file = takeFile(input);
    if (file) props.onChoose(file);
  }
  return (
    <label class="button wide file-button">
      <Icon name="folder" />
      <span class="label">{props.label}</span>
      <input type="file" disabled={props.isDisabled} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
