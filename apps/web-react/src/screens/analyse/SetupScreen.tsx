import type { Refusal } from '@tiletrio/engine/core';
import { analysis } from '@tiletrio/shell/messages';
import { valuesOf, type SetupPage } from '@tiletrio/shell/setup';
import '@tiletrio/ui/analysis-setup.css';
import { useActionState } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { Button } from '../../controls/Button.tsx';
import { Form } from '../../controls/Form.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Spots } from './Spots.tsx';
import { Swatch } from './Swatch.tsx';

function PasteForm({ page }: { page: SetupPage }) {
  const { setup: text, games } = useMessages(analysis);
  // With no data, it takes back the refusal.
  const [refusal, read] = useActionState(
    (_last: Refusal | undefined, data: FormData | null) =>
      data ? page.paste(data.get('position') as string) : undefined,
    undefined,
  );
  return (
    <Form className="paste" action={read}>
      <textarea
        name="position"
        rows={1}
        aria-label={text.paste}
        placeholder={text.paste}
        autoCapitalize="off"
        spellCheck="false"
        dir="ltr"
        // Only a whole paste is read at once: half-typed text is no position yet.
        onInput={(event) =>
          event.nativeEvent.inputType === 'insertFromPaste' ? event.currentTarget.form!.requestSubmit() : read(null)
        }
      />
      <button type="submit" className="button">
        {text.read}
      </button>
      <p className={refusal ? 'refusal' : 'note'} role="status">
        {refusal ? text.refused(refusal) : games[page.definition.id].example}
      </p>
    </Form>
  );
}

export default function SetupScreen({ page }: { page: SetupPage }) {
  const { setup: text, games } = useMessages(analysis);
  const { id, view } = page.definition;
  const words = games[id];
  const { scene, layout, spots, brushes, fields, gap } = useStore(page.draft);
  const brush = useStore(page.brush);
  return (
    <main className="screen editing">
      <div className="scoreboard">
        <GameTabs chosen={id} onChoose={page.switchGame} />
      </div>
      <Picture key={id} scene={scene} />
      <Spots
        layout={layout}
        spots={spots}
        name={({ values, column, row }) => words.spot(values, column, row)}
        onTap={page.tap}
      />
      <p className="message" aria-live="polite">
        {gap ? text.gaps[gap] : words.howTo}
      </p>
      <Notices />
      <div className="tools">
        <div className="swatches" role="group" aria-label={text.pieces}>
          <Button
            look="icon-only"
            icon="discard"
            label={text.erase}
            isPressed={brush === undefined}
            onPress={() => page.brush.set(undefined)}
          />
          {brushes.map(({ value, look, left }) => (
            <Swatch
              key={value}
              view={view}
              value={value}
              label={left === undefined ? words.piece(value) : text.piecesLeft(words.piece(value), left)}
              look={look}
              count={left}
              isPressed={value === brush}
              onPress={() => page.brush.set(value)}
            />
          ))}
        </div>
        <PasteForm key={id} page={page} />
        <div className="shape-fields">
          {fields.map((field) => (
            <label key={field.name} className="select">
              <span>{text.fields[field.name]}</span>
              <select
                translate="no"
                value={field.value}
                onChange={(event) => page.change(field.name, Number(event.currentTarget.value))}
              >
                {valuesOf(field).map((value) => (
                  <option key={value}>{value}</option>
                ))}
              </select>
              <Icon name="down" />
            </label>
          ))}
        </div>
      </div>
      <div className="actions">
        <Button label={text.clear} onPress={page.clear} />
        <Button look="primary" icon="analyse" label={text.done} isDisabled={gap !== undefined} onPress={page.analyse} />
      </div>
    </main>
  );
}
