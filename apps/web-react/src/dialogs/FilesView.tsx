import type { FilesView as Model } from '@tiletrio/shell/app/dialogs/views';
import { takeFile } from '@tiletrio/shell/platform/file-input';
import { Buttons } from '../controls/Button.tsx';
import { PromptForm } from '../controls/PromptForm.tsx';

export function FilesView({ view }: { view: Model }) {
  return (
    <>
      <p className="note">{view.note}</p>
      <div className="buttons">
        <Buttons actions={view.actions} />
        <label className="button file-picker">
          {view.picker.label}
          <input type="file" onChange={(event) => view.picker.open(takeFile(event.currentTarget))} />
        </label>
        {view.prompt && <PromptForm prompt={view.prompt} />}
      </div>
    </>
  );
}
