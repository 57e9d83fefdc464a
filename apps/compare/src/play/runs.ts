import { APPS, byApp, type AppName } from '../apps.ts';
import { byId, element, say } from '../dom.ts';
import type { Frame } from '../frames.ts';
import { plural } from '../text.ts';

/** React has no memos that run apart from their component: the Compiler's are checked within it. */
const KINDS = { components: 'component', effects: 'effect', memos: 'memo' };

type Kind = keyof typeof KINDS;
type Counts = Record<Kind, number>;

/** The table is drawn this long after the work, so that drawing it is no part of a move. */
const DRAW_AFTER = 150;

const none = (): Counts => ({ components: 0, effects: 0, memos: 0 });

const describe = (counts: Counts | undefined): string =>
  Object.entries(KINDS)
    .flatMap(([kind, noun]) => (counts?.[kind as Kind] ? [plural(counts[kind as Kind], noun)] : []))
    .join(', ') || 'nothing';

/** Shows what each framework has run since the last action. Returns what begins the count again. */
export function watchRuns(frames: Readonly<Record<AppName, Frame>>): () => void {
  const runs = byApp(() => new Map<string, Counts>());
  let isStale = false;
  let timer: number | undefined;

  function draw(): void {
    timer = undefined;
    for (const app of APPS) {
      const total = none();
      for (const counts of runs[app].values()) for (const kind in total) total[kind as Kind] += counts[kind as Kind];
      say(byId(`${app}-runs`, HTMLElement), describe(total));
    }
    const names = [...new Set(APPS.flatMap((app) => [...runs[app].keys()]))].toSorted();
    const cell = (counts?: Counts) => element('td', counts ? {} : { class: 'idle' }, describe(counts));
    const row = (name: string) =>
      element('tr', {}, element('th', { scope: 'row' }, name), ...APPS.map((app) => cell(runs[app].get(name))));
    byId('runs', HTMLElement).replaceChildren(...names.map(row));
  }

  function count(app: AppName, kind: Kind, bundledName = ''): void {
    // An action that runs nothing leaves the last one's count on show.
    if (isStale) for (const each of APPS) runs[each].clear();
    isStale = false;
    // The bundler numbers a name that two files use.
    const name = bundledName.replace(/\$\d+$/, '') || 'Unnamed';
    const counts = runs[app].get(name) ?? none();
    counts[kind]++;
    runs[app].set(name, counts);
    timer ??= window.setTimeout(draw, DRAW_AFTER);
  }

  const restart = () => void (isStale = true);
  for (const app of APPS) {
    const countRun = (kind: Kind, name?: string) => count(app, kind, name);
    Object.assign(frames[app].iframe.contentWindow!, { countRun });
  }
  for (const view of [window, ...APPS.map((app) => frames[app].iframe.contentWindow!)])
    for (const action of ['keydown', 'pointerdown']) view.addEventListener(action, restart, true);
  return restart;
}
