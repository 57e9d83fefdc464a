import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { Shell } from '@tiletrio/shell/app/shell';
import type { Scene } from '@tiletrio/board';
import type { Store } from '@tiletrio/shell/base/store';
import { framePath, type AppName } from './apps.ts';
import { element } from './dom.ts';

/** What each app's `embed.tsx` exports. */
interface Renderer {
  mountApp(container: Element, shell: Shell): void;
  /** Returns the function that unmounts them. */
  mountBoards(container: Element, scenes: readonly Store<Scene>[], tap: () => void): () => void;
  /** Runs `change` as one batch, and returns once the DOM shows it. */
  commit(change: () => void): void;
}

/** A page that holds one app's components and framework, and no state. */
export interface Frame {
  readonly iframe: HTMLIFrameElement;
  readonly root: HTMLElement;
  readonly renderer: Renderer;
}

// For frame/signals.ts.
Object.assign(window, { signals: { batch, computed, effect, signal, untracked } });

export async function openFrame(app: AppName, parent: Element): Promise<Frame> {
  const iframe = element('iframe', { src: `${framePath(app)}index.html`, title: `The ${app} app` });
  await new Promise((resolve) => parent.appendChild(iframe).addEventListener('load', resolve));
  const root = iframe.contentDocument?.getElementById('root');
  const renderer = root && (iframe.contentWindow as { renderer?: Renderer } | null)?.renderer;
  if (!root || !renderer) throw new Error(`the ${app} app did not load: check your connection`);
  return { iframe, root, renderer };
}

export function dress({ documentElement }: Document, theme: string, stepLength: number): void {
  documentElement.dataset.theme = theme;
  documentElement.dataset.motion = stepLength > 0 ? 'on' : 'off';
  documentElement.style.setProperty('--step', `${stepLength}ms`);
}
