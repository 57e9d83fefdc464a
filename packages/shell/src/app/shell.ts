import type { GameDefinition } from '../core/definition.ts';
import { readKey, runKey, type KeyInput } from '../core/keys.ts';
import { createNotices, type Notice } from '../core/notices.ts';
import { APP, createRecords } from '../core/records.ts';
import { HOME, parseRoute, slotOf, type Route } from '../core/routes.ts';
import { createStore, derive, type Store } from '../core/store.ts';
import type { Action, Group } from '../core/view.ts';
import { createOracle } from '../features/advice/oracle.ts';
import { createSaves } from '../features/saves/saves.ts';
import { createScores } from '../features/scores/scores.ts';
import { createSettings } from '../features/settings/settings.ts';
import { createStats } from '../features/stats/stats.ts';
import { gameLoaders } from '../games/list.ts';
import type { Platform } from '../platform/platform.ts';
import type { Context } from './context.ts';
import { createDialogHost } from './dialogs/host.ts';
import type { Dialog } from './dialogs/views.ts';
import { openGame } from './play/open.ts';
import { badLink, problemScreen } from './problem.ts';
import type { Screen } from './screens.ts';

export interface Header {
  readonly title: string;
  readonly subtitle: Action | undefined;
  /** Absent on the picker itself. */
  readonly home: Action | undefined;
  readonly apps: Group;
  readonly menu: Action;
}

/** The whole of the player's app but its rendering. */
export interface Shell {
  /** Undefined until the first screen has loaded. */
  readonly screen: Store<Screen | undefined>;
  readonly header: Store<Header>;
  readonly dialog: Store<Dialog | undefined>;
  readonly notices: Store<readonly Notice[]>;
  keyDown(event: KeyInput): void;
}

const APPS = [
  ['react', 'React'],
  ['solid', 'Solid'],
] as const;

export function createShell(platform: Platform, app: (typeof APPS)[number][0]): Shell {
  const { address, clock } = platform;
  const notices = createNotices(clock);
  const records = createRecords(platform.storage, clock, notices);
  // The site's front page leads to the app named here.
  records.write(APP, { app });
  const screen = createStore<Screen | undefined>(undefined);
  const definitions = new Map<string, GameDefinition>();
  let visit = 0;

  const context: Context = {
    platform,
    records,
    notices,
    settings: createSettings(records, platform),
    saves: createSaves(records, platform),
    stats: createStats(records, clock),
    scores: createScores(records, platform, notices),
    oracle: createOracle(platform),
    openedFiles: new Map(),
    show(route) {
      if (route === address.hash.get()) enter();
      // Another game in the same slot is not another page in the browser's history.
      else if (slotOf(route) === screen.get()?.subject?.match?.facts.get().slot) address.replace(route);
      else address.go(route);
    },
    openDialog(name, subject) {
      screen.get()?.interrupt?.(undefined);
      dialogs.open(name, subject ?? screen.get()?.subject ?? {});
    },
  };
  const dialogs = createDialogHost(context);

  /** Loads what a route needs, and gives the function that opens it. */
  async function prepare(route: Route): Promise<() => Screen | undefined> {
    if (route.page === '') return (await import('./picker.ts')).preparePicker(context);
    if (route.page === 'replay') return (await import('./replay/open.ts')).prepareReplay(context, route);
    const load = gameLoaders.get(route.page);
    if (!load) return () => badLink(`there is no game called “${route.page.slice(0, 40)}”`);
    const { definition } = await load.game();
    definitions.set(route.page, definition);
    return () => openGame(context, definition, route);
  }

  function display(open: () => Screen | undefined): void {
    const next = open();
    // Nothing means that it sent the player on to another route.
    if (!next) return;
    screen.set(next);
    platform.setTitle(next.title === 'Tiletrio' ? next.title : `${next.title} · Tiletrio`);
  }

  function enter(): void {
    const thisVisit = ++visit;
    const route = parseRoute(address.hash.get());
    const definition = definitions.get(route.page);
    const swap = (open: () => Screen | undefined) => {
      if (thisVisit !== visit) return;
      screen.get()?.close?.();
      display(open);
    };
    // At once for a game that is loaded, so that no key press falls between two screens.
    if (definition) return swap(() => openGame(context, definition, route));
    const retry = { label: 'Try again', className: 'primary', run: address.reload };
    prepare(route)
      .then(swap)
      .catch(() => swap(() => problemScreen('This page did not load', 'check your connection', retry)));
  }

  address.hash.subscribe(() => {
    dialogs.close();
    enter();
  });

  enter();

  const header = derive([screen, address.hash], (): Header => {
    const shown = screen.get();
    const link = ([id, label]: (typeof APPS)[number]) => ({
      label,
      href: `../${id}/${address.hash.get()}`,
      selected: id === app,
    });
    return {
      title: shown?.title ?? '',
      subtitle: shown?.subtitle,
      home:
        shown && shown.kind !== 'picker'
          ? { label: 'All games', icon: 'home', className: 'icon-only', href: HOME }
          : undefined,
      apps: { label: 'Drawn by', actions: APPS.map(link) },
      menu: { label: 'Menu', icon: 'menu', className: 'icon-only', run: () => context.openDialog('menu') },
    };
  });

  return {
    screen,
    header,
    dialog: dialogs.current,
    notices: notices.list,
    keyDown(event) {
      if (dialogs.current.get()) return;
      const key = readKey(event);
      screen.get()?.interrupt?.(key);
      if (!key) return;
      const dialog = key.name === '?' ? 'help' : key.name === 'm' ? 'menu' : undefined;
      runKey(event, screen.get()?.effectOf?.(key) ?? (dialog && (() => context.openDialog(dialog))));
    },
  };
}
