import type { ChapterStatus } from '@tiletrio/shell/journey';
import { journey } from '@tiletrio/shell/messages';
import { Index } from 'solid-js';
import { Stars } from '../../controls/Stars.tsx';
import { useMessages } from '../../useShell.ts';

/** One chapter's levels, on a winding path. `marked` is the level in play, or the next. */
export function LevelPath(props: { chapter: ChapterStatus; marked: number }) {
  const text = useMessages(journey);
  return (
    <ol class="path" aria-label={text.levels}>
      <Index each={props.chapter.levels}>
        {(status) => (
          <li>
            <a
              class="level"
              classList={{ solved: status().stars > 0 }}
              href={status().address}
              aria-label={text.level(status().level, status().stars)}
              aria-current={status().level === props.marked}
            >
              <b>{status().level}</b>
              <Stars count={status().stars} />
            </a>
          </li>
        )}
      </Index>
    </ol>
  );
}
