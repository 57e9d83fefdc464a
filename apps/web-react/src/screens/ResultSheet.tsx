import type { Sheet } from '@tiletrio/shell/app/screens';
import { Button, Buttons } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { PromptForm } from '../controls/PromptForm.tsx';

export function ResultSheet({ sheet }: { sheet: Sheet }) {
  return (
    <section className={sheet.className} data-outcome={sheet.outcome} aria-label={sheet.title}>
      <header>
        <h2>{sheet.title}</h2>
        <p className="note">{sheet.detail}</p>
        <p className="note" aria-live="polite">
          {sheet.note}
        </p>
      </header>
      {sheet.prompt && (
        <div className="naming">
          <PromptForm prompt={sheet.prompt} />
          <Button action={sheet.skip} />
        </div>
      )}
      <div className="actions">
        <Buttons actions={sheet.actions} />
      </div>
      <ButtonGroup className="extras" group={sheet.extras} />
      <Button action={sheet.close} />
    </section>
  );
}
