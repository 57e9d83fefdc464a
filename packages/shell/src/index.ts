// What every screen of an app needs. Each screen's own part has an entry of its own in package.json.
import { startShell, type AppName, type Shell } from './app/shell.ts';
import { ignoreLoadFailure } from './base/errors.ts';
import { fetchTheRest, onDemand } from './base/on-demand.ts';
import { createBrowserPlatform } from './platform/browser.ts';

export type { Dialog } from './app/dialogs/index.ts';
export { fetchTheRest, onDemand, type OnDemand } from './base/on-demand.ts';
export { wordNotice, type Notice } from './features/notices/notices.ts';
export type { Shell } from './app/shell.ts';
export { errorPage, pageTitle, type ProblemPage } from './app/page.ts';
export type { Page } from './app/pages.ts';
export type { Store } from './base/store.ts';
export type { GameDefinition } from './play/definition.ts';
export { addressOf, HOME, modeAddress, type DialogName } from './base/routes.ts';
export { modeName } from './play/mode-name.ts';
export type { Section } from './messages/section.ts';

const services = onDemand(() => import('./app/services.ts'));

/** `fetchTileSets` gives the styles of every set of tiles but the first. */
export async function startInBrowser(app: AppName, fetchTileSets: () => Promise<unknown>): Promise<Shell> {
  const tileSets = onDemand(fetchTileSets);
  const platform = createBrowserPlatform();
  const shell = await startShell(platform, app);
  if (shell.settings.get().tiles !== 'glaze') await tileSets.load().catch(ignoreLoadFailure);
  // Their code comes with the rest, after the first paint.
  services.subscribe(() => {
    services.get()!.syncOf(shell);
    services.get()!.startUpkeep(shell);
  });
  platform.onOnline(() => void fetchTheRest());
  return shell;
}
export { HEARTS } from './features/puzzles/kept.ts';
