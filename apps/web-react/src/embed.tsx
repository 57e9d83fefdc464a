// What the comparison page draws with. No part of it is in the player's bundle.
import type { Shell } from '@tiletrio/shell/app/shell';
import type { Scene } from '@tiletrio/board';
import type { Store } from '@tiletrio/shell/base/store';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { Board } from './board/Board.tsx';

export { flushSync as commit } from 'react-dom';

export function mountApp(container: Element, shell: Shell): void {
  createRoot(container).render(<App shell={shell} />);
}

export function mountBoards(container: Element, scenes: readonly Store<Scene>[], tap: () => void): () => void {
  const root = createRoot(container);
  root.render(
    scenes.map((scene, index) => (
      <div key={index} className="stage">
        <Board scene={scene} tap={tap} />
      </div>
    )),
  );
  return () => root.unmount();
}
