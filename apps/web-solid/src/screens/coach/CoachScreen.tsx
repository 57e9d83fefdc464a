import type { Practice, RoadStop } from '@tiletrio/shell/coach';
import { coach } from '@tiletrio/shell/messages';
import '@tiletrio/ui/coach.css';
import { Index, Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

function Label(props: { practice: Practice }) {
  return (
    <span class="label">
      <span>{props.practice.label}</span>
      <small>{props.practice.detail}</small>
    </span>
  );
}

function Road(props: { heading: string; stops: readonly RoadStop[] }) {
  return (
    <div class="part">
      <h3 class="heading">{props.heading}</h3>
      <ol class="road">
        <Index each={props.stops}>
          {(stop) => (
            <li>
              <a href={stop().address}>
                <Picture scene={stop().picture} />
                <Label practice={stop()} />
              </a>
            </li>
          )}
        </Index>
      </ol>
    </div>
  );
}

export default function CoachScreen() {
  const dialog = useController('coach');
  const text = useMessages(coach);
  const habits = useStore(dialog.habits);
  const drills = useStore(dialog.drills);
  return (
    <Dialog name="coach">
      <Show when={habits()}>
        <div class="part">
          <h3 class="heading">{text.yourHabits}</h3>
          <Show when={habits()?.length} fallback={<p class="note">{text.noHabits}</p>}>
            <ul class="habits">
              <Index each={habits()}>
                {(habit) => (
                  <li>
                    <a href={habit().address}>
                      <Label practice={habit()} />
                      <b>{text.practise}</b>
                    </a>
                  </li>
                )}
              </Index>
            </ul>
          </Show>
        </div>
        <Road heading={text.road} stops={dialog.lessons} />
        <Road heading={text.drills} stops={drills()} />
      </Show>
    </Dialog>
  );
}
