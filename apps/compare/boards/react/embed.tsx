import type { Scene, Store } from '@tiletrio/board';
import { createRoot } from 'react-dom/client';
import { Board } from './Board.tsx';

export { flushSync as commit } from 'react-dom';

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
