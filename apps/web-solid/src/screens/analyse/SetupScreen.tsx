import type { Refusal } from '@tiletrio/engine/core';
import { analysis } from '@tiletrio/shell/messages';
import { valuesOf, type Brush, type SetupPage } from '@tiletrio/shell/setup';
import '@tiletrio/ui/analysis-setup.css';
import { createSignal, For, Index, Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { Button } from '../../controls/Button.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Notices } from '../../frame/Notices.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Spots } from './Spots.tsx';
import { Swatch } from './Swatch.tsx';

function PasteForm(props: { page: SetupPage }) {
  const { setup: text, games } = useMessages(analysis);
  const [refusal, setRefusal] = createSignal<Refusal>();
  let field!: HTMLTextAreaElement;
  const read = () => setRefusal(props.page.paste(field.value));
  return (
    <form
      class="paste"
      onSubmit={(event) => {
        event.preventDefault();
        read();
      }}
    >
      <textarea
        ref={field}
        name="position"
        rows={1}
        aria-label={text.paste}
        placeholder={text.paste}
        autocapitalize="off"
        spellcheck="false"
        dir="ltr"
        // Only a whole paste is read at once: half-typed text is no position yet.
        onInput={(event) => (event.inputType === 'insertFromPaste' ? read() : setRefusal(undefined))}
      />
      <button type="submit" class="button">
        {text.read}
      </button>
      <p class={refusal() ? 'refusal' : 'note'} role="status">
        {refusal() ? text.refused(refusal()!) : games[props.page.definition.id].example}
      </p>
    </form>
  );
}

export default function SetupScreen(props: { page: SetupPage }) {
  const { setup: text, games } = useMessages(analysis);
  const words = () => games[props.page.definition.id];
  const draft = useStore(() => props.page.draft);
  const brush = useStore(() => props.page.brush);
  const nameOf = ({ value, left }: Brush) =>
    left === undefined ? words().piece(value) : text.piecesLeft(words().piece(value), left);
  return (
    <main class="screen editing">
      <div class="scoreboard">
        <GameTabs chosen={props.page.definition.id} onChoose={props.page.switchGame} />
      </div>
      <Picture scene={draft().scene} />
      <Spots
        layout={draft().layout}
        spots={draft().spots}
        name={({ values, column, row }) => words().spot(values, column, row)}
        onTap={props.page.tap}
      />
      <p class="message" aria-live="polite">
        {draft().gap ? text.gaps[draft().gap!] : words().howTo}
      </p>
      <Notices />
      <div class="tools">
        <div class="swatches" role="group" aria-label={text.pieces}>
          <Button
            look="icon-only"
            icon="discard"
            label={text.erase}
            isPressed={brush() === undefined}
            onPress={() => props.page.brush.set(undefined)}
          />
          <Index each={draft().brushes}>
            {(other) => (
              <Swatch
                view={props.page.definition.view}
                value={other().value}
                label={nameOf(other())}
                look={other().look}
                count={other().left}
                isPressed={other().value === brush()}
                onPress={() => props.page.brush.set(other().value)}
              />
            )}
          </Index>
        </div>
        <Show when={props.page.definition} keyed>
          <PasteForm page={props.page} />
        </Show>
        <div class="shape-fields">
          <Index each={draft().fields}>
            {(field) => (
              <label class="select">
                <span>{text.fields[field().name]}</span>
                <select
                  translate="no"
                  onChange={(event) => props.page.change(field().name, Number(event.currentTarget.value))}
                >
                  <For each={valuesOf(field())}>
                    {(value) => <option selected={value === field().value}>{value}</option>}
                  </For>
                </select>
                <Icon name="down" />
              </label>
            )}
          </Index>
        </div>
      </div>
      <div class="actions">
        <Button label={text.clear} onPress={props.page.clear} />
        <Button
          look="primary"
          icon="analyse"
          label={text.done}
          isDisabled={draft().gap !== undefined}
          onPress={props.page.analyse}
        />
      </div>
    </main>
  );
}
