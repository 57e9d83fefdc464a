// What the comparison page draws with. No part of it is in the player's bundle.
import type { Scene } from '@tiletrio/board';
import type { Store } from '@tiletrio/shell';
import { For } from 'solid-js';
import { render } from 'solid-js/web';
import { mountApp } from './App.tsx';
import { Board } from './board/Board.tsx';
import { ControllerContext } from './controller.ts';
import { ShellContext } from './useShell.ts';

export { startShell } from '@tiletrio/shell/internals';
export { batch as commit } from 'solid-js';
export { mountApp };

export async function loadGames(): Promise<typeof mountApp> {
  const { default: GamesScreen } = await import('./screens/games/GamesScreen.tsx');
  return (container, shell) =>
    render(
      () => (
        <ShellContext.Provider value={shell}>
          <ControllerContext.Provider value={shell.dialog.get()}>
            <GamesScreen />
          </ControllerContext.Provider>
        </ShellContext.Provider>
      ),
      container,
    );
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
