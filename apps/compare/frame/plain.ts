// The boards as <tiletrio-game> draws them, with no framework.
import { createRenderer, type Scene, type Store } from '@tiletrio/board';
import { element } from '../src/dom.ts';

export const commit = (change: () => void): void => change();

export function mountBoards(container: Element, scenes: readonly Store<Scene>[], tap: () => void): () => void {
  const stops = scenes.map((scene) => {
    const board = element('div');
    const draw = createRenderer(board, tap);
    draw(scene.get());
    container.append(element('div', { class: 'stage' }, board));
    return scene.subscribe(() => draw(scene.get()));
  });
  return () => {
    for (const stop of stops) stop();
    container.replaceChildren();
  };
}
