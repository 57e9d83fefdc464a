/** @jsxImportSource @solidjs/web */
import { render } from '@solidjs/web';
import type { Scene, Store } from '@tiletrio/board';
import { flush, For } from 'solid-js';
import { Board } from './Board.tsx';

export function commit(change: () => void): void {
  change();
  flush();
}

export function mountBoards(container: Element, scenes: readonly Store<Scene>[], tap: () => void): () => void {
  return render(
    () => (
      <For each={scenes}>
        {(scene) => (
          <div class="stage">
            <Board scene={scene} tap={tap} />
          </div>
        )}
      </For>
    ),
    container,
  );
}
