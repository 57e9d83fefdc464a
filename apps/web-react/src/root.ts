import { createRoot, type Root, type RootOptions } from 'react-dom/client';

/**
 * React listens at its root for every kind of event. No component uses those of animations and transitions, and the
 * browser would spend a frame of each move on sending them, so this root does not listen for them.
 */
export function createAppRoot(container: Element, options?: RootOptions): Root {
  const listen = container.addEventListener.bind(container);
  container.addEventListener = (...listener: Parameters<typeof listen>) => {
    if (!/^(animation|transition)/.test(listener[0])) listen(...listener);
  };
  return createRoot(container, options);
}
