import { create, setAttributes, setText } from './dom.ts';
import type { ColumnTarget, Scene, Shape, Sprite } from './scene.ts';
import type { Style } from './view.ts';

interface Painted {
  readonly className: string;
  readonly style: Style;
}

function paint(node: HTMLElement, { className, style }: Painted, before: Painted | undefined): void {
  if (className !== before?.className) node.className = className;
  for (const name in before?.style) if (!(name in style)) node.style.removeProperty(name);
  for (const [name, value] of Object.entries(style)) {
    if (value !== before?.style[name]) node.style.setProperty(name, value);
  }
}

/** Keeps a layer's children in step with a list. A node that stays is never moved, which would end its transition. */
function createLayer<Item extends Painted>(
  layer: HTMLElement,
  keyOf: (item: Item) => unknown,
  createNode: (item: Item) => HTMLElement,
  fill: (node: HTMLElement, item: Item) => void,
): (items: readonly Item[]) => void {
  let drawn = new Map<unknown, { node: HTMLElement; item: Item }>();
  return (items) => {
    const before = drawn;
    drawn = new Map();
    let following: HTMLElement | null = null;
    for (const item of items.toReversed()) {
      const known = before.get(keyOf(item));
      const node = known?.node ?? createNode(item);
      if (known?.item !== item) {
        paint(node, item, known?.item);
        fill(node, item);
      }
      if (!known) layer.insertBefore(node, following);
      drawn.set(keyOf(item), { node, item });
      following = node;
    }
    for (const [key, { node }] of before) if (!drawn.has(key)) node.remove();
  };
}

/**
 * Draws one board's scenes into an empty element, with no framework. Without `tap` the board can only be watched.
 *
 * @example
 * const draw = createRenderer(element, createInput(board).tap);
 * board.scene.subscribe(() => draw(board.scene.get()));
 * draw(board.scene.get());
 */
export function createRenderer(root: HTMLElement, tap?: (number: number) => void): (scene: Scene) => void {
  const addLayer = (isHidden = true) => root.appendChild(create('div', isHidden ? { 'aria-hidden': 'true' } : {}));
  const idOf = ({ id }: Shape) => id;
  const shapes = () =>
    createLayer<Shape>(
      addLayer(),
      idOf,
      () => create('div'),
      (node, { text }) => setText(node, text),
    );

  const backdrop = shapes();
  const sprites = createLayer<Sprite>(
    addLayer(),
    idOf,
    () => create('div', {}, create('div', { class: 'face', part: 'piece' })),
    (node, { piece, text }) => {
      setAttributes(node, { 'data-piece': piece });
      setText(node.firstElementChild ?? node, text);
    },
  );
  const overlay = shapes();
  const columns = createLayer<ColumnTarget>(
    addLayer(false),
    ({ number }) => number,
    ({ number }) => {
      const button = create('button', { type: 'button', 'data-column': String(number) });
      button.addEventListener('click', () => tap?.(number));
      return button;
    },
    (node, { label }) => setAttributes(node, { 'aria-label': label }),
  );

  let before: Scene | undefined;
  return (scene) => {
    paint(root, scene, before);
    setAttributes(root, { 'data-board': '', 'data-position': scene.position });
    if (scene.backdrop !== before?.backdrop) backdrop(scene.backdrop);
    sprites(scene.sprites);
    overlay(scene.overlay);
    if (tap) columns(scene.columns);
    before = scene;
  };
}
